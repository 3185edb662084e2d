import { spellMembers, spellText } from './spelling.ts';

type Lines = readonly string[];

/** How far from either end of the lines a class or a choice is read off. */
const DEEPEST_COLUMN = 3;
const MOST_CHOICES = 3;
const LONGEST_CLASS = 16;
const SINGLE_ABSENTEES = 4;

const codesOf = (text: string): number[] => [...new Set(text.split(''))].map((unit) => unit.charCodeAt(0));

function commonestFirst(codes: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([code]) => code);
}

/** Sets of characters, spelt for brackets, that no `wanted` text has and that many of the others have. */
export function absentSets(wanted: Lines, others: Lines): string[] {
  const present = codesOf(wanted.join(''));
  const known = new Set(present);
  let left = others.map((text) => codesOf(text).filter((code) => !known.has(code)));
  const sets = commonestFirst(left.flat())
    .slice(0, SINGLE_ABSENTEES)
    .map((code) => [code]);
  for (let chosen: number[] = []; chosen.length < LONGEST_CLASS; ) {
    const [best] = commonestFirst(left.flat());
    if (best === undefined) break;
    chosen = [...chosen, best];
    sets.push(chosen);
    left = left.filter((codes) => !codes.includes(best));
  }
  return sets.map((codes) => spellMembers(codes, present));
}

/** Classes that take every character of the `wanted` texts, and keep out some of the others. */
function classesFor(wanted: Lines, others: Lines, gameEscapes: boolean): string[] {
  const text = wanted.join('');
  const present = codesOf(text);
  const absent = codesOf(others.join('')).filter((code) => !present.includes(code));
  const besides = (kind: string, members: RegExp): string =>
    kind + spellMembers(codesOf(text.replace(members, '')), absent);
  const insides = [
    spellMembers(present, absent),
    spellMembers(present, []),
    besides('\\d', /\d/g),
    ...(gameEscapes ? [besides('\\c', /[b-df-hj-np-tv-xz]/g), besides('\\v', /[aeiou]/g)] : []),
    ...absentSets(wanted, others).map((members) => `^${members}`),
  ];
  return insides.filter((inside) => inside !== '' && inside.length <= LONGEST_CLASS).map((inside) => `[${inside}]`);
}

/** Classes to repeat over the whole of each line, or all of it but one end. */
export function wholeLineClasses(match: Lines, skip: Lines, gameEscapes: boolean): string[] {
  const cuts: [number, number?][] = [[0], [1], [0, -1]];
  return cuts.flatMap((cut) => {
    const cutDown = (lines: Lines): string[] => lines.map((line) => line.slice(...cut));
    // A skip line that the end cut off would keep out needs no help from the class.
    const endOf = (line: string): string => line.slice(0, cut[0]) + line.slice(cut[1] ?? line.length);
    const ends = new Set(match.map(endOf));
    return classesFor(cutDown(match), cutDown(skip.filter((line) => ends.has(endOf(line)))), gameEscapes);
  });
}

function choiceOf(texts: Lines): string[] {
  const choices = [...new Set(texts)].sort();
  return choices.length > 1 && choices.length <= MOST_CHOICES ? [`(${choices.map(spellText).join('|')})`] : [];
}

/** Classes and choices read off the lines' first and last few characters, and those beside a separator. */
export function columnAtoms(match: Lines, skip: Lines, gameEscapes: boolean): string[] {
  const separators = [...new Set(match[0]?.match(/[^\p{L}\p{N}]/gu))].filter((mark) =>
    match.every((line) => line.includes(mark)),
  );
  const origins: ((line: string, depth: number, width: number) => string)[] = [
    (line, depth, width) => line.slice(depth, depth + width),
    (line, depth, width) => line.slice(-depth - width, -depth || undefined),
    ...separators.flatMap((mark) =>
      (['indexOf', 'lastIndexOf'] as const).map(
        (find) => (line: string, depth: number, width: number) =>
          line.slice(line[find](mark) + 1 + depth).slice(0, width),
      ),
    ),
  ];
  return origins.flatMap((read) =>
    Array.from({ length: DEEPEST_COLUMN }, (_, depth) => {
      const column = (lines: Lines, width: number): string[] => lines.map((line) => read(line, depth, width));
      const choices = depth === 0 ? [2, 3].flatMap((width) => choiceOf(column(match, width))) : [];
      return [...classesFor(column(match, 1), column(skip, 1), gameEscapes), ...choices];
    }).flat(),
  );
}
