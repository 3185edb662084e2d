import type { Problem } from './syntax.ts';

/** The programs whose syntax a lesson can ask for, in their GNU versions. */
export const TOOLS = ['grep', 'grep -E', 'sed', 'sed -E'] as const;
export type Tool = (typeof TOOLS)[number];

/** `origins` holds, for each character of `pattern`, the index of what was typed for it. */
type Translation = { pattern: string; origins: number[] } | Problem;

const POSIX_CLASSES = new Map([
  ['alnum', 'A-Za-z0-9'],
  ['alpha', 'A-Za-z'],
  ['blank', ' \\t'],
  ['cntrl', '\\x00-\\x1f\\x7f'],
  ['digit', '0-9'],
  ['graph', '!-~'],
  ['lower', 'a-z'],
  ['print', ' -~'],
  ['punct', '!-/:-@[-`{-~'],
  ['space', '\\s'],
  ['upper', 'A-Z'],
  ['xdigit', '0-9A-Fa-f'],
]);

const WORD_EDGES = new Map([
  ['\\<', '\\b(?=\\w)'],
  ['\\>', '\\b(?<=\\w)'],
]);

const INSTEAD = new Map([
  ['\\d', '[0-9]'],
  ['\\D', '[^0-9]'],
  ['\\v', '[aeiouAEIOU]'],
]);

const TOOL_TOKEN = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]?|\\.|./gs;

type Fault = { subject: string; advice: string };

/** Without -E these are plain, and special only after a backslash. */
function asExtended(token: string): string {
  if (/^[(){}|+?]$/.test(token)) return `\\${token}`;
  return /^\\[(){}|+?]$/.test(token) ? token.slice(1) : token;
}

/** sed reads these as a tab and a line break, inside brackets too. grep does not. */
const isControlEscape = (token: string, tool: Tool): boolean => tool.startsWith('sed') && /^\\[tn]$/.test(token);

function translateBrackets(token: string, tool: Tool): string | Fault {
  if (/^\[:\w+:\]$/.test(token)) return { subject: token, advice: `goes inside brackets of its own: write [${token}]` };
  const unknown = Array.from(token.matchAll(/\[:(\w+):\]/g)).find(([, name = '']) => !POSIX_CLASSES.has(name));
  if (unknown) return { subject: unknown[0], advice: 'is no class: try digit, alpha, alnum, upper, lower or space' };
  // A backslash is plain there, and so is a ] that comes first.
  return token.replace(/\[:(\w+):\]|\\[tn\\]?|(?<=^\[\^?)\]/g, (part, name = '') =>
    isControlEscape(part, tool) ? part : (POSIX_CLASSES.get(name) ?? part.replace(/[\\\]]/g, '\\$&')),
  );
}

function translateToken(token: string, before: string, after: string, tool: Tool): string | Fault {
  if (token.startsWith('[')) return translateBrackets(token, tool);
  if (isControlEscape(token, tool)) return token;
  if (/^\\[a-z]/i.test(token) && !/[wsb]/i.test(token)) {
    const instead = INSTEAD.get(token);
    return { subject: token, advice: `is not known to ${tool}${instead ? `: write ${instead}` : ''}` };
  }
  if (token === '(' && after === '?')
    return { subject: '(?', advice: `is not known to ${tool}, which has plain groups only` };
  if (token === '?' && /^[*+?}]$/.test(before)) {
    return { subject: '?', advice: `makes nothing lazy in ${tool}: repeat a class such as [^,] instead` };
  }
  if (token === ',' && before === '{') return '0,';
  const startsBranch = ['', '(', '|'].includes(before);
  const isPlainWithoutE =
    (token === '^' && !startsBranch) ||
    (token === '$' && !['', ')', '|'].includes(after)) ||
    (token === '*' && (startsBranch || before === '^'));
  return isPlainWithoutE && !tool.endsWith('-E') ? `\\${token}` : (WORD_EDGES.get(token) ?? token);
}

/** Rewrites a pattern of grep or sed in the game's syntax, or says what that tool lacks. */
export function translatePattern(typed: string, tool: Tool): Translation {
  const tokens = Array.from(typed.matchAll(TOOL_TOKEN), ({ 0: text, index }) => ({
    text: tool.endsWith('-E') ? text : asExtended(text),
    index,
  }));
  let pattern = '';
  const origins: number[] = [];
  for (const [at, { text, index }] of tokens.entries()) {
    const part = translateToken(text, tokens[at - 1]?.text ?? '', tokens[at + 1]?.text ?? '', tool);
    if (typeof part !== 'string') return { problem: `The ${part.subject} at ${index + 1} ${part.advice}`, index };
    pattern += part;
    origins.push(...Array<number>(part.length).fill(index));
  }
  return { pattern, origins };
}

/** Rewrites sed's \1 and & as JavaScript's $1 and $&. */
export function translateReplacement(typed: string): string {
  return typed.replace(/\\?[&$]|\\(.)/gs, (token, escaped?: string) => {
    if (token === '&' || escaped === '0') return '$&';
    if (escaped === undefined) return token.endsWith('$') ? '$$' : '&';
    if (/\d/.test(escaped)) return `$0${escaped}`;
    return { n: '\n', t: '\t' }[escaped] ?? escaped;
  });
}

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
  [/\\([A-Za-z<>])/y, ([, letter = '']) => escapeNote(letter)],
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
