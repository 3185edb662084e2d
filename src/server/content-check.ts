// Which games a file of the content folder is offered to. A worker decides, as it means reading the whole file.
import { existsSync, realpathSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { messageOf } from '../common/errors.ts';
import { fileFlagOf, type GameEntry } from '../core/game.ts';
import type { Library, OfferedFile } from '../core/library.ts';
import type { Job } from '../core/ports.ts';
import type { ServiceCall } from '../core/screen.ts';
import { MINUTE_MS } from './limits.ts';

interface CheckRequest {
  folder: string;
  name: string;
  savesFolder: string;
}

export interface Checked {
  offers: OfferedFile[];
  faults: string[];
}

export const CHECK_JOB: Job<CheckRequest, Checked> = {
  name: 'check',
  limitMs: () => 10 * MINUTE_MS,
  memoryMb: 4096,
  workers: 1,
  idleMs: 2000,
  isBackground: true,
};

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

/**
 * A file in a subfolder named after a game is for that game. One beside the subfolders is offered only if it is plainly
 * a pack, a text or a word list, as the folder may also hold answers and marks.
 */
export async function checkFile(
  request: CheckRequest,
  games: readonly GameEntry[],
  library: Library,
  call: ServiceCall,
): Promise<Checked> {
  const { folder, name } = request;
  const readers = gamesFor(request, games, library);
  if (typeof readers === 'string') return { offers: [], faults: [readers] };
  const { offers, faults }: Checked = { offers: [], faults: [] };
  for (const entry of readers) {
    try {
      const report = await (await entry.load()).check?.(join(folder, name), library, {}, call);
      if (report?.isGuess && !name.includes('/'))
        faults.push(inDoubt(games, 'nothing shows that its rows are riddles'));
      else if (report) offers.push({ game: entry.id, name, summary: report.summary });
    } catch (error) {
      faults.push(`for ${entry.id}, ${messageOf(error).split('\n')[0]}`);
    }
  }
  return { offers, faults };
}

/** The games to try, or why none may have it. A pack goes to no other game: as a text, it gives its answers away. */
function gamesFor(request: CheckRequest, games: readonly GameEntry[], library: Library): GameEntry[] | string {
  const { folder, name } = request;
  const readers = games.filter(fileFlagOf);
  const takingPacks = (isPack: boolean): GameEntry[] =>
    readers.filter((each) => (fileFlagOf(each) === 'pack') === isPack);
  const path = join(folder, name);
  try {
    if (isAmongSaves(path, request)) return 'it leads into the saves folder, which guests never read.';
    if (LEFTOVER.test(basename(name)))
      return "it is a backup or a temporary file. To offer it, rename it, and put it in its game's subfolder.";
    if (name.includes('/')) return readers.filter(({ id }) => name.startsWith(`${id}/`));
    if (PRIVATE_NAME.test(name.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' ')))
      return inDoubt(games, 'its name suggests answers or private data');
    if (PACK_ENDING.test(name)) return takingPacks(true);
    if (!TEXT_ENDING.test(name)) return inDoubt(games, 'its ending is not that of a pack or a plain text');
    const lines = library
      .userFile(path)
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean);
    if (!/\.md$/i.test(name) && lines.every((line) => PACK_LINE.test(line))) return takingPacks(true);
    const isPlain = NOT_PLAIN.every(
      ({ line, share }) => lines.filter((each) => line.test(each)).length <= share * lines.length,
    );
    return isPlain ? takingPacks(false) : inDoubt(games, 'it may hold questions, answers, marks or names');
  } catch (error) {
    return messageOf(error).split('\n')[0] ?? '';
  }
}

function inDoubt(games: readonly GameEntry[], reason: string): string {
  const folders = games.filter(fileFlagOf).map(({ id }) => `${id}/`);
  return `${reason}. To offer it, move it into its game's subfolder: ${folders.join(', ')}`;
}

/** The content folder may itself lie in the saves folder. */
function isAmongSaves(path: string, { folder, savesFolder }: CheckRequest): boolean {
  if (!existsSync(savesFolder)) return false;
  const isIn = (outer: string, inner: string): boolean => realpathSync(inner).startsWith(realpathSync(outer) + sep);
  return isIn(savesFolder, path) && !(isIn(savesFolder, folder) && isIn(folder, path));
}
