import type { AST } from '@eslint-community/regexpp';
import { sourceOf, textOf, toJavaScript } from './syntax.ts';

/** Thrown with the reason why a pattern has no form for `grep -E`. */
class NoGrepForm extends Error {}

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
function grepAtom(node: Atom, pattern: string, flags: string): string {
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

/** A pattern that picks the same lines under `grep -E`, if there is one, and what to know about it. */
type GrepForm = { grep: string | null; notes: string[] };

/** Every group captures in grep, so `groups` lists them all, in the order that it numbers them. */
type Scope = { pattern: string; flags: string; groups: AST.Node[]; notes: Set<string> };

const LARGEST_COUNT = 32_767;
const LAST_GROUP = 9;

export function grepForm(tree: AST.Pattern, pattern: string, flags: string): GrepForm {
  const notes = new Set(flags.includes('i') ? ['The grep form spells out both cases; grep -i does the same'] : []);
  try {
    return { grep: writeChoice(tree.alternatives, { pattern, flags, groups: [], notes }), notes: [...notes] };
  } catch (error) {
    if (!(error instanceof NoGrepForm)) throw error;
    return { grep: null, notes: [`There is no form for grep -E: ${error.message}`] };
  }
}

function writeChoice(alternatives: AST.Alternative[], context: Scope): string {
  return alternatives.map(({ elements }) => elements.map((element) => write(element, context)).join('')).join('|');
}

function write(element: AST.Element, context: Scope): string {
  switch (element.type) {
    case 'Assertion':
      return writeAssertion(element, context);
    case 'Quantifier':
      if (!element.greedy) context.notes.add('grep has no lazy repeat: it picks the same lines, but -o may print more');
      return write(element.element, context) + writeCount(element);
    case 'Group':
    case 'CapturingGroup':
      context.groups.push(element);
      return `(${writeChoice(element.alternatives, context)})`;
    case 'Backreference':
      return writeReference(element, context);
    default:
      if (element.type === 'Character' && isHalfOfPair(element)) return textOf(element);
      return grepAtom(element as Parameters<typeof grepAtom>[0], context.pattern, context.flags);
  }
}

function isRepeated({ parent }: AST.Node): boolean {
  return parent !== null && ((parent.type === 'Quantifier' && parent.max > 1) || isRepeated(parent));
}

function writeAssertion(assertion: AST.Assertion, { notes }: Scope): string {
  const { kind, raw } = assertion;
  if (kind === 'lookahead' || kind === 'lookbehind') throw new NoGrepForm(`it has no ${kind}. Try grep -P`);
  if (isRepeated(assertion)) throw new NoGrepForm(`GNU grep can misjudge ${raw} in a repeated group. Try grep -P`);
  if (kind === 'word') notes.add(`In grep, ${raw} may count é as part of a word; here it does not`);
  return raw;
}

/** Without the u flag an emoji is two elements, which grep reads as one again. */
function isHalfOfPair(half: AST.Character): boolean {
  if (half.parent.type !== 'Alternative') return false;
  const { elements } = half.parent;
  const isFirst = half.value < 0xdc00;
  const other = elements[elements.indexOf(half) + (isFirst ? 1 : -1)];
  if (other?.type !== 'Character') return false;
  return /^[\u{10000}-\u{10ffff}]$/u.test(isFirst ? textOf(half) + textOf(other) : textOf(other) + textOf(half));
}

function writeCount({ min, max }: AST.Quantifier): string {
  const endless = max === Number.POSITIVE_INFINITY;
  if ((endless ? min : max) > LARGEST_COUNT) throw new NoGrepForm(`it counts only to ${LARGEST_COUNT}`);
  if (endless) return ['*', '+'][min] ?? `{${min},}`;
  if (min === max) return `{${min}}`;
  return max === 1 ? '?' : `{${min},${max}}`;
}

/** A reference to a group that caught nothing matches here, and fails in grep. */
function isSureToBeSet(group: AST.Node, reference: AST.Backreference): boolean {
  if (group.end > reference.start) return false;
  for (let node = group.parent; node; node = node.parent) {
    if (node.end >= reference.end) return node.type === 'Alternative';
    if (node.type === 'Quantifier' || ('alternatives' in node && node.alternatives.length > 1)) return false;
  }
  return false;
}

function writeReference(reference: AST.Backreference, { flags, groups }: Scope): string {
  const group = reference.resolved as AST.CapturingGroup;
  if (flags.includes('i'))
    throw new NoGrepForm('only grep -i lets a backreference ignore case. Drop the i flag, and use that');
  if (!isSureToBeSet(group, reference)) {
    throw new NoGrepForm(
      'a backreference to a group that is optional, repeated or not yet closed works differently there',
    );
  }
  const number = groups.indexOf(group) + 1;
  if (number > LAST_GROUP) throw new NoGrepForm(`its backreferences stop at \\${LAST_GROUP}`);
  return `\\${number}`;
}
