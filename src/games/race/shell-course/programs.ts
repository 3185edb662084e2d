/** What is needed to see that two ways of calling a program mean the same. */
export interface Program {
  /** Its options may come in any order, and these letters take a value. Without this, order matters. */
  valued?: string;
  /** Other spellings of its options. */
  spellings?: Record<string, string>;
  /** Its operands are paths from this index on. */
  pathsFrom?: number;
  /** Given no file, it reads its input instead. */
  isFilter?: boolean;
}

const RECURSIVE = { '-R': '-r', '--recursive': '-r' };
const ON_FILES = { valued: '', pathsFrom: 0 };
const FILTER = { ...ON_FILES, isFilter: true };
const HEAD_OR_TAIL = { ...FILTER, valued: 'nc', spellings: { '--lines': '-n' } };

export const PROGRAMS: ReadonlyMap<string, Program> = new Map(
  Object.entries<Program>({
    awk: { ...FILTER, valued: 'F', pathsFrom: 1 },
    cat: { ...FILTER, spellings: { '--number': '-n' } },
    cd: { pathsFrom: 0 },
    chmod: { pathsFrom: 1 },
    cp: { ...ON_FILES, spellings: RECURSIVE },
    cut: { ...FILTER, valued: 'bcdf', spellings: { '--characters': '-c', '--delimiter': '-d', '--fields': '-f' } },
    diff: ON_FILES,
    find: { pathsFrom: 0 },
    'git add': { ...ON_FILES, spellings: { '--all': '-A' } },
    'git commit': { valued: 'm', spellings: { '--all': '-a', '--message': '-m' } },
    'git init': { ...ON_FILES, valued: 'b', spellings: { '--initial-branch': '-b' } },
    'git restore': ON_FILES,
    'git status': { valued: '', spellings: { '--short': '-s' } },
    'git switch': { valued: 'c', spellings: { '--create': '-c' } },
    grep: {
      ...FILTER,
      valued: 'ABe',
      pathsFrom: 1,
      spellings: {
        ...RECURSIVE,
        '--after-context': '-A',
        '--count': '-c',
        '--extended-regexp': '-E',
        '--files-with-matches': '-l',
        '--ignore-case': '-i',
        '--invert-match': '-v',
        '--line-number': '-n',
        '--quiet': '-q',
      },
    },
    head: HEAD_OR_TAIL,
    ls: { ...ON_FILES, spellings: { '--all': '-a', '--classify': '-F', '--directory': '-d', '--recursive': '-R' } },
    mkdir: { ...ON_FILES, spellings: { '--parents': '-p' } },
    mv: ON_FILES,
    rm: { ...ON_FILES, spellings: { ...RECURSIVE, '--force': '-f', '--interactive': '-i' } },
    rmdir: ON_FILES,
    sed: { ...FILTER, pathsFrom: 1, spellings: { '--in-place': '-i' } },
    sort: { ...FILTER, valued: 'kt', spellings: { '--numeric-sort': '-n', '--reverse': '-r', '--unique': '-u' } },
    tail: HEAD_OR_TAIL,
    tar: { ...ON_FILES, valued: 'f', spellings: { '--create': '-c', '--file': '-f', '--gzip': '-z', '--list': '-t' } },
    tee: ON_FILES,
    touch: ON_FILES,
    uniq: { ...FILTER, spellings: { '--count': '-c' } },
    wc: { ...FILTER, spellings: { '--lines': '-l', '--words': '-w' } },
  }),
);
