import type { AST } from '@eslint-community/regexpp';
import { toJavaScript } from './syntax.ts';
import { sourceOf } from './tree.ts';

/** Thrown with the reason why a pattern has no form for `grep -E`. */
export class NoGrepForm extends Error {}

type Atom = AST.Character | AST.CharacterSet | AST.CharacterClass;

/** No line holds a line feed, and no argument a NUL. */
const ASCII = Array.from({ length: 127 }, (_, code) => String.fromCharCode(code + 1)).filter((text) => text !== '\n');
/** Stands for every character that a class does not name. */
const UNNAMED = '\uf8fe';
const SPACES = [...'\t\v\f\r '];
/** Beyond ASCII a range depends on the locale, so it is written out. */
const LONGEST_RANGE = 300;

function namedCodes(node: AST.Node): number[] {
  if (node.type === 'Character') return [node.value];
  if (node.type === 'CharacterClass') return node.elements.flatMap(namedCodes);
  if (node.type === 'CharacterSet' && node.kind === 'property') {
    throw new NoGrepForm('it has no \\p{...}. Try grep -P, or a POSIX class such as [[:alpha:]]');
  }
  if (node.type !== 'CharacterClassRange') return [];
  const length = node.max.value - node.min.value + 1;
  if (length > LONGEST_RANGE) throw new NoGrepForm('a wide range beyond ASCII depends on the locale. Try grep -P');
  return Array.from({ length }, (_, offset) => node.min.value + offset);
}

function withRanges(members: string): string {
  const runs: string[] = [];
  for (const member of members) {
    const run = runs.at(-1) ?? '';
    const follows =
      /^[A-Za-z0-9]{2}$/.test(run.slice(-1) + member) && run.charCodeAt(0) + run.length === member.charCodeAt(0);
    if (follows) runs[runs.length - 1] += member;
    else runs.push(member);
  }
  return runs.map((run) => (run.length > 3 ? `${run[0]}-${run.at(-1)}` : run)).join('');
}

/** POSIX brackets have no escapes, so ] goes first, ^ anywhere else, and - last. */
function brackets(members: readonly string[], negated: boolean): string {
  const spaces = SPACES.every((space) => members.includes(space));
  const plain = members.filter((member) => !']^-'.includes(member) && !(spaces && SPACES.includes(member)));
  const ifListed = (member: string): string => (members.includes(member) ? member : '');
  const inside =
    ifListed(']') + withRanges(plain.join('')) + (spaces ? '[:space:]' : '') + ifListed('^') + ifListed('-');
  return negated ? `[^${inside}]` : `[${inside === '^-' ? '-^' : inside}]`;
}

/** One character, set or class for `grep -E`. Its members are found by trying it, so flags and escapes need no rules. */
export function grepAtom(node: Atom, pattern: string, flags: string): string {
  if (node.type === 'CharacterSet' && node.kind === 'any') return '.';
  const named = namedCodes(node).map((code) => String.fromCodePoint(code));
  if (named.some((text) => /\p{Cs}/u.test(text)))
    throw new NoGrepForm('half an emoji is no character there. Use the u flag');
  const beyondAscii = named
    .flatMap((text) => [text, text.toLowerCase(), text.toUpperCase()])
    .filter((text) => text > '\x7f' && [...text].length === 1);
  const candidates = [...ASCII, ...new Set(beyondAscii.sort())];
  // A character is given by its code, as \1 and \k mean other things away from their pattern.
  const code = node.type === 'Character' && node.value.toString(16).padStart(4, '0');
  const source = code ? (flags.includes('u') ? `\\u{${code}}` : `\\u${code}`) : toJavaScript(sourceOf(node, pattern));
  const regex = new RegExp(`^${source}$`, flags);
  const negated = regex.test(UNNAMED) && !named.includes(UNNAMED);
  const members = candidates.filter((text) => regex.test(text) !== negated);
  if (negated) return members.length === 0 ? '.' : brackets(members, true);
  if (members.length === 0) {
    throw new NoGrepForm(
      regex.test('\n') ? 'it reads one line at a time' : 'part of this can match nothing in a line of text',
    );
  }
  return members.length === 1 ? members.join('').replace(/[\\^$.*+?()[{|]/, '\\$&') : brackets(members, false);
}
