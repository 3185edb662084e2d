import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError, messageOf, untilReady } from '../common/errors.ts';
import { plainText } from '../common/text.ts';
import type { Homework } from '../core/course.ts';
import type { GameEntry } from '../core/game.ts';
import type { Library, OfferedFile } from '../core/library.ts';
import { coalesced, describeFileError } from '../storage/files.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { CHECK_JOB, type Checked } from './content-check.ts';
import { guestLibrary, type Offer } from './guest-library.ts';

interface ContentOptions {
  games: readonly GameEntry[];
  /** The operator's own, which reads any path. */
  library: Library;
  workers: WorkerPool;
  savesFolder: string;
  readHomework(
    name: string,
    source: { games: readonly GameEntry[]; library: Library; files: readonly string[] },
  ): Promise<{ homework: Homework[]; faults: string[] }>;
  log(text: string): void;
}

const HOMEWORK = /^homework\.(csv|tsv|xlsx)$/i;

/** What is in a content folder, and in its subfolders that are named after games. */
export async function contentNames(folder: string, games: readonly GameEntry[]): Promise<string[]> {
  const top = await readdir(folder).catch((error) =>
    Promise.reject(new InputError(`Cannot read ${folder}: ${describeFileError(error)}.`)),
  );
  const names = [...top];
  for (const { id } of games)
    for (const name of await readdir(join(folder, id)).catch(() => [])) names.push(`${id}/${name}`);
  return names.filter((name) => !basename(name).startsWith('.') && name === plainText(name)).sort();
}

/** The files of `--content`. */
export class ContentFolder implements Offer {
  /** By name, with the inode, size and time at which each was checked. */
  private files = new Map<string, { stamp: string; offers: OfferedFile[] }>();
  offered: readonly OfferedFile[] = [];
  version = 0;
  /** What guests read the files through. */
  readonly library: Library;
  homework: readonly Homework[] = [];
  private homeworkLines: readonly string[] = [];

  constructor(
    readonly folder: string,
    private readonly options: ContentOptions,
  ) {
    this.library = guestLibrary(options.library, options.workers, () => this);
  }

  /** Checks the files that are new or changed. */
  readonly refresh: () => Promise<void> = coalesced(async () => {
    const files: typeof this.files = new Map();
    for (const name of await contentNames(this.folder, this.options.games)) {
      const stats = await stat(join(this.folder, name)).catch(() => undefined);
      if (!stats?.isFile()) continue;
      const [stamp, known] = [`${stats.ino} ${stats.size} ${stats.mtimeMs}`, this.files.get(name)];
      files.set(name, known?.stamp === stamp ? known : { stamp, offers: await this.offersOf(name) });
    }
    const isChanged =
      files.size !== this.files.size || [...files].some(([name, file]) => this.files.get(name) !== file);
    this.files = files;
    this.offered = [...files.values()].flatMap(({ offers }) => offers);
    if (!isChanged) return;
    this.version++;
    await this.refreshHomework();
  });

  /** It is read again after any change in the folder, as it may name a pack. Only news is logged. */
  private async refreshHomework(): Promise<void> {
    const { games, library, workers, readHomework, log } = this.options;
    const name = [...this.files.keys()].find((each) => HOMEWORK.test(each));
    const files = [...new Set(this.offered.map((file) => file.name))];
    const offered = [{ game: '', name: name ?? '', summary: '' }];
    // Its own library, as the homework's file is not on offer to guests.
    const { userFile } = guestLibrary(library, workers, () => ({
      folder: this.folder,
      offered,
      version: this.version,
    }));
    const { homework, faults } = name
      ? await untilReady(() => readHomework(name, { games, files, library: { ...this.library, userFile } })).catch(
          (error) => ({
            homework: [],
            faults: [messageOf(error)],
          }),
        )
      : { homework: [], faults: [] };
    this.homework = homework;
    const lines = [
      ...faults.map((fault) => `not setting ${fault}`),
      ...homework.map(
        ({ title, due, assignments }) =>
          `setting ${title}, due ${due}: ${assignments.map(({ label }) => label).join(', ')}`,
      ),
    ];
    for (const line of lines) if (!this.homeworkLines.includes(line)) log(line);
    this.homeworkLines = lines;
  }

  private async offersOf(name: string): Promise<OfferedFile[]> {
    if (HOMEWORK.test(name)) return [];
    const { workers, savesFolder, log } = this.options;
    const reply = await workers.run(CHECK_JOB, { folder: this.folder, name, savesFolder }, { owner: this });
    if (!reply) return [];
    const { offers, faults }: Checked =
      'kind' in reply
        ? { offers: [], faults: [reply.kind === 'slow' ? 'it takes too much time or memory to read.' : reply.reason] }
        : reply;
    for (const { game, summary } of offers) log(`offering ${name} for ${game}: ${summary}`);
    if (offers.length === 0) for (const fault of faults) log(`not offering ${name}: ${fault}`);
    return offers;
  }
}
