import { DEFAULT_NAME } from '../common/names.ts';
import { afterLearningAll, type GameEntry } from '../core/game.ts';
import type { Library } from '../core/library.ts';
import type { Store } from '../core/ports.ts';
import { newProfile, type Player, type Profile, type Settings } from '../core/profile.ts';

const NOBODY: Player = { id: '', name: DEFAULT_NAME };
const NO_PROFILE = newProfile(DEFAULT_NAME);

/** Who is playing, and their profile as screens see it. */
export class CurrentPlayer {
  player: Player = NOBODY;
  players: readonly Player[] = [];

  /** `forced` holds what flags and the terminal impose on this run. */
  constructor(
    readonly store: Store,
    private readonly games: readonly GameEntry[],
    private readonly library: Library,
    private forced: Partial<Settings>,
  ) {}

  get profile(): Profile {
    return this.isChosen ? this.store.knownProfile(this.player.id) : NO_PROFILE;
  }

  get settings(): Settings {
    return { ...this.profile.settings, ...this.forced };
  }

  get isChosen(): boolean {
    return this.player !== NOBODY;
  }

  /** Switches to the named player, or else to the last one if there is any. */
  async switchTo(name?: string): Promise<void> {
    const players = await this.store.players();
    const chosen = name ?? players[0]?.name;
    this.player = chosen === undefined ? NOBODY : await this.store.selectPlayer(chosen, players);
    // The list is in order of last play, so it needs no new read if the last player is chosen again.
    await this.refresh(this.player.id === (players[0] ?? NOBODY).id ? players : undefined);
  }

  /** Catches up with what other terminals have done. `justListed` saves listing the players again. */
  async refresh(justListed?: readonly Player[]): Promise<void> {
    this.players = justListed ?? (await this.store.players());
    if (!this.isChosen) return;
    await relearnIfLost(this.store, this.player.id, this.games);
    await scheduleIfBehind(this.store, this.player.id, this.games, this.library);
    this.player = { id: this.player.id, name: this.profile.name };
  }

  /** `profile` changes at once. Resolves when the disk has too, or has failed to. */
  async change(change: (profile: Profile) => Profile): Promise<void> {
    if (this.isChosen) await this.store.changeProfile(this.player.id, change);
  }

  /** A choice made in Options outranks the flag that the game was started with. */
  configure(settings: Partial<Settings>): Promise<void> {
    this.forced = Object.fromEntries(Object.entries(this.forced).filter(([name]) => !(name in settings)));
    return this.change((profile) => ({ ...profile, settings: { ...profile.settings, ...settings } }));
  }

  async rename(id: string, name: string): Promise<string | undefined> {
    const problem = await this.store.rename(id, name);
    await this.refresh();
    return problem;
  }

  async delete(id: string): Promise<string | undefined> {
    const problem = await this.store.delete(id);
    await (!problem && id === this.player.id ? this.switchTo() : this.refresh());
    return problem;
  }
}

/** If the player's profile was lost, learns its progress again from the results. */
export async function relearnIfLost(store: Store, playerId: string, entries: readonly GameEntry[]): Promise<void> {
  if (!store.knownProfile(playerId).progressLost) return;
  const games = new Map(await Promise.all(entries.map(async ({ id, load }) => [id, await load()] as const)));
  const results = await store.results(playerId);
  await store.changeProfile(playerId, (profile) => {
    const { progressLost, ...rest } = profile;
    // Progress starts afresh, because results that were imported since the loss would otherwise count twice.
    return progressLost ? afterLearningAll({ ...rest, progress: {}, isScheduled: false }, games, results) : profile;
  });
}

/** Takes results that were imported, or stored by an earlier release, into the schedule of reviews. */
export async function scheduleIfBehind(
  store: Store,
  playerId: string,
  games: readonly GameEntry[],
  library: Library,
): Promise<void> {
  if (store.knownProfile(playerId).isScheduled) return;
  const { catchingUp } = await import('../course/schedule.ts');
  await store.changeProfile(playerId, await catchingUp(games, library, await store.results(playerId)));
}
