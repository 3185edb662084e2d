import { visitRegExpAST } from '@eslint-community/regexpp';
import { parse } from './syntax.ts';

/** The names of a pattern's groups, in order, with null for a group that has only its number. */
function groupsOf(pattern: string, flags: string): (string | null)[] {
  const names: (string | null)[] = [];
  visitRegExpAST(parse(pattern, flags), { onCapturingGroupEnter: ({ name }) => names.push(name) });
  return names;
}

function missingGroupNote(form: string, number: number, groups: number): string | undefined {
  if (number <= groups) return undefined;
  const mend = groups === 0 ? 'Put ( ) round the part to keep' : `The last group is ${groups}`;
  return `There is no group ${number} for ${form}. ${mend}.`;
}

/** Ways to name a group, here and in other tools. Escaped signs come first, so that they are passed over. */
const REFERENCE = /\\\\|\$\$|\$(\d)(\d?)|\$<([^>]*)>|\$\{(\w+)\}|\\g<(\w+)>|\\k<(\w+)>|\\(\d)/g;

function javaScriptNote(found: RegExpExecArray, groups: (string | null)[]): string | undefined {
  const [form, digit, second, name, ...foreign] = found;
  if (name !== undefined) {
    return groups.includes(name) ? undefined : `No group is named ${name}. To name one, write (?<${name}>...).`;
  }
  // JavaScript reads $10 as group 1 and a zero, unless there are ten groups.
  const number = digit === undefined ? undefined : Number(digit) || Number(second);
  if (number) return missingGroupNote(form, number, groups.length);
  const group = number === 0 ? '0' : foreign.find(Boolean);
  if (group === undefined) return undefined;
  if (group === '0') return `In this replacement, the whole match is $&. ${form} is plain text.`;
  const other = /^\\\d/.test(form) ? `It is sed that writes ${form}.` : `${form} is plain text.`;
  return `In this replacement, group ${group} is ${/^\d/.test(group) ? `$${group}` : `$<${group}>`}. ${other}`;
}

function sedNote([form, digit, , , braced, , , number]: RegExpExecArray, groups: number): string | undefined {
  if (number !== undefined) return missingGroupNote(form, Number(number), groups);
  const group = digit ?? braced;
  if (group === '0') return "In sed's replacement, the whole match is &.";
  return group && /^\d$/.test(group) ? `In sed's replacement, group ${group} is \\${group}.` : undefined;
}

/**
 * A note on the first reference in a replacement that does not stand for what it seems to.
 * `runnable` is the answer in the game's syntax, and must parse.
 */
export function replacementNote(
  typed: string,
  runnable: { pattern: string; flags: string },
  isSed = false,
): string | undefined {
  const groups = typed === '' ? [] : groupsOf(runnable.pattern, runnable.flags);
  return Array.from(typed.matchAll(REFERENCE), (found) =>
    isSed ? sedNote(found, groups.length) : javaScriptNote(found, groups),
  ).find(Boolean);
}
