import type { Problem } from './explain/problem.ts';

/** The programs whose syntax a lesson can ask for, in their GNU versions. */
export const TOOLS = ['grep', 'grep -E', 'sed', 'sed -E'] as const;
export type Tool = (typeof TOOLS)[number];

/** `origins` holds, for each character of `pattern`, the index of what was typed for it. */
export type Translation = { pattern: string; origins: number[] } | Problem;

export const POSIX_CLASSES = new Map([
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

const TOKEN = /\[\^?\]?(?:\[:\w+:\]|[^\]])*\]?|\\.|./gs;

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
  const tokens = Array.from(typed.matchAll(TOKEN), ({ 0: text, index }) => ({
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
