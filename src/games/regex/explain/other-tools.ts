import { POSIX_CLASSES } from './dialects.ts';

/** A stretch of a pattern that another tool reads differently, and what to write here. */
type ForeignForm = { start: number; end: number; note: string };

type Scope = { pattern: string; unicode: boolean; groups: number };

/** `form` is tried where each token starts. The first rule that gives a note wins. */
type Rule = [form: RegExp, note: (found: RegExpExecArray, context: Scope) => string | undefined];

const TOKEN = /\\.|\[(?:\\.|[^\\\]])*\]?|./gs;

/** Perl adds [:word:], which grep and sed refuse. */
const NAMED_CLASSES = new Map([...POSIX_CLASSES, ['word', '\\w']]);

const ESCAPES: Record<string, [elsewhere: string, here: string]> = {
  A: ['the start of the text in Python and Perl', '^'],
  Z: ['the end of the text in Python and Perl', '$'],
  z: ['the end of the text in Perl and Ruby', '$'],
  h: ['a space or tab in Perl and PHP', '[ \\t]'],
  H: ['anything but a space or tab in Perl and PHP', '[^ \\t]'],
  R: ['any line ending in Perl and Java', '\\r?\\n'],
  N: ['anything but a line break in Perl', '[^\\n]'],
  K: ['"drop what came before" in Perl and grep -P', 'a lookbehind, (?<=...)'],
  Q: ['the start of plain text in Perl and Java', '\\ before each symbol'],
  E: ['the end of plain text in Perl and Java', '\\ before each symbol'],
  e: ['the escape character in Perl', '\\x1b'],
  a: ['the bell in Perl and Python', '\\x07'],
  '<': ['the start of a word in grep and Vim', '\\b'],
  '>': ['the end of a word in grep and Vim', '\\b'],
  '`': ['the start of the text in grep and sed', '^'],
};

const differs = (form: string, elsewhere: string, here: string): string =>
  `${form} is ${elsewhere}. Here, write ${here}`;

function escapeNote(letter: string): string | undefined {
  const known = ESCAPES[letter];
  if (known) return differs(`\\${letter}`, ...known);
  return /[^bBcdDfknpPrsStuvwWx<>]/.test(letter) ? `\\${letter} is only "${letter}" here: it needs no \\` : undefined;
}

function posixNote(form: string, negated: boolean, name: string): string | undefined {
  const members = NAMED_CLASSES.get(name);
  return members && differs(form, 'a POSIX class, for grep and sed', `[${negated ? '^' : ''}${members}]`);
}

function missingGroupNote(number: number, { pattern, groups }: Scope): string | undefined {
  if (number <= groups) return undefined;
  if (groups === 0 && pattern.includes('\\(')) return differs('\\(...\\)', 'a group in plain grep and sed', '(...)');
  const mend = groups === 0 ? 'Put ( ) round the part to repeat' : `The last group here is \\${groups}`;
  return `There is no group ${number}, so \\${number} is an error in Python and grep, and no backreference here. ${mend}`;
}

const needsU = (form: string, what: string, { unicode }: Scope): string | undefined =>
  unicode ? undefined : `${form} is ${what} in Perl and Java. Here it is plain text until the u flag is on`;

