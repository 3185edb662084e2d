import type { AST } from '@eslint-community/regexpp';
import { grepAtom, NoGrepForm } from './grep-class.ts';
import { textOf } from './tree.ts';

/** A pattern that picks the same lines under `grep -E`, if there is one, and what to know about it. */
export type GrepForm = { grep: string | null; notes: string[] };

/** Every group captures in grep, so `groups` lists them all, in the order that it numbers them. */
type Context = { pattern: string; flags: string; groups: AST.Node[]; notes: Set<string> };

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

function writeChoice(alternatives: AST.Alternative[], context: Context): string {
  return alternatives.map(({ elements }) => elements.map((element) => write(element, context)).join('')).join('|');
}

function write(element: AST.Element, context: Context): string {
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

function writeAssertion(assertion: AST.Assertion, { notes }: Context): string {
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

function writeReference(reference: AST.Backreference, { flags, groups }: Context): string {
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
