/** A kind of character, in the singular and the plural. `gloss` defines it, the first time that it is named. */
export type Noun = { one: string; many: string; gloss?: string };

const regular = (name: string, gloss?: string): Noun => ({ one: `a ${name}`, many: `${name}s`, gloss });

export const ANY: Noun = { one: 'any character at all', many: 'characters of any kind' };
export const DOT: Noun = { one: 'any character but a line break', many: 'characters other than line breaks' };

export const SHORTHANDS: Record<string, Noun> = {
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
export function isQuotable(character: string): boolean {
  return character === ' ' || (!(character in NAMED_CHARACTERS) && /[\p{L}\p{N}\p{P}\p{S}]/u.test(character));
}

export function characterNoun(character: string): Noun {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  const name = isQuotable(character) ? `"${character}"` : `character U+${code}`;
  return NAMED_CHARACTERS[character] ?? { one: name, many: `of ${name}` };
}

/** For `\p{key=value}`, or `\P` if negated. */
export function propertyNoun(key: string, value: string | null, negate: boolean): Noun {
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
