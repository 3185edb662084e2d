/** A content file that a server offers its guests. */
export interface OfferedFile {
  game: string;
  /** What `userFile` takes in place of a path. */
  name: string;
  /** Such as "12 riddles". */
  summary: string;
}

/** How games read content without touching the disk themselves. */
export interface Library {
  /** The text of a file under `assets/`, such as `riddles/riddles.json`. */
  asset(path: string): string;
  /** The lines of a word list that the build derived, such as `familiar`. */
  wordList(name: string): readonly string[];
  /**
   * A player's own file, decoded, with `\n` line ends. A workbook comes as tab-separated text. Throws an InputError
   * that names the cause. `language`, such as "tr", settles which old encoding a file is in.
   */
  userFile(path: string, language?: string): string;
  /** The only files that a player who may not read files by path can have. */
  offeredFiles(): readonly OfferedFile[];
  /** Where players share a thread: what a worker made of this call. It may throw NotReady, as `userFile` then may. */
  delegate?(call: SlowCall): unknown;
}

export interface SlowCall {
  name: string;
  kind: 'reading' | 'deal';
  args: unknown[];
}

type Slow<Args extends unknown[], Value> = (library: Library, ...args: Args) => Value;

/** By name, for a worker that has loaded the games. */
export const SLOW_FUNCTIONS = new Map<string, Slow<never[], unknown>>();

function slow(kind: SlowCall['kind']) {
  return <Args extends unknown[], Value>(name: string, run: Slow<Args, Value>): Slow<Args, Value> => {
    SLOW_FUNCTIONS.set(name, run as unknown as Slow<never[], unknown>);
    return (library, ...args) =>
      library.delegate ? (library.delegate({ name, kind, args }) as Value) : run(library, ...args);
  };
}

/**
 * These two mark a pure function of plain data that can take long, so that a server runs it in a worker.
 * What a `reading` gives is shared by all guests, and must not be changed.
 */
export const [reading, dealing] = [slow('reading'), slow('deal')];

export function namesOffered(library: Library, game: string): string[] {
  return library.offeredFiles().flatMap((file) => (file.game === game ? file.name : []));
}
