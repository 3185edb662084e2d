// Commands that read text and print text, where just-bash's own would quietly differ from the real ones.
import { type Call, type Command, cannot, linesOf, type Options, Refusal, textOf } from './call.ts';

const UNITS = ' KMG';

function numberIn(text: string, hasUnits: boolean): number {
  const [, digits = '', unit = ''] = /^\s*(-?\d*\.?\d*)([kKMG]?)/.exec(text) ?? [];
  return (Number(digits) || 0) * (hasUnits && unit ? 1024 ** UNITS.indexOf(unit.toUpperCase()) : 1);
}

const byBytes = (one: string, other: string): number => (one < other ? -1 : Number(one > other));

/** Where each field starts and ends. Without a separator, a field takes in the blanks before it. */
function fieldsIn(line: string, separator: string | undefined): [number, number][] {
  let start = 0;
  return (separator === undefined ? (line.match(/\s*\S+|\s+$/g) ?? []) : line.split(separator)).map(({ length }) => {
    const field: [number, number] = [start, start + length];
    start += length + (separator?.length ?? 0);
    return field;
  });
}

/** A key with letters of its own takes none of the general options. */
function comparerFor(key: string, options: Options): (one: string, other: string) => number {
  const [, first, firstPlace = '1', startLetters = '', last, lastPlace, endLetters = ''] =
    /^([1-9]\d*)(?:\.(\d+))?([bfhnr]*)(?:,([1-9]\d*)(?:\.(\d+))?([bfhnr]*))?$/.exec(key) ?? [];
  if (first === undefined) throw new Refusal(`invalid field specification '${key}'`, 2);
  const own = startLetters + endLetters;
  const has = (letter: string): boolean => (own === '' ? options.has(letter) : own.includes(letter));
  const keyIn = (line: string): string => {
    const fields = fieldsIn(line, options.value('t'));
    const startOf = (field: string): number => {
      const [start = line.length] = fields[Number(field) - 1] ?? [];
      return start + (has('b') ? line.slice(start).search(/\S|$/) : 0);
    };
    const end = last && (lastPlace ? startOf(last) + Number(lastPlace) : fields[Number(last) - 1]?.[1]);
    const text = line.slice(startOf(first) + Number(firstPlace) - 1, end === '' ? undefined : end);
    return has('f') ? text.toUpperCase() : text;
  };
  const isNumeric = has('n') || has('h');
  return (one, other) => {
    const [left, right] = has('r') ? [keyIn(other), keyIn(one)] : [keyIn(one), keyIn(other)];
    return isNumeric ? numberIn(left, has('h')) - numberIn(right, has('h')) : byBytes(left, right);
  };
}

/** Sends what a command has printed to a file instead. */
function printInto(call: Call, name: string | undefined): void {
  if (name === undefined) return;
  call.attempt(name, () => call.files.write(call.path(name), call.stdout), 2);
  call.stdout = '';
}

const sort: Command = (call) => {
  const options = call.options();
  if ((options.value('t')?.length ?? 1) !== 1) throw new Refusal(`the separator must be one character`, 2);
  const comparers = (options.has('k') ? options.values('k') : ['1']).map((key) => comparerFor(key, options));
  const byKeys = (one: string, other: string): number =>
    comparers.reduce((order, compare) => order || compare(one, other), 0);
  const tieBreak = options.has('su') ? 0 : options.has('r') ? -1 : 1;
  const lines = call.lines(options.names, 2).sort((one, other) => byKeys(one, other) || tieBreak * byBytes(one, other));
  if (call.status !== 0) return;
  for (const [index, line] of lines.entries()) {
    if (!options.has('u') || index === 0 || byKeys(lines[index - 1] ?? '', line) !== 0) call.print(line);
  }
  printInto(call, options.value('o'));
};

const uniq: Command = (call) => {
  const { names, has } = call.options();
  if (names.length > 2) throw new Refusal(`extra operand '${names[2]}'`);
  const fold = (line: string): string => (has('i') ? line.toLowerCase() : line);
  const runs: { line: string; count: number }[] = [];
  for (const line of call.lines(names.slice(0, 1))) {
    const last = runs.at(-1);
    if (last && fold(last.line) === fold(line)) last.count++;
    else runs.push({ line, count: 1 });
  }
  for (const { line, count } of runs) {
    if (!has(count > 1 ? 'u' : 'd')) call.print(has('c') ? `${`${count}`.padStart(7)} ${line}` : line);
  }
  printInto(call, names[1]);
};

