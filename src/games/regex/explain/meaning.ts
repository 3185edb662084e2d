import type { AST } from '@eslint-community/regexpp';
import { capitalised } from '../../../common/text.ts';
import { POSIX_CLASSES, WORD_END, WORD_START } from './dialects.ts';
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
  const sequences = alternatives.map(({ elements }) => stepsOf(elements).map((step) => describe(step, context)));
  const or = sequences.some((steps) => steps.length > 1) ? '; or ' : ' or ';
  return sequences.map((steps) => steps.join(', then ') || 'nothing').join(or);
}

/** An element, or a run of plain characters. */
type Step = AST.Element | { type: 'Run'; text: string; start: number; end: number };

function stepsOf(elements: AST.Element[]): Step[] {
  const steps: Step[] = [];
  for (const [index, element] of elements.entries()) {
    const character = wholeCharacter(elements, index);
    if (character === undefined || !isQuotable(character)) {
      steps.push(element);
      continue;
    }
    const last = steps.at(-1);
    const { start, end } = element;
    const text = textOf(element as AST.Character);
    if (last?.type === 'Run') steps[steps.length - 1] = { ...last, text: last.text + text, end };
    else steps.push({ type: 'Run', text, start, end });
  }
  return steps;
}

/** A stretch of a pattern and what it means. `depth` counts the groups round it that were taken apart. */
type Piece = { start: number; end: number; depth: number; meaning: string };

/** A group that needs more characters than this to describe is taken apart too. */
const LONGEST_GROUP = 60;

/** A parsed pattern, piece by piece. Together the pieces cover all of it. */
export function piecesOf(pattern: AST.Pattern, typed: string, flags: string): Piece[] {
  return choicePieces(pattern.alternatives, 0, { typed, flags, groups: 0, glossed: new Set() });
}

function choicePieces(alternatives: AST.Alternative[], depth: number, context: Scope): Piece[] {
  return alternatives.flatMap(({ elements, start }, index) => [
    ...(index > 0 ? [{ start: start - 1, end: start, depth, meaning: 'or' }] : []),
    ...(elements.length === 0 ? [{ start, end: start, depth, meaning: 'nothing' }] : []),
    ...stepsOf(elements).flatMap((step) => stepPieces(step, depth, context)),
  ]);
}

function stepPieces(step: Step, depth: number, context: Scope): Piece[] {
  const { start, end } = step;
  const group = step.type === 'Quantifier' ? step.element : step;
  const inside = 'alternatives' in group ? group.alternatives : [];
  // Describing counts groups and uses up glosses, so the trial has a scope of its own.
  const isLong = describe(step, { ...context, glossed: new Set(context.glossed) }).length > LONGEST_GROUP;
  const [first] = inside.flatMap(({ elements }) => stepsOf(elements));
  const isSingle = inside.length === 1 && first?.end === inside[0]?.end && !/[()]/.test(inside[0]?.raw ?? '');
  if (!('alternatives' in group) || !isLong || isSingle)
    return [{ start, end, depth, meaning: describe(step, context) }];
  const name = groupName(group, context) ?? 'a group';
  const times = step.type === 'Quantifier' ? `, ${describeTimes(step)}` : '';
  return [
    { start, end: inside[0]?.start ?? start, depth, meaning: `${name}${times}:` },
    ...choicePieces(inside, depth + 1, context),
    { start: group.end - 1, end, depth, meaning: `the end of ${group.type === 'CapturingGroup' ? name : 'that'}` },
  ];
}

function groupName(
  group: AST.Group | AST.CapturingGroup | AST.LookaroundAssertion,
  context: Scope,
): string | undefined {
  if (group.type === 'Group') return undefined;
  if (group.type === 'Assertion') {
    return `a spot ${group.negate ? 'not ' : ''}${group.kind === 'lookahead' ? 'followed by' : 'just after'}`;
  }
  context.groups += 1;
  return `group ${group.name ?? context.groups}`;
}

/** Without the u flag an emoji is two elements, and each is read here as the whole of it. */
function wholeCharacter(elements: AST.Element[], index: number): string | undefined {
  const [before = '', own, after = ''] = [index - 1, index, index + 1].map((at) => {
    const element = elements[at];
    return element?.type === 'Character' ? textOf(element) : undefined;
  });
  return own && ([before + own, own + after].find((pair) => pair.length === 2 && [...pair].length === 1) ?? own);
}

function describe(element: Step, context: Scope): string {
  switch (element.type) {
    case 'Run':
      return element.text.length === 1 ? characterNoun(element.text).one : `"${element.text}"`;
    case 'Assertion':
      return describeAssertion(element, context);
    case 'Quantifier':
      return describeRepeat(element, context);
    case 'Group':
      return `(${describeChoice(element.alternatives, context)})`;
    case 'CapturingGroup':
      return `${groupName(element, context)} (${describeChoice(element.alternatives, context)})`;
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
    default:
      if (assertion.raw === WORD_START) return 'the start of a word';
      if (assertion.raw === WORD_END) return 'the end of a word';
      return `${groupName(assertion, context)} (${describeChoice(assertion.alternatives, context)})`;
  }
}

const laziness = ({ min, max, greedy }: AST.Quantifier): string =>
  greedy || min === max ? '' : ' (as few as possible)';

function describeTimes(repeat: AST.Quantifier): string {
  const { min, max } = repeat;
  return `${max === 1 ? (min === 0 ? 'optional' : 'once') : `${describeCount(min, max)} times`}${laziness(repeat)}`;
}

function describeRepeat(repeat: AST.Quantifier, context: Scope): string {
  const { element, min, max } = repeat;
  const lazily = laziness(repeat);
  if (max === 1) return `${min === 0 ? 'maybe ' : ''}${describe(element, context)}${lazily}`;
  const count = describeCount(min, max);
  switch (element.type) {
    case 'Character':
    case 'CharacterSet':
    case 'CharacterClass':
      return `${count} ${nounFor(element, context).many}${lazily}`;
    default:
      return `${describe(element, context)} ${describeTimes(repeat)}`;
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

function classNoun({ elements, negate, raw }: AST.CharacterClass, context: Scope): Noun {
  if (raw === `[${POSIX_CLASSES.get('punct')}]`) return regular('punctuation mark');
  if (raw === `[${POSIX_CLASSES.get('space')}]`) return regular('white space');
  const members = elements.map((element) => nounFor(element, context).one).join(', ');
  if (negate) {
    if (members === '') return ANY;
    return { one: `any character but [${members}]`, many: `characters other than [${members}]` };
  }
  const choice = `[${members || 'no characters at all'}]`;
  return { one: `one of ${choice}`, many: `of ${choice}` };
}
