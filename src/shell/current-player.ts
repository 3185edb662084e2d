import { DEFAULT_NAME } from '../core/names.ts';
import type { Store } from '../core/ports.ts';
import { newProfile, type Player, type Profile, type Settings } from '../core/profile.ts';

const NOBODY: Player = { id: '', name: DEFAULT_NAME };

/** Who is playing, with the copy of their profile that screens see. */
export class CurrentPlayer {
  player: Player = NOBODY;
  profile: Profile = newProfile(DEFAULT_NAME);
  players: readonly Player[] = [];

  /** `forced` holds what flags and the terminal impose on this run. */
  constructor(
    readonly store: Store,
    private forced: Partial<Settings>,
  ) {}

  get settings(): Settings {
    return { ...this.profile.settings, ...this.forced };
  }

  get isChosen(): boolean {
    return this.player !== NOBODY;
  }

  /** Switches to the named player, or else to the last one if there is any. */
  switchTo(name?: string): void {
    const named = name === undefined ? undefined : this.store.selectPlayer(name);
    this.players = this.store.players();
    const [last] = this.players;
    this.player = named ?? (last ? this.store.selectPlayer(last.name) : NOBODY);
    this.profile = this.isChosen ? this.store.profile(this.player.id) : newProfile(DEFAULT_NAME);
  }

  /** Catches up with what other terminals have done. */
  refresh(): void {
    this.players = this.store.players();
    if (!this.isChosen) return;
    this.profile = this.store.profile(this.player.id);
    this.player = { id: this.player.id, name: this.profile.name };
  }

  change(change: (profile: Profile) => Profile): void {
    if (this.isChosen) this.profile = this.store.changeProfile(this.player.id, change);
  }

  /** A choice made in Options outranks the flag that the game was started with. */
  configure(settings: Partial<Settings>): void {
    this.forced = Object.fromEntries(Object.entries(this.forced).filter(([name]) => !(name in settings)));
    this.change((profile) => ({ ...profile, settings: { ...profile.settings, ...settings } }));
  }

  rename(id: string, name: string): string | undefined {
    const problem = this.store.rename(id, name);
    this.refresh();
    return problem;
  }

  delete(id: string): string | undefined {
    const problem = this.store.delete(id);
    if (!problem && id === this.player.id) this.switchTo();
    else this.refresh();
    return problem;
  }
}
