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

/** Such a file is a pack or nothing: as a text to type, it would show its answers. */
const PACK_ENDING = /\.(json|csv|tsv)$/i;

/** The files of `--content`. One in a subfolder named after a game is for that game; others are tried on every game. */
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
    const { games, log } = this.options;
    const readers = games.filter(
      (entry) => fileFlagOf(entry) && (!name.includes('/') || name.startsWith(`${entry.id}/`)),
    );
    const faults: string[] = [];
    const tryOn = async (entries: readonly GameEntry[]): Promise<OfferedFile[]> => {
      const offers = entries.map((entry) =>
        this.offerFor(name, entry).catch((error) => {
          faults.push(`for ${entry.id}, ${messageOf(error).split('\n')[0]}`);
          return [];
        }),
      );
      return (await Promise.all(offers)).flat();
    };
    const packReaders = readers.filter((entry) => fileFlagOf(entry) === 'pack');
    let offers = await tryOn(packReaders);
    if (offers.length === 0 && (name.includes('/') || !PACK_ENDING.test(name)))
      offers = await tryOn(readers.filter((entry) => !packReaders.includes(entry)));
    for (const { game, summary } of offers) log(`offering ${name} for ${game}: ${summary}`);
    if (offers.length === 0) for (const fault of faults) log(`not offering ${name}: ${fault}`);
    return offers;
  }

  private async offerFor(name: string, entry: GameEntry): Promise<OfferedFile[]> {
    const { library, call } = this.options;
    const report = await (await entry.load()).check?.(join(this.folder, name), library, {}, call);
    return report ? [{ game: entry.id, name, summary: report.summary }] : [];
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