const cut: Command = (call) => {
  const { names, has, value, values } = call.options();
  const [list, ...others] = [...'fcb'].flatMap(values);
  if (list === undefined) throw new Refusal('you must specify a list of bytes, characters, or fields');
  if (others.length > 0) throw new Refusal('only one list may be specified');
  if (has('d') && !has('f')) throw new Refusal('an input delimiter may be specified only when operating on fields');
  const delimiter = value('d') ?? '\t';
  if (delimiter.length !== 1) throw new Refusal('the delimiter must be a single character');
  const ranges = list.split(',').map((range) => {
    if (!/^[1-9]\d*-?$|^([1-9]\d*)?-[1-9]\d*$/.test(range))
      throw new Refusal(`invalid list '${list}'; it counts from 1`);
    const [from, to = from] = range.split('-');
    return { from: Number(from || 1), to: Number(to || Number.POSITIVE_INFINITY) };
  });
  const isKept = (_: string, index: number): boolean =>
    ranges.some(({ from, to }) => index + 1 >= from && index < to) !== values('complement').length > 0;
  for (const line of call.inputs(names).flatMap(({ bytes }) => linesOf(bytes))) {
    if (!has('f')) call.stdout += `${[...line].filter(isKept).join('')}\n`;
    else if (line.includes(delimiter)) call.stdout += `${line.split(delimiter).filter(isKept).join(delimiter)}\n`;
    else if (!has('s')) call.stdout += `${line}\n`;
  }
};

const headOrTail: Command = (call) => {
  const [first = '', ...rest] = call.args;
  const isOldForm = (call.name === 'tail' ? /^[-+]\d+$/ : /^-\d+$/).test(first);
  const { names, has, value } = call.options(isOldForm ? ['-n', first.replace('-', ''), ...rest] : call.args);
  const amount = value('c') ?? value('n') ?? '10';
  if (!/^[-+]?\d+$/.test(amount)) throw new Refusal(`invalid number of ${has('c') ? 'bytes' : 'lines'}: '${amount}'`);
  const count = Math.abs(Number(amount));
  for (const [index, { name, bytes }] of call.inputs(names).entries()) {
    if ((names.length > 1 && !has('q')) || has('v')) call.print(...(index > 0 ? [''] : []), `==> ${name} <==`);
    const parts = has('c') ? [...bytes] : (bytes.match(/[^\n]*\n|[^\n]+/g) ?? []);
    const fromEnd = Math.max(0, parts.length - count);
    if (call.name === 'head') call.stdout += parts.slice(0, amount.startsWith('-') ? fromEnd : count).join('');
    else call.stdout += parts.slice(amount.startsWith('+') ? Math.max(0, count - 1) : fromEnd).join('');
  }
};

const COUNTS: Record<string, (bytes: string) => number> = {
  l: (bytes) => bytes.split('\n').length - 1,
  w: (bytes) => bytes.match(/[^\t-\r ]+/g)?.length ?? 0,
  m: (bytes) => [...textOf(bytes)].length,
  c: (bytes) => bytes.length,
  L: (bytes) => linesOf(textOf(bytes)).reduce((most, { length }) => Math.max(most, length), 0),
};

const wc: Command = (call) => {
  const { names, has } = call.options();
  const wanted = Object.entries(COUNTS).filter(([letter]) => (has('lwmcL') ? has(letter) : 'lwc'.includes(letter)));
  const inputs = call.inputs(names);
  const all = inputs.map(({ bytes }) => bytes).join('');
  const width = wanted.length === 1 && names.length < 2 ? 1 : names.length === 0 ? 7 : `${all.length}`.length;
  const rows = inputs.map(({ name, bytes }) => ({ name, counts: wanted.map(([, count]) => count(bytes)) }));
  const totals = wanted.map(([letter], index) =>
    rows.reduce(
      (total, { counts: { [index]: count = 0 } }) => (letter === 'L' ? Math.max(total, count) : total + count),
      0,
    ),
  );
  for (const { name, counts } of names.length > 1 ? [...rows, { name: 'total', counts: totals }] : rows) {
    call.print([...counts.map((count) => `${count}`.padStart(width)), ...(names.length > 0 ? [name] : [])].join(' '));
  }
};

