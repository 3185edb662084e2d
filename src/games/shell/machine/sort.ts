// just-bash's own sort misreads keys, and orders as a dictionary does.
import { type Command, CommandError, type Options } from './call.ts';
import { printInto } from './filters.ts';

const UNITS = 'KMGT';
const DECIMAL = /^[ \t]*(-?\d*\.?\d*)(.?)/;

/** How a key is measured, for each way of sorting by number. */
const MEASURES: Record<string, (key: string) => number> = {
  n: (key) => Number(DECIMAL.exec(key)?.[1]) || 0,
  g: (key) => (Number.isNaN(Number.parseFloat(key)) ? -Number.MAX_VALUE : Number.parseFloat(key)),
  // Any size with a larger unit is the larger.
  h(key) {
    const [, digits, unit = ''] = DECIMAL.exec(key) ?? [];
    const rank = unit === '' ? 0 : UNITS.indexOf(unit.replace('k', 'K')) + 1;
    return (Number(digits) || 0) + Math.sign(Number(digits) || 0) * rank * 1e12;
  },
};

const byBytes = (one: string, other: string): number => (one < other ? -1 : Number(one > other));

/** Where each field starts and ends. Without a separator, a field takes in the blanks before it. */
function fieldsIn(line: string, separator: string | undefined): [number, number][] {
  let start = 0;
  return (separator === undefined ? (line.match(/[ \t]*[^ \t]+|[ \t]+$/g) ?? []) : line.split(separator)).map(
    ({ length }) => {
      const field: [number, number] = [start, start + length];
      start += length + (separator?.length ?? 0);
      return field;
    },
  );
}

/** A key with letters of its own takes none of the general options. */
function comparerFor(key: string, options: Options): (one: string, other: string) => number {
  const [, first, firstPlace = '1', startLetters = '', last, lastPlace, endLetters = ''] =
    /^([1-9]\d*)(?:\.(\d+))?([bfghnr]*)(?:,([1-9]\d*)(?:\.(\d+))?([bfghnr]*))?$/.exec(key) ?? [];
  if (first === undefined) throw new CommandError(`invalid field specification '${key}'`, 2);
  const own = startLetters + endLetters;
  const has = (letter: string): boolean => (own === '' ? options.has(letter) : own.includes(letter));
  const keyIn = (line: string): string => {
    const fields = fieldsIn(line, options.value('t'));
    const startOf = (field: string): number => {
      const [start = line.length] = fields[Number(field) - 1] ?? [];
      return start + (has('b') ? line.slice(start).search(/[^ \t]|$/) : 0);
    };
    const end = last && (lastPlace ? startOf(last) + Number(lastPlace) : fields[Number(last) - 1]?.[1]);
    const text = line.slice(startOf(first) + Number(firstPlace) - 1, end === '' ? undefined : end);
    return has('f') ? text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()) : text;
  };
  const [, measure] = Object.entries(MEASURES).find(([letter]) => has(letter)) ?? [];
  return (one, other) => {
    const [left, right] = has('r') ? [keyIn(other), keyIn(one)] : [keyIn(one), keyIn(other)];
    return measure ? measure(left) - measure(right) : byBytes(left, right);
  };
}

export const sort: Command = (call) => {
  const options = call.options();
  if ((options.value('t')?.length ?? 1) !== 1) throw new CommandError(`the separator must be one character`, 2);
  const comparers = (options.has('k') ? options.values('k') : ['1']).map((key) => comparerFor(key, options));
  const byKeys = (one: string, other: string): number =>
    comparers.reduce((order, compare) => order || compare(one, other), 0);
  const tieBreak = options.has('su') ? 0 : options.has('r') ? -1 : 1;
  const lines = call.lines(options.names, 2).sort((one, other) => byKeys(one, other) || tieBreak * byBytes(one, other));
  if (call.status !== 0) return;
  for (const [index, line] of lines.entries()) {
    if (!options.has('u') || index === 0 || byKeys(lines[index - 1] ?? '', line) !== 0) call.stdout += `${line}\n`;
  }
  printInto(call, options.value('o'));
};
