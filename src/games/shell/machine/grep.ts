// just-bash's own grep miscounts with -m, fails with -o on a pattern that may match nothing, and misreads many patterns.
import { linesOf } from '../output.ts';
import { baseName, isFolder } from '../world.ts';
import { type Call, type Command, CommandError, isText, type Options, textOf } from './call.ts';
import { AFTER_WORD, BEFORE_WORD, literally, perlSource, regexOf, regexSource } from './patterns.ts';

/** Takes the pattern out of the names, unless options give it. */
function patternIn(call: Call, { names, has, values }: Options): RegExp {
  const inFiles = has('f') ? call.lines(values('f'), 2).map(textOf) : [];
  const given = has('ef') ? [...values('e'), ...inFiles] : names.splice(0, 1);
  if (given.length === 0 && !has('f')) throw new CommandError('what shall it look for? Usage: grep PATTERN FILE', 2);
  const sourceOf = (pattern: string): string =>
    has('F') ? literally(pattern) : has('P') ? perlSource(pattern) : regexSource(pattern, has('E'));
  const sources = given.flatMap((text) => text.split('\n')).map(sourceOf);
  const any = `(?:${sources.sort((one, other) => other.length - one.length).join('|') || (given.length > 0 ? '' : '[]')})`;
  return regexOf(has('x') ? `^${any}$` : has('w') ? BEFORE_WORD + any + AFTER_WORD : any, has('i') ? 'gi' : 'g');
}

const asRegex = (wildcard: string): string =>
  wildcard.replace(/\[!|[^\w[\]-]/g, (mark) => ({ '*': '.*', '?': '.', '[!': '[^' })[mark] ?? literally(mark));

function filesToSearch(call: Call, { names, has, values }: Options): string[] {
  const found: string[] = [];
  const isNamed = (name: string, option: string): boolean =>
    values(option).some((pattern) => regexOf(`^${asRegex(pattern)}$`).test(baseName(name)));
  for (const name of names.length > 0 ? names : [has('rR') ? '.' : '-']) {
    if (!has('rR') || !isFolder(call.peek(name))) found.push(name);
    else {
      const add = (each: string): unknown => found.push(names.length > 0 ? each : each.slice('./'.length));
      call.walk(name.replace(/\/*$/, '/'), (each, { bytes }) => bytes !== undefined && add(each), 2);
    }
  }
  return found.filter(
    (name) => (values('include').length === 0 || isNamed(name, 'include')) && !isNamed(name, 'exclude'),
  );
}

function countIn({ value }: Options, letter: string): number | undefined {
  const count = value(letter);
  if (count !== undefined && !/^\d+$/.test(count)) throw new CommandError(`${count}: -${letter} needs a number`, 2);
  return count === undefined ? undefined : Number(count);
}

/** Prints the chosen lines of one file, with any that are wanted around them. */
function printLines(
  call: Call,
  options: Options,
  lines: string[],
  chosen: number[],
  pattern: RegExp,
  name?: string,
): void {
  const [before = 0, after = 0] = [...'BA'].map((letter) => countIn(options, letter) ?? countIn(options, 'C'));
  const isChosen = new Set(chosen);
  let next = 0;
  for (const at of chosen) {
    const first = Math.max(next, at - before);
    if (options.has('ABC') && (next === 0 || first > next) && call.hasPrinted) call.print('--');
    next = Math.min(lines.length, at + after + 1);
    for (const [offset, line] of lines.slice(first, next).entries()) {
      const index = first + offset;
      const labels = [name, options.has('n') ? index + 1 : undefined].filter((label) => label !== undefined);
      const start = labels.map((label) => label + (isChosen.has(index) ? ':' : '-')).join('');
      const matches = (): string[] => (isChosen.has(index) ? (line.match(pattern) ?? []).filter(Boolean) : []);
      for (const part of options.has('o') ? matches() : [line]) call.print(start + part);
    }
  }
}

export const grep: Command = (call) => {
  const isValue = (index: number): boolean => /^-(\w*[ef]|-)$/.test(call.args[index - 1] ?? '');
  const options = call.options(call.args.map((arg, index) => (isValue(index) ? arg : arg.replace(/^-(?=\d+$)/, '-C'))));
  const { names, has } = options;
  const pattern = patternIn(call, options);
  const searchesFolder = has('rR') && isFolder(call.peek(names[0] ?? '.'));
  const showsNames = has('H') || (!has('h') && (names.length > 1 || searchesFolder));
  const files = filesToSearch(call, options);
  let hasMatch = false;
  call.isSilent = has('s');
  for (const input of files.length > 0 ? call.inputs(files, 2) : []) {
    const name = input.name === '-' ? '(standard input)' : input.name;
    const isBinary = (input.bytes.includes('\0') || !isText(input.bytes)) && !has('a');
    const lines = linesOf(textOf(isBinary ? input.bytes.replaceAll('\0', '\n') : input.bytes));
    const chosen = [...lines.keys()]
      .filter((index) => (lines[index]?.search(pattern) === -1) === has('v'))
      .slice(0, countIn(options, 'm'));
    const isFound = chosen.length > 0;
    hasMatch ||= isFound;
    if (has('q')) continue;
    if (has('lL')) call.print(...(isFound === has('l') ? [name] : []));
    else if (has('c')) call.print(showsNames ? `${name}:${chosen.length}` : `${chosen.length}`);
    else if (isBinary && isFound) call.complain(`${name}: binary file matches`, call.status);
    else printLines(call, options, lines, chosen, pattern, showsNames ? name : undefined);
  }
  if (call.status === 0 || (hasMatch && has('q'))) call.status = Number(!hasMatch);
};