const tr: Command = (call) => {
  const { names, has, spelt } = call.options(call.args, true);
  const extra = names[has('d') && !has('s') ? 1 : 2];
  if (extra !== undefined) throw new Refusal(`extra operand '${extra}'`);
  return call.pass([...spelt('dsc'), '--', ...names], names.length > 0);
};

const base64: Command = async (call) => {
  const { names, has, value } = call.options();
  if (names.length > 1) throw new Refusal(`extra operand '${names[1]}'`);
  for (const { bytes } of call.inputs(names)) {
    const [valid = '', width] = [/^[\w+/=\n]*/.exec(bytes.replaceAll('_', '!'))?.[0], Number(value('w') ?? 76)];
    const coded = Buffer.from(bytes, 'latin1').toString('base64');
    if (!has('d')) call.stdout += width > 0 ? coded.replace(new RegExp(`.{1,${width}}`, 'g'), '$&\n') : coded;
    else {
      const pieces = valid.replaceAll('\n', '').split(/(?<==)(?!=)/);
      call.stdout += pieces.map((piece) => Buffer.from(piece, 'base64').toString('latin1')).join('');
      if (valid !== bytes || pieces.some(({ length }) => length % 4 !== 0)) call.complain('invalid input');
    }
  }
};

const strings: Command = (call) => {
  const { names, value } = call.options(call.args.map((arg) => arg.replace(/^-(?=\d+$)/, '-n')));
  const least = Number(value('n') ?? 4);
  if (!(least >= 1)) throw new Refusal(`invalid minimum string length ${value('n')}`);
  const runs = call.inputs(names).flatMap(({ bytes }) => bytes.match(/[\t -~]+/g) ?? []);
  for (const run of runs) if (run.length >= least) call.print(run);
};

/** just-bash's own, given the options of its page. */
const relayed =
  (letters: string, readsInput: (names: readonly string[]) => boolean): Command =>
  (call) => {
    const { names, spelt } = call.options();
    const files = names.map((name) => (name === '/dev/stdin' ? '-' : name));
    return call.pass(
      [...spelt(letters), ...(files.some((name) => /^-./.test(name)) ? ['--'] : []), ...files],
      readsInput(names),
    );
  };

const hasNone = ({ length }: readonly string[]): boolean => length === 0;

const tar: Command = async (call) => {
  const letters = call.args.filter((arg, index) => index === 0 || /^-\w/.test(arg)).join('');
  if (/[jJ]/.test(letters) || call.args.some((arg) => /^--(xz|zstd|bzip2)$/.test(arg))) {
    throw cannot('squeeze that way. -z uses gzip');
  }
  const result = await call.library();
  // It names the files among its errors, where the real one prints them.
  const isListed = letters.includes('v') && result.exitCode === 0 && result.stdout === '';
  call.take(isListed ? { stdout: result.stderr, stderr: '', exitCode: 0 } : result);
};

/** The real one minds a file's name only when it must rename the file. */
const gzip: Command = async (call) => {
  const letters = call.args.filter((arg) => /^-\w/.test(arg)).join('');
  const names = call.args.filter((arg) => !/^-./.test(arg));
  const restores = call.name !== 'gzip' || letters.includes('d');
  if (!restores || names.length === 0 || (call.name !== 'zcat' && !letters.includes('c'))) return call.pass();
  for (const { name, bytes } of call.inputs(names)) {
    const result = await call.context.exec?.('/usr/bin/zcat', { cwd: '/', stdin: bytes, stdinKind: 'bytes' });
    if (result) call.take({ ...result, stderr: result.stderr.replace('stdin', name) });
  }
};

export const FILTER_COMMANDS: Record<string, Command> = {
  sort,
  uniq,
  cut,
  head: headOrTail,
  tail: headOrTail,
  wc,
  tr,
  base64,
  strings,
  tar,
  gzip,
  gunzip: gzip,
  zcat: gzip,
  cat: relayed('nbsETvA', hasNone),
  tac: relayed('', hasNone),
  rev: relayed('', hasNone),
  tee: relayed('a', () => true),
  diff: relayed('qsiu', () => false),
};
