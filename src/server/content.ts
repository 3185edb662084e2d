import { existsSync, realpathSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { InputError, messageOf } from '../common/errors.ts';
import { plainText } from '../common/text.ts';
import type { Homework } from '../core/course.ts';
import { fileFlagOf, type GameEntry } from '../core/game.ts';
import type { Library, OfferedFile } from '../core/library.ts';
import type { Call } from '../core/screen.ts';
import { coalesced, describeFileError } from '../storage/files.ts';

export interface ContentOptions {
  games: readonly GameEntry[];
  /** The operator's own, which reads any path. */
  library: Library;
  call: Call;
  savesFolder: string;
  readHomework(
    name: string,
    source: { games: readonly GameEntry[]; library: Library; files: readonly string[] },
  ): Promise<{ homework: Homework[]; faults: string[] }>;
  log(text: string): void;
}

const HOMEWORK = /^homework\.(csv|tsv|xlsx)$/i;

/** What editors, office programs, patches and downloads leave beside a file. */
const LEFTOVER = /^[#~]|[#~]$|\.(bak|backup|orig|old|rej|te?mp|sw[a-p]|save|lock|lck|part|crdownload)[.\d]*$/i;
/** A class list has the very shape of a word list, so only its name can tell. */
const PRIVATE_NAME =
  /(?<!\p{L})(answers?|answer ?keys?|key|solutions?|marks|grades|scores|results|reports?|responses|class(?=\W*(list|\d))|classlist|class(?=\.)|pupils?|students?|roster|register|logins|passwords?|codes|private)(?!\p{L})/iu;
const PACK_ENDING = /\.(json|csv|tsv|xlsx|gift)$/i;
const TEXT_ENDING = /\.(txt|md|dic)$/i;
/** What divides a question from its answer in flash cards and quiz lines. */
const PACK_LINE = /^#|\S[\t*`]+\s*\S/;
/** A text is plain unless more than `share` of its lines match one of these. */
const NOT_PLAIN: { line: RegExp; share: number }[] = [
  // An answer: "ANSWER: B", a heading "Answers", "A: piano", "keys?*piano", GIFT's "{=piano}", JSON's "answer":
  {
    line: /^\W*(answers?|answer key|solutions?)\W*(\d*[:=]|$)|^\W*A\d*:|\?[*`\t]\S|\{\s*[=~]|"\s*:\s*["[{]/i,
    share: 0,
  },
  // Cells: a separator, a label or number in front, a number or grade at the end, or a question and at most an answer.
  {
    line: /\S[\t|={}@]|\s[-–|=*`]\s(\S+\s?){1,2}$|[^\s*`(][*`,;]\p{L}|^\s*(\d+[.)\s]|\p{L}[.)]\s|[^\s:]+( \S+)?:\s*\S)|[\d%]$|\s[A-F][*+-]?$|\?(\s+\S+){0,5}$/u,
    share: 0.3,
  },
  // The game's own report on one player.
  { line: / has done \d+( of \d+)?\.|^(Who is stuck|Nobody is stuck\.)$/, share: 0 },
  // People's full names.
  { line: /^(\p{Lu}[\p{L}'’-]*\.?,? ){1,3}\p{Lu}[\p{L}'’-]*$/u, share: 0.6 },
];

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

/**
 * The files of `--content`. One in a subfolder named after a game is for that game. One beside the subfolders is
 * offered only if it is plainly a pack, a text or a word list, as the folder may also hold answers and marks.
 */
export class ContentFolder {
  /** By name, with the inode, size and time at which each was checked. */
  private files = new Map<string, { stamp: string; offers: OfferedFile[] }>();
  offered: readonly OfferedFile[] = [];
  homework: readonly Homework[] = [];
  private homeworkLines: readonly string[] = [];

  constructor(
    readonly folder: string,
    private readonly options: ContentOptions,
  ) {}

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
    if (isChanged) await this.refreshHomework();
  });

  /** It is read again after any change in the folder, as it may name a pack. Only news is logged. */
  private async refreshHomework(): Promise<void> {
    const { games, library, readHomework, log } = this.options;
    const name = [...this.files.keys()].find((each) => HOMEWORK.test(each));
    const files = [...new Set(this.offered.map((file) => file.name))];
    const offered = guestLibrary(library, this);
    const userFile = (file: string): string =>
      file === name ? library.userFile(join(this.folder, file)) : offered.userFile(file);
    const { homework, faults } = name
      ? await readHomework(name, { games, files, library: { ...offered, userFile } }).catch((error) => ({
          homework: [],
          faults: [messageOf(error)],
        }))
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
    const { library, call, log } = this.options;
    const offers: OfferedFile[] = [];
    const faults: string[] = [];
    const games = this.gamesFor(name);
    if (typeof games === 'string') faults.push(games);
    for (const entry of typeof games === 'string' ? [] : games) {
      try {
        const report = await (await entry.load()).check?.(join(this.folder, name), library, {}, call);
        if (report?.isGuess && !name.includes('/'))
          faults.push(this.inDoubt('nothing shows that its rows are riddles'));
        else if (report) offers.push({ game: entry.id, name, summary: report.summary });
      } catch (error) {
        faults.push(`for ${entry.id}, ${messageOf(error).split('\n')[0]}`);
      }
    }
    for (const { game, summary } of offers) log(`offering ${name} for ${game}: ${summary}`);
    if (offers.length === 0) for (const fault of faults) log(`not offering ${name}: ${fault}`);
    return offers;
  }

  /** The games to try, or why none may have it. A pack goes to no other game: as a text, it gives its answers away. */
  private gamesFor(name: string): GameEntry[] | string {
    const readers = this.options.games.filter(fileFlagOf);
    const takingPacks = (isPack: boolean): GameEntry[] =>
      readers.filter((each) => (fileFlagOf(each) === 'pack') === isPack);
    const path = join(this.folder, name);
    try {
      if (this.isAmongSaves(path)) return 'it leads into the saves folder, which guests never read.';
      if (LEFTOVER.test(basename(name)))
        return "it is a backup or a temporary file. To offer it, rename it, and put it in its game's subfolder.";
      if (name.includes('/')) return readers.filter(({ id }) => name.startsWith(`${id}/`));
      if (PRIVATE_NAME.test(name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ')))
        return this.inDoubt('its name suggests answers or private data');
      if (PACK_ENDING.test(name)) return takingPacks(true);
      if (!TEXT_ENDING.test(name)) return this.inDoubt('its ending is not that of a pack or a plain text');
      const lines = this.options.library
        .userFile(path)
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
      if (!/\.md$/i.test(name) && lines.every((line) => PACK_LINE.test(line))) return takingPacks(true);
      const isPlain = NOT_PLAIN.every(
        ({ line, share }) => lines.filter((each) => line.test(each)).length <= share * lines.length,
      );
      return isPlain ? takingPacks(false) : this.inDoubt('it may hold questions, answers, marks or names');
    } catch (error) {
      return messageOf(error).split('\n')[0] ?? '';
    }
  }

  private inDoubt(reason: string): string {
    const folders = this.options.games.filter(fileFlagOf).map(({ id }) => `${id}/`);
    return `${reason}. To offer it, move it into its game's subfolder: ${folders.join(', ')}`;
  }

  /** The content folder may itself lie in the saves folder. */
  private isAmongSaves(path: string): boolean {
    const { savesFolder } = this.options;
    if (!existsSync(savesFolder)) return false;
    const isIn = (folder: string, inner: string): boolean => realpathSync(inner).startsWith(realpathSync(folder) + sep);
    return isIn(savesFolder, path) && !(isIn(savesFolder, this.folder) && isIn(this.folder, path));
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