const ANYWHERE: Rule[] = [
  [/\\c[A-Z]/y, ([form]) => `${form} is a control character outside this game. Here, write its code, as in \\x0d`],
  [/(?<=\\[fnrt])\\v|\\v(?=\\[fnrt])/y, ([form]) => differs(form, 'a vertical tab outside this game', '\\x0b')],
  [/\\[pP]\{[\w=]+\}/y, ([form], context) => needsU(form, 'a Unicode class', context)],
  [
    /\\([pP])([LMNPSZ])/y,
    ([form, p, name]) => differs(form, 'a Unicode class in Perl', `\\${p}{${name}}, with the u flag`),
  ],
  [
    /\\u\{[\da-f]+\}/iy,
    ([form], { unicode }) => (unicode ? undefined : `${form} is one character only with the u flag`),
  ],
  [/\\x(\{[\da-f]+\})/iy, ([form, code]) => differs(form, 'a character code in Perl', `\\u${code}, with the u flag`)],
  [/\\g[<{]?(\d)[>}]?/y, ([form, group]) => differs(form, 'a backreference in Perl', `\\${group}`)],
  [/\\([A-Za-z<>`])/y, ([, letter = '']) => escapeNote(letter)],
];

const OUTSIDE_BRACKETS: Rule[] = [
  [/\[(\^?)\[:(\w+):\]\]/y, ([form, not, name = '']) => posixNote(form, not === '^', name)],
  [/\[:(\w+):\]/y, ([form, name = '']) => posixNote(form, false, name)],
  [/\[\^?\](?=[^[\]]*\])/y, ([form]) => differs(`${form}...]`, 'a class that lists ] in grep and Python', '\\] in it')],
  [/\{,(\d+)\}/y, ([form, most]) => differs(form, `"at most ${most}" in Python and grep`, `{0,${most}}`)],
  [/\{\d+( ,|, | , )\d+\}/y, ([form]) => differs(form, 'a count in Perl', form.replaceAll(' ', ''))],
  [/\\\{(\d+,?\d*)\\\}/y, ([form, count]) => differs(form, 'a count in plain grep and sed', `{${count}}`)],
  [/\\([1-9]\d?)/y, ([, group], context) => missingGroupNote(Number(group), context)],
  [
    /\$([1-9])/y,
    ([form, group], { groups }) =>
      groups === 0
        ? `${form} starts with "the end". For a real dollar sign, write \\$`
        : differs(form, `group ${group} only in a replacement`, `\\${group}`),
  ],
  [
    /\(\?([ims]+)[):]/y,
    ([form, flags = '']) =>
      `${form} sets a flag in Python and Perl. Here, leave it out and switch on ${[...flags].join(' and ')}`,
  ],
  [/\(\?[a-z]*x[a-z]*[):]/y, ([form]) => `${form} lets Python and Perl skip spaces. Here, leave it and the spaces out`],
  [/\(\?(?:P<(\w+)>|'(\w+)')/y, ([form, a, b]) => differs(form, 'a named group in Python or Perl', `(?<${a ?? b}>`)],
  [/\(\?P=(\w+)\)/y, ([form, name]) => differs(form, 'a backreference in Python', `\\k<${name}>`)],
  [/\(\?>/y, ([form]) => differs(form, 'an atomic group in Perl and Java', '(?: which may give text back')],
  [/\(\?#/y, ([form]) => `${form} starts a comment in Python and Perl. Here, leave it out`],
  [/\(\?(?:R|\d)\)/y, ([form]) => `${form} is recursion in Perl and PHP. Here, write out each level`],
  [
    /(?<=[^(|^])([*+?]|\{\d+,?\d*\})\+/y,
    ([form, repeat = '']) => differs(form, 'a possessive repeat in Perl and Java', repeat),
  ],
  [/^s\/.+\/.*\/[gi]*$/y, () => 's/old/new/ replaces in sed and Vim. Here, write only the part for "old"'],
  [/^\/.+\/[gimsu]*$/y, () => 'Slashes go round a regex in JavaScript code. Here a regex needs no slashes round it'],
  [
    /(?<!^s?\/.*)\/(?!.*(.).*\1)[gimsu]+$/y,
    ([form]) => `${form} sets flags in JavaScript and sed. Here it is plain text: leave it out, as flags are set apart`,
  ],
  ...ANYWHERE,
];

const INSIDE_BRACKETS: Rule[] = [
  [
    /\[:(\w+):\]/y,
    ([form, name = '']) =>
      NAMED_CLASSES.has(name)
        ? differs(form, 'a POSIX class, for grep and sed', `${NAMED_CLASSES.get(name)}`)
        : undefined,
  ],
  [/\[([.=])(.)\1\]/y, ([form, , character]) => differs(form, 'a POSIX name for a character', `${character}`)],
  [/&&(?=\[)/y, ([form]) => differs(form, 'the overlap of two classes in Java', 'a lookahead before the class')],
  ...ANYWHERE,
];

function formAt(start: number, rules: readonly Rule[], context: Scope): ForeignForm[] {
  for (const [form, noteOn] of rules) {
    form.lastIndex = start;
    const found = form.exec(context.pattern);
    const note = found && noteOn(found, context);
    if (note) return [{ start, end: start + found[0].length, note }];
  }
  return [];
}

/** It reads the text and not a tree, as many of these forms do not parse. */
export function foreignForms(pattern: string, flags: string): ForeignForm[] {
  const tokens = Array.from(pattern.matchAll(TOKEN));
  const groups = tokens.filter(({ index }) => /^\((?!\?)|^\(\?P?<[^=!]/.test(pattern.slice(index, index + 5))).length;
  const context = { pattern, unicode: flags.includes('u'), groups };
  return tokens.flatMap(({ 0: token, index }) => {
    const outer = formAt(index, OUTSIDE_BRACKETS, context);
    if (outer.length > 0 || !token.startsWith('[')) return outer;
    const members = Array.from(token.matchAll(/\\.|./gs)).slice(1);
    return members.flatMap((member) => formAt(index + member.index, INSIDE_BRACKETS, context));
  });
}

/** Plain grep and sed make these special, where here they are real brackets, bars and so on. */
const BASIC_SYNTAX = /^\\[(|+?]$/;
/** A writer who uses one of these is not writing for plain grep or sed. */
const EXTENDED_SYNTAX = /^[(|+?]$|^\\[dD]$/;

/** A note if a pattern makes as good sense, and another, to plain grep and sed. */
export function basicSyntaxNote(pattern: string): string | undefined {
  const tokens: string[] = pattern.match(TOKEN) ?? [];
  if (tokens.some((token) => EXTENDED_SYNTAX.test(token))) return undefined;
  const form = tokens.find(
    (token, at) => BASIC_SYNTAX.test(token) && (token === '\\(' ? tokens.includes('\\)') : at > 0),
  );
  return form && `${form} is a real "${form[1]}" here, but is special in plain grep and sed`;
}
