import type { AST } from '@eslint-community/regexpp';
import { capitalised } from '../../../common/text.ts';
import { sourceOf, textOf } from './syntax.ts';

/** A kind of character, in the singular and the plural. `gloss` defines it, the first time that it is named. */
type Noun = { one: string; many: string; gloss?: string };

const regular = (name: string, gloss?: string): Noun => ({ one: `a ${name}`, many: `${name}s`, gloss });

const ANY: Noun = { one: 'any character at all', many: 'characters of any kind' };
const DOT: Noun = { one: 'any character but a line break', many: 'characters other than line breaks' };

const SHORTHANDS: Record<string, Noun> = {
  '\\d': regular('digit'),
  '\\D': regular('non-digit'),
  '\\w': regular('word character', 'a-z, A-Z, 0-9 or _'),
  '\\W': regular('non-word character', 'not a-z, A-Z, 0-9 or _'),
  '\\s': regular('white space'),
  '\\S': regular('non-space'),
  '\\v': regular('vowel', 'a, e, i, o or u'),
  '\\c': regular('consonant', 'b to z, no y or accents'),
};

/** Those that cannot be seen in quotation marks, or would be taken for syntax there. */
const NAMED_CHARACTERS: Record<string, Noun> = {
  ' ': regular('space'),
  '"': regular('quotation mark'),
  '\t': regular('tab'),
  '\n': regular('line break'),
  '\r': regular('carriage return'),
  '\\': { one: 'a backslash', many: 'backslashes' },
  '.': regular('real dot'),
  '*': regular('real star'),
  '+': regular('real plus sign'),
  '?': regular('real question mark'),
  '^': regular('real caret'),
  $: regular('real dollar sign'),
  '|': regular('real bar'),
};

const PROPERTIES: [names: string[], kind: string][] = [
  [['L', 'Letter', 'Alphabetic'], 'letter'],
  [['Lu', 'Uppercase_Letter', 'Uppercase'], 'capital letter'],
  [['Ll', 'Lowercase_Letter', 'Lowercase'], 'small letter'],
  [['N', 'Number'], 'numeral'],
  [['Nd', 'Decimal_Number'], 'digit'],
  [['M', 'Mark'], 'combining mark'],
  [['P', 'Punctuation'], 'punctuation mark'],
  [['S', 'Symbol'], 'symbol'],
  [['Sc', 'Currency_Symbol'], 'currency sign'],
];

/** Whether it can be read as part of a run of text in quotation marks. */
function isQuotable(character: string): boolean {
  return character === ' ' || (!(character in NAMED_CHARACTERS) && /[\p{L}\p{N}\p{P}\p{S}]/u.test(character));
}

function characterNoun(character: string): Noun {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const name = isQuotable(character) ? `"${character}"` : `character U+${code}`;
  return NAMED_CHARACTERS[character] ?? { one: name, many: `of ${name}` };
}

/** For `\p{key=value}`, or `\P` if negated. */
function propertyNoun(key: string, value: string | null, negate: boolean): Noun {
  const name = value ?? key;
  const kind = PROPERTIES.find(([names]) => names.includes(name))?.[1];
  const rest = kind
    ? 'of any script'
    : /^(Script|sc)/.test(key)
      ? `of the ${name} script`
      : `that Unicode marks ${name}`;
  const noun = { one: `a ${kind ?? 'character'} ${rest}`, many: `${kind ?? 'character'}s ${rest}` };
  return negate ? { one: `any character but ${noun.one}`, many: `characters other than ${noun.many}` } : noun;
}

/** What the player typed, how many capturing groups have been described, and which nouns have been defined. */
type Scope = { typed: string; flags: string; groups: number; glossed: Set<Noun> };

/** A parsed pattern in plain English. */
export function meaningOf(pattern: AST.Pattern, typed: string, flags: string): string {
  if (typed === '') return 'Nothing yet: type a pattern.';
  const words = describeChoice(pattern.alternatives, { typed, flags, groups: 0, glossed: new Set() });
  return `${capitalised(words)}.${flags.includes('i') ? ' Case is ignored.' : ''}`;
}

function describeChoice(alternatives: AST.Alternative[], context: Scope): string {
  const sequences = alternatives.map(({ elements }) => describeSteps(elements, context));
  const or = sequences.some((steps) => steps.length > 1) ? '; or ' : ' or ';
  return sequences.map((steps) => steps.join(', then ') || 'nothing').join(or);
}

/** One phrase for each step, where a run of plain characters is a single step. */
function describeSteps(elements: AST.Element[], context: Scope): string[] {
  const steps: string[] = [];
  let run = '';
  for (const [index, element] of elements.entries()) {
    const character = wholeCharacter(elements, index);
    if (character !== undefined && isQuotable(character)) {
      run += textOf(element as AST.Character);
    } else {
      steps.push(...quoted(run), describe(element, context));
      run = '';
    }
  }
  return [...steps, ...quoted(run)];
}

/** Without the u flag an emoji is two elements, and each is read here as the whole of it. */
function wholeCharacter(elements: AST.Element[], index: number): string | undefined {
  const [before = '', own, after = ''] = [index - 1, index, index + 1].map((at) => {
    const element = elements[at];
    return element?.type === 'Character' ? textOf(element) : undefined;
  });
  return own && ([before + own, own + after].find((pair) => pair.length === 2 && [...pair].length === 1) ?? own);
}

function describe(element: AST.Element, context: Scope): string {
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

function describeAssertion(assertion: AST.Assertion, context: Scope): string {
  const ofLine = context.flags.includes('m') ? ' of a line' : '';
  switch (assertion.kind) {
    case 'start':
      return `the start${ofLine}`;
    case 'end':
      return `the end${ofLine}`;
    case 'word':
      return assertion.negate ? 'no word edge' : 'a word edge';
    default: {
      const relation = assertion.kind === 'lookahead' ? 'followed by' : 'just after';
      const inside = describeChoice(assertion.alternatives, context);
      return `a spot ${assertion.negate ? 'not ' : ''}${relation} (${inside})`;
    }
  }
}

function describeRepeat({ element, min, max, greedy }: AST.Quantifier, context: Scope): string {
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

function nounFor(node: AST.Node, context: Scope): Noun {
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
      if (node.type === 'CharacterSet' && node.kind === 'property')
        return propertyNoun(node.key, node.value, node.negate);
      return glossedOnce(
        SHORTHANDS[sourceOf(node, context.typed)] ?? (context.flags.includes('s') ? ANY : DOT),
        context,
      );
  }
}

function glossedOnce(noun: Noun, { glossed }: Scope): Noun {
  if (!noun.gloss || glossed.has(noun)) return noun;
  glossed.add(noun);
  return { one: `${noun.one} (${noun.gloss})`, many: `${noun.many} (${noun.gloss})` };
}

function classNoun({ elements, negate }: AST.CharacterClass, context: Scope): Noun {
  const members = elements.map((element) => nounFor(element, context).one).join(', ');
  if (negate) {
    if (members === '') return ANY;
    return { one: `any character but [${members}]`, many: `characters other than [${members}]` };
  }
  const choice = `[${members || 'no characters at all'}]`;
  return { one: `one of ${choice}`, many: `of ${choice}` };
}

function quoted(run: string): string[] {
  if (run === '') return [];
  return [run.length === 1 ? characterNoun(run).one : `"${run}"`];
}
