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
}

export function namesOffered(library: Library, game: string): string[] {
  return library.offeredFiles().flatMap((file) => (file.game === game ? file.name : []));
}
