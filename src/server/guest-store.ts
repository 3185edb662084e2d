import { InputError } from '../core/errors.ts';
import { sameName } from '../core/names.ts';
import type { Store } from '../core/ports.ts';
import type { Player, Profile } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import type { PlayerFiles } from '../storage/player-files.ts';
import type { FolderStore } from '../storage/store.ts';

const NOT_ALLOWED = 'Over SSH you play as yourself, and cannot change the players.';

/** One guest's share of a server's store: it reads every guest's results, and changes only this guest's files. */
export class GuestStore implements Store {
  private readonly files: PlayerFiles;
  private storedBytes = 0;

  /** `guests` lists them from memory, as a look at every profile for each Esc would be felt by all. */
  constructor(
    private readonly shared: FolderStore,
    private readonly player: Player,
    private readonly guests: () => readonly Player[],
    private readonly limitBytes: number,
  ) {
    this.files = shared.filesOf(player.id);
    this.files.deletionStands = true;
  }

  async players(): Promise<Player[]> {
    await this.files.check();
    await this.measure();
    return [this.player, ...this.guests().filter(({ id }) => id !== this.player.id)];
  }

  async findOrCreatePlayer(name: string): Promise<Player> {
    if (!sameName(name, this.player.name)) throw new InputError(NOT_ALLOWED);
    return this.player;
  }

  selectPlayer(name: string): Promise<Player> {
    return this.findOrCreatePlayer(name);
  }

  async rename(): Promise<string> {
    return NOT_ALLOWED;
  }

  async delete(): Promise<string> {
    return NOT_ALLOWED;
  }

  profile(id: string): Promise<Profile> {
    return this.shared.profile(this.own(id));
  }

  knownProfile(id: string): Profile {
    return this.shared.knownProfile(this.own(id));
  }

  async changeProfile(id: string, change: (profile: Profile) => Profile): Promise<void> {
    await this.shared.changeProfile(this.own(id), this.isFull ? unlessLarger(change) : change);
    void this.measure();
  }

  results(id: string): Promise<readonly Result[]> {
    return this.shared.results(id);
  }

  async addResults(id: string, results: readonly Result[]): Promise<Result[]> {
    return this.isFull ? [] : this.shared.addResults(this.own(id), results);
  }

  keepCopy(id: string): Promise<void> {
    return this.shared.keepCopy(this.own(id));
  }

  flush(): Promise<void> {
    return this.files.flush();
  }

  takeNotices(): string[] {
    return this.files.notices.splice(0);
  }

  warning(): string | undefined {
    return this.isFull ? `your saves are at this server's limit of ${this.limitBytes / 1e6} MB` : this.files.problem();
  }

  private get isFull(): boolean {
    return this.storedBytes >= this.limitBytes;
  }

  private async measure(): Promise<void> {
    this.storedBytes = await this.files.size();
  }

  private own(id: string): string {
    if (id !== this.player.id) throw new InputError(NOT_ALLOWED);
    return id;
  }
}

function unlessLarger(change: (profile: Profile) => Profile): (profile: Profile) => Profile {
  return (profile) => {
    const changed = change(profile);
    return JSON.stringify(changed).length > JSON.stringify(profile).length ? profile : changed;
  };
}
