import { basename, join, resolve } from 'node:path';
import { InputError, messageOf } from '../core/errors.ts';
import { fileFlagOf, type GameEntry } from '../core/game.ts';
import type { Library, OfferedFile } from '../core/library.ts';
import type { Call } from '../core/service.ts';
import { plainText } from '../core/text.ts';
import { readdir, stat } from '../storage/disk.ts';
import { describeFileError } from '../storage/file-errors.ts';
import { coalesced } from '../storage/turns.ts';

export interface ContentOptions {
  games: readonly GameEntry[];
  /** The operator's own, which reads any path. */
  library: Library;
  call: Call;
  log(text: string): void;
}

const PACK_ENDING = /\.(json|csv|tsv)$/i;
/** What divides a question from its answer in flash cards and quiz lines. */
const PACK_LINE = /^#|^\s*$|\S[\t*`]+\s*\S/;

/** The files of `--content`. One in a subfolder named after a game is for that game; any other is for every game that reads its kind of file. */
export class ContentFolder {
  /** By name, with the size and time at which each was checked. */
  private files = new Map<string, { stamp: string; offers: OfferedFile[] }>();
  offered: readonly OfferedFile[] = [];

  constructor(
    readonly folder: string,
    private readonly options: ContentOptions,
  ) {}

  /** Checks the files that are new or changed. */
  readonly refresh: () => Promise<void> = coalesced(async () => {
    const files: typeof this.files = new Map();
    for (const name of await this.names()) {
      const stats = await stat(join(this.folder, name)).catch(() => undefined);
      if (!stats?.isFile()) continue;
      const [stamp, known] = [`${stats.size} ${stats.mtimeMs}`, this.files.get(name)];
      files.set(name, known?.stamp === stamp ? known : { stamp, offers: await this.offersOf(name) });
    }
    this.files = files;
    this.offered = [...files.values()].flatMap(({ offers }) => offers);
  });

  private async names(): Promise<string[]> {
    const top = await readdir(this.folder).catch((error) =>
      Promise.reject(new InputError(`Cannot read ${this.folder}: ${describeFileError(error)}.`)),
    );
    const names = [...top];
    for (const { id } of this.options.games)
      for (const name of await readdir(join(this.folder, id)).catch(() => [])) names.push(`${id}/${name}`);
    return names.filter((name) => !basename(name).startsWith('.') && name === plainText(name)).sort();
  }

  private async offersOf(name: string): Promise<OfferedFile[]> {
    const { library, call, log } = this.options;
    const offers: OfferedFile[] = [];
    const faults: string[] = [];
    for (const entry of this.gamesFor(name)) {
      try {
        const report = await (await entry.load()).check?.(join(this.folder, name), library, {}, call);
        if (report) offers.push({ game: entry.id, name, summary: report.summary });
      } catch (error) {
        faults.push(`for ${entry.id}, ${messageOf(error).split('\n')[0]}`);
      }
    }
    for (const { game, summary } of offers) log(`offering ${name} for ${game}: ${summary}`);
    if (offers.length === 0) for (const fault of faults) log(`not offering ${name}: ${fault}`);
    return offers;
  }

  /** Trying every game would not do: prose can pass for riddles, and a pack shown as a text gives its answers away. */
  private gamesFor(name: string): GameEntry[] {
    const readers = this.options.games.filter(fileFlagOf);
    if (name.includes('/')) return readers.filter(({ id }) => name.startsWith(`${id}/`));
    const isPack = PACK_ENDING.test(name) || this.hasOnlyPackLines(name);
    return readers.filter((entry) => (fileFlagOf(entry) === 'pack') === isPack);
  }

  private hasOnlyPackLines(name: string): boolean {
    try {
      return this.options.library
        .userFile(join(this.folder, name))
        .split('\n')
        .every((line) => PACK_LINE.test(line));
    } catch {
      // The game that is tried next says what is wrong with it.
      return false;
    }
  }
}

/** A library that reads the offered files by name, and no path at all. */
export function guestLibrary(library: Library, content: ContentFolder | undefined): Library {
  return {
    ...library,
    offeredFiles: () => content?.offered ?? [],
    userFile(name, language) {
      if (!content?.offered.some((file) => file.name === name))
        throw new InputError(`This server offers no file called "${name}".`);
      const path = resolve(content.folder, name);
      try {
        return library.userFile(path, language);
      } catch (error) {
        throw new InputError(messageOf(error).replaceAll(path, name));
      }
    },
  };
}
