// Commands that read text and print text, where just-bash's own would quietly differ from the real ones.
import { sum } from '../../../common/numbers.ts';
import { linesOf } from '../output.ts';
import { LIMITS } from '../world.ts';
import { bytesOfText, type Call, type Command, CommandError, textOf } from './call.ts';

/** Sends what a command has printed to a file instead. */
export function printInto(call: Call, name: string | undefined): void {
  if (name === undefined) return;
  call.attempt(name, () => call.files.write(call.path(name), call.stdout), 2);
  call.stdout = '';
}

const uniq: Command = (call) => {
  const { names, has } = call.options();
  if (names.length > 2) throw new CommandError(`extra operand '${names[2]}'`);
  const fold = (line: string): string => (has('i') ? line.toLowerCase() : line);
  const runs: { line: string; count: number }[] = [];
  for (const line of call.lines(names.slice(0, 1))) {
    const last = runs.at(-1);
    if (last && fold(last.line) === fold(line)) last.count++;
    else runs.push({ line, count: 1 });
  }
  for (const { line, count } of runs) {
    if (!has(count > 1 ? 'u' : 'd')) call.stdout += `${has('c') ? `${count} `.padStart(8) : ''}${line}\n`;
  }
  printInto(call, names[1]);
};

const cut: Command = (call) => {
  const { names, has, value, values } = call.options();
  const [list, ...others] = [...'fcb'].flatMap(values);
  if (list === undefined) throw new CommandError('you must specify a list of bytes, characters, or fields');
  if (others.length > 0) throw new CommandError('only one list may be specified');
  if (has('d') && !has('f'))
    throw new CommandError('an input delimiter may be specified only when operating on fields');
  const delimiter = value('d') ?? '\t';
  if (delimiter.length !== 1) throw new CommandError('the delimiter must be a single character');
  const ranges = list.split(',').map((range) => {
    if (!/^[1-9]\d*-?$|^([1-9]\d*)?-[1-9]\d*$/.test(range))
      throw new CommandError(`invalid list '${list}'; it counts from 1`);
    const [from, to = from] = range.split('-');
    if (to && Number(to) < Number(from)) throw new CommandError('invalid decreasing range');
    return { from: Number(from || 1), to: Number(to || Number.POSITIVE_INFINITY) };
  });
  const isKept = (_: string, index: number): boolean =>
    ranges.some(({ from, to }) => index + 1 >= from && index < to) !== values('complement').length > 0;
  for (const line of call.lines(names)) {
    if (!has('f')) call.stdout += `${[...line].filter(isKept).join('')}\n`;
    else if (line.includes(delimiter)) call.stdout += `${line.split(delimiter).filter(isKept).join(delimiter)}\n`;
    else if (!has('s')) call.stdout += `${line}\n`;
  }
};

/** Each with its line break, if it has one. */
const wholeLines = (bytes: string): string[] => bytes.match(/[^\n]*\n|[^\n]+/g) ?? [];

const headOrTail: Command = (call) => {
  const [first = '', ...rest] = call.args;
  const isOldForm = (call.name === 'tail' ? /^[-+]\d+$/ : /^-\d+$/).test(first);
  const { names, has, value } = call.options(isOldForm ? ['-n', first.replace('-', ''), ...rest] : call.args);
  const amount = value('c') ?? value('n') ?? '10';
  if (!/^[-+]?\d+$/.test(amount))
    throw new CommandError(`invalid number of ${has('c') ? 'bytes' : 'lines'}: '${amount}'`);
  const count = Math.abs(Number(amount));
  for (const { name, bytes } of call.inputs(names)) {
    if ((names.length > 1 && !has('q')) || has('v')) call.print(...(call.hasPrinted ? [''] : []), `==> ${name} <==`);
    const parts = has('c') ? [...bytes] : wholeLines(bytes);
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
  const inputs = [...call.inputs(names)];
  const all = inputs.map(({ bytes }) => bytes).join('');
  const width = wanted.length === 1 && names.length < 2 ? 1 : names.length === 0 ? 7 : `${all.length}`.length;
  const rows = inputs.map(({ name, bytes }) => ({ name, counts: wanted.map(([, count]) => count(bytes)) }));
  const totals = wanted.map(([letter], index) => {
    const column = rows.map(({ counts }) => counts[index] ?? 0);
    return letter === 'L' ? Math.max(0, ...column) : sum(column);
  });
  for (const { name, counts } of names.length > 1 ? [...rows, { name: 'total', counts: totals }] : rows) {
    call.print([...counts.map((count) => `${count}`.padStart(width)), ...(names.length > 0 ? [name] : [])].join(' '));
  }
};

const base64: Command = async (call) => {
  const { names, has, value } = call.options();
  if (names.length > 1) throw new CommandError(`extra operand '${names[1]}'`);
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
  if (!(least >= 1)) throw new CommandError(`invalid minimum string length ${value('n')}`);
  const runs = [...call.inputs(names)].flatMap(({ bytes }) => bytes.match(/[\t -~]+/g) ?? []);
  for (const run of runs) if (run.length >= least) call.print(run);
};

const tac: Command = (call) => {
  for (const { bytes } of call.inputs(call.options().names)) call.stdout += wholeLines(bytes).reverse().join('');
};

const tee: Command = (call) => {
  const { names, has } = call.options();
  call.stdout = call.input();
  for (const name of names) {
    const kept = (has('a') && call.peek(name)?.bytes) || '';
    call.attempt(name, () => call.files.write(call.path(name), kept + call.input()));
  }
};

const yes: Command = (call) => {
  const line = bytesOfText(`${call.args.join(' ') || 'y'}\n`);
  call.stdout = line.repeat(LIMITS.worldBytes / line.length + 1);
  call.session.endless = call.stdout;
};

export const FILTER_COMMANDS: Record<string, Command> = {
  uniq,
  cut,
  head: headOrTail,
  tail: headOrTail,
  wc,
  base64,
  strings,
  tac,
  tee,
  yes,
};
