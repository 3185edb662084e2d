import type { AST } from '@eslint-community/regexpp';
import { capitalised } from '../../../core/text.ts';

/** A kind of character, in the singular and the plural. */
type Noun = { one: string; many: string };

/** What the player typed, and how many capturing groups have been described. */
type Context = { typed: string; groups: number };

const ANY: Noun = { one: 'any character', many: 'characters' };

const SHORTHANDS: Record<string, Noun> = {
  '\\d': { one: 'a digit', many: 'digits' },
  '\\D': { one: 'a non-digit', many: 'non-digits' },
  '\\w': { one: 'a word character', many: 'word characters' },
  '\\W': { one: 'a non-word character', many: 'non-word characters' },
  '\\s': { one: 'a white space', many: 'white spaces' },
  '\\S': { one: 'a non-space', many: 'non-spaces' },
  '\\v': { one: 'a vowel', many: 'vowels' },
  '\\c': { one: 'a consonant', many: 'consonants' },
};

const NAMED_CHARACTERS: Record<string, Noun> = {
  ' ': { one: 'a space', many: 'spaces' },
  '"': { one: 'a quotation mark', many: 'quotation marks' },
  '\t': { one: 'a tab', many: 'tabs' },
  '\n': { one: 'a line break', many: 'line breaks' },
  '\r': { one: 'a carriage return', many: 'carriage returns' },
};

/** A parsed pattern in plain English. `typed` tells \v and \c from the \d parsed in their place. */
export function meaningOf(pattern: AST.Pattern, typed: string): string {
  if (typed === '') return 'Nothing yet: type a pattern.';
  const words = describeChoice(pattern.alternatives, { typed, groups: 0 });
  return `${capitalised(words)}.`;
}

function describeChoice(alternatives: AST.Alternative[], context: Context): string {
  const sequences = alternatives.map(({ elements }) => describeSteps(elements, context));
  const or = sequences.some((steps) => steps.length > 1) ? '; or ' : ' or ';
  return sequences.map((steps) => steps.join(', then ') || 'nothing').join(or);
}

/** One phrase for each step, where a run of plain characters is a single step. */
function describeSteps(elements: AST.Element[], context: Context): string[] {
  const steps: string[] = [];
  let run = '';
  for (const element of elements) {
    if (element.type === 'Character' && isQuotable(textOf(element))) {
      run += textOf(element);
    } else {
      steps.push(...quoted(run), describe(element, context));
      run = '';
    }
  }
  return [...steps, ...quoted(run)];
}

function describe(element: AST.Element, context: Context): string {
  switch (element.type) {
    case 'Assertion':
      return describeAssertion(element, context);
    case 'Quantifier':
      return describeRepeat(element, context);
    case 'Group':
      return `(${describeChoice(element.alternatives, context)})`;
    case 'CapturingGroup': {
      context.groups += 1;
      const name = element.name ?? context.groups;
      return `group ${name} (${describeChoice(element.alternatives, context)})`;
    }
    case 'Backreference':
      return `the same text as group ${element.ref}`;
    default:
      return nounFor(element, context).one;
  }
}

function describeAssertion(assertion: AST.Assertion, context: Context): string {
  switch (assertion.kind) {
    case 'start':
      return 'the start';
    case 'end':
      return 'the end';
    case 'word':
      return assertion.negate ? 'no word edge' : 'a word edge';
    default: {
      const relation = assertion.kind === 'lookahead' ? 'followed by' : 'just after';
      const inside = describeChoice(assertion.alternatives, context);
      return `a spot ${assertion.negate ? 'not ' : ''}${relation} (${inside})`;
    }
  }
}

function describeRepeat({ element, min, max, greedy }: AST.Quantifier, context: Context): string {
  const lazily = greedy || min === max ? '' : ' (as few as possible)';
  if (max === 1) return `${min === 0 ? 'maybe ' : ''}${describe(element, context)}${lazily}`;
  const count = describeCount(min, max);
  switch (element.type) {
    case 'Character':
    case 'CharacterSet':
    case 'CharacterClass':
      return `${count} ${nounFor(element, context).many}${lazily}`;
    default:
      return `${describe(element, context)} ${count} times${lazily}`;
  }
}

function describeCount(min: number, max: number): string {
  if (min === max) return `exactly ${min}`;
  if (max !== Number.POSITIVE_INFINITY) return `${min} to ${max}`;
  if (min === 0) return 'zero or more';
  return `${min === 1 ? 'one' : min} or more`;
}

function nounFor(node: AST.Node, context: Context): Noun {
  switch (node.type) {
    case 'Character':
      return characterNoun(textOf(node));
    case 'CharacterClass':
      return classNoun(node, context);
    case 'CharacterClassRange': {
      const range = `${nounFor(node.min, context).one} to ${nounFor(node.max, context).one}`;
      return { one: range, many: range };
    }
    default:
      return SHORTHANDS[context.typed.slice(node.start, node.end)] ?? ANY;
  }
}

function characterNoun(character: string): Noun {
  const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const name = isQuotable(character) ? `"${character}"` : `character U+${code}`;
  return NAMED_CHARACTERS[character] ?? { one: name, many: `of ${name}` };
}

function classNoun({ elements, negate }: AST.CharacterClass, context: Context): Noun {
  const members = elements.map((element) => nounFor(element, context).one).join(', ');
  if (negate) {
    if (members === '') return ANY;
    return { one: `any character but [${members}]`, many: `characters other than [${members}]` };
  }
  const choice = `[${members || 'no characters at all'}]`;
  return { one: `one of ${choice}`, many: `of ${choice}` };
}

function textOf(character: AST.Character): string {
  return String.fromCharCode(character.value);
}

function isQuotable(character: string): boolean {
  return character !== '"' && /[\p{L}\p{N}\p{P}\p{S} ]/u.test(character);
}

function quoted(run: string): string[] {
  if (run === '') return [];
  return [run.length === 1 ? characterNoun(run).one : `"${run}"`];
}
