import { literalPattern } from '../../../common/text.ts';
import type { Problem } from './syntax.ts';

/** The programs whose syntax can be read, in their GNU versions. */
export const TOOLS = ['grep', 'grep -E', 'sed', 'sed -E'] as const;
export type Tool = (typeof TOOLS)[number];

/** A pattern in the game's syntax. `origins` holds, for each of its characters, the index of what was typed for it. */
export interface Translation {
  pattern: string;
  origins: number[];
}

interface ToolTranslation extends Translation {
  /** The same pattern for `grep -E`. Its classes stay as they were typed, so they follow the locale as before. */
  extended: string;
  /** Forms that the tool accepts, but reads otherwise than their writer can have meant. */
  doubts: Problem[];
}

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

export const WORD_START = '(?=\\b\\w)';
export const WORD_END = '(?<=\\w\\b)';

const ANCHORS = new Map([
  ['\\<', WORD_START],
  ['\\>', WORD_END],
  ['\\b', '\\b'],
  ['\\B', '\\B'],
  ['\\`', '^'],
  ["\\'", '$'],
]);

/** sed reads these inside brackets too. grep does not know them. */
const SED_CONTROLS = new Map([
  ['\\a', '\x07'],
  ['\\f', '\f'],
  ['\\n', '\n'],
  ['\\r', '\r'],
  ['\\t', '\t'],
  ['\\v', '\v'],
]);
const SED_CODE = /(?<!\\)(?:\\\\)*(\\(?:x[\da-fA-F]{1,2}|d\d{1,3}|o[0-7]{1,3}|c.?))/u;

const INSTEAD = new Map([
  ['\\d', '[0-9]'],
  ['\\D', '[^0-9]'],
  ['\\t', '[[:blank:]]'],
]);

const NAMED = String.raw`\[:.*?:\]|\[\..*?\.\]|\[=.*?=\]`;
const BRACKETS = String.raw`\[\^?\]?(?:${NAMED}|[^\]])*\]?`;
const EXTENDED_TOKEN = new RegExp(String.raw`${BRACKETS}|\{\d*,?\d*\}|\\.|.`, 'gsu');
const BASIC_TOKEN = new RegExp(String.raw`${BRACKETS}|\\\{\d*,?\d*\\\}|\\.|.`, 'gsu');
const MEMBER = new RegExp(`${NAMED}|.`, 'gsu');

/** One token, as `js` in the game's syntax and as `extended` for `grep -E`. */
interface Part {
  kind: 'atom' | 'anchor' | 'repeat' | 'open' | 'close' | 'or';
  js: string;
  extended: string;
  doubt?: string;
}

/** Thrown with advice on a token that cannot be read. */
class Unreadable extends Error {}

const same = (kind: Part['kind'], text: string): Part => ({ kind, js: text, extended: text });

function plain(character: string): Part {
  // A digit is given by its code, or it would lengthen a backreference before it.
  const js = literalPattern(character).replace(/\d/, '\\x3$&');
  return { kind: 'atom', js, extended: character.replace(/[\\^$.*+?()[{|]/, '\\$&') };
}

function memberOf(member: string): string {
  const [, mark, name = member] = /^\[([:.=])(.*)\1\]$/su.exec(member) ?? [];
  const members = mark === ':' ? POSIX_CLASSES.get(name) : [...name].length === 1 && name.replace(/[\\\]^]/, '\\$&');
  if (members) return mark && members === '-' ? '\\-' : members;
  throw new Unreadable(`holds ${member}, which is no class: try digit, alpha, alnum, upper, lower or space`);
}

/** Whether a hyphen here joins a class, or the end of another range. */
function isBadRange(members: readonly string[], at: number): boolean {
  const [from, to] = [members[at - 1], members[at + 1]];
  if (members[at] !== '-' || from === undefined || to === undefined) return false;
  return [from, to].some((end) => /^\[[:=]/.test(end)) || (at > 2 && members[at - 2] === '-');
}

function readBrackets(typed: string, tool: Tool): Part {
  if (/^\[:\w+:\]$/.test(typed)) throw new Unreadable(`goes inside brackets of its own: write [${typed}]`);
  const extended = tool.startsWith('sed') ? typed.replace(/\\./gs, (pair) => SED_CONTROLS.get(pair) ?? pair) : typed;
  const opening = extended.startsWith('[^') ? '[^' : '[';
  const members = extended.slice(opening.length).match(MEMBER) ?? [];
  if (members.pop() !== ']' || members.length === 0) throw new Unreadable('is never closed: add ]');
  if (members.some((member, at) => member === '[' && /^[:.=]$/.test(members[at + 1] ?? ''))) {
    throw new Unreadable('starts a name such as [:alpha:] that is never closed');
  }
  if (members.some((_, at) => isBadRange(members, at)))
    throw new Unreadable('has a - that makes no range: put a real one last');
  const js = `${opening}${members.map(memberOf).join('')}]`;
  const shorthand = /(?<!\\)\\[dwsDWStnr]/.exec(extended)?.[0];
  const doubt = shorthand && `holds ${shorthand}, which in brackets is only a backslash and a letter to ${tool}`;
  return { kind: 'atom', js, extended, doubt };
}

function readEscape(token: string, tool: Tool): Part {
  const character = token.slice(1);
  const anchor = ANCHORS.get(token);
  if (anchor) return { kind: 'anchor', js: anchor, extended: token };
  if (/[wWsS1-9]/.test(character)) return same('atom', token);
  const control = tool.startsWith('sed') && SED_CONTROLS.get(token);
  if (control || !/[a-z\d]/i.test(character)) return plain(control || character);
  const instead = INSTEAD.get(token);
  const doubt = `is not known to ${tool}${instead ? `: write ${instead}` : `, which reads it as "${character}"`}`;
  return { ...plain(character), doubt };
}

const isRepeatable = (part?: Part): boolean => ['atom', 'close', 'repeat'].includes(part?.kind ?? '');

function readRepeat(token: string, before: Part | undefined, tool: Tool): Part {
  if (!before || !isRepeatable(before)) throw new Unreadable('has nothing to repeat');
  if (tool === 'sed' && before.kind === 'repeat' && /^[*{]/.test(token)) throw new Unreadable('follows another repeat');
  if (token === '{}') throw new Unreadable('needs a number');
  const isLazy = token === '?' && before.kind === 'repeat';
  const doubt = isLazy ? `makes nothing lazy in ${tool}: repeat a class such as [^,] instead` : undefined;
  return { ...same('repeat', token.replace('{,', '{0,')), doubt };
}

/** Without -E these are plain, and special only after a backslash. */
function asExtended(token: string): string {
  if (/^[(){}|+?]$/.test(token)) return `\\${token}`;
  if (token === '\\{') throw new Unreadable('starts a count, such as \\{2,4\\}: a real one needs no backslash');
  return /^\\[({|)+?]/.test(token) ? token.replaceAll('\\', '') : token;
}

function readToken(typed: string, before: Part | undefined, after: string, tool: Tool): Part {
  const isBasic = !tool.endsWith('-E');
  const token = isBasic ? asExtended(typed) : typed;
  const startsBranch = !before || before.kind === 'open' || before.kind === 'or';
  const isPlainWithoutE =
    (token === '^' && !startsBranch) ||
    (token === '$' && !['', '\\)', '\\|'].includes(after)) ||
    (token === '*' && (startsBranch || before.extended === '^'));
  if (tool === 'grep' && token === '$' && /^[)|]$/.test(after)) {
    throw new Unreadable(`stands before a real ${after}, where GNU grep is erratic: for a real one, type \\$`);
  }
  if (isBasic && isPlainWithoutE) return plain(token);
  if (token === '\\') throw new Unreadable('needs a character after it: for a real one, type \\\\');
  if (token === '\n') throw new Unreadable('is a line break, which ends a pattern there');
  if (token === '{' && (tool === 'sed -E' || !isRepeatable(before))) {
    throw new Unreadable('starts no count: for a real one, type \\{');
  }
  if (token.startsWith('[')) return readBrackets(token, tool);
  if (token.startsWith('\\')) return readEscape(token, tool);
  if (/^[*+?]|^\{.*\}/.test(token)) return readRepeat(token, before, tool);
  const kinds: Record<string, Part['kind']> = {
    '^': 'anchor',
    $: 'anchor',
    '(': 'open',
    ')': 'close',
    '|': 'or',
    '.': 'atom',
  };
  const kind = kinds[token];
  return kind ? same(kind, token) : plain(token);
}

type Placed = Part & { index: number };

/** Where the thing that ends these parts begins, with its repeats. */
function startOfLast(parts: readonly Placed[]): number {
  let depth = 0;
  return parts.findLastIndex(({ kind }) => {
    depth += Number(kind === 'close') - Number(kind === 'open');
    return depth === 0 && kind !== 'repeat';
  });
}

/** The tools let a repeat follow a repeat, where JavaScript needs a group round the first. */
function groupLast(parts: Placed[], index: number): void {
  const start = startOfLast(parts);
  parts.splice(start, 0, { kind: 'open', js: '(?:', extended: '', index: parts[start]?.index ?? 0 });
  parts.push({ kind: 'close', js: ')', extended: '', index });
}

/** The groups that the tools let a reference after these parts name: closed, and not in another branch. */
function groupsInReach(parts: readonly Part[]): number[] {
  type Level = { own: number; inBranch: number[]; inOtherBranches: number[] };
  const outer: Level[] = [];
  let level: Level = { own: 0, inBranch: [], inOtherBranches: [] };
  let count = 0;
  for (const { extended } of parts) {
    if (extended === '|') level.inOtherBranches.push(...level.inBranch.splice(0));
    if (extended === '(') {
      outer.push(level);
      level = { own: ++count, inBranch: [], inOtherBranches: [] };
    }
    const parent = extended === ')' && outer.pop();
    if (!parent) continue;
    parent.inBranch.push(level.own, ...level.inBranch, ...level.inOtherBranches);
    level = parent;
  }
  return [...outer, level].flatMap(({ inBranch }) => inBranch);
}

/** Rewrites a pattern of grep or sed in the game's syntax, or says why it cannot be read. */
export function translatePattern(typed: string, tool: Tool): ToolTranslation | Problem {
  const about = (subject: string, index: number, advice: string): Problem => ({
    problem: `The ${subject} at ${index + 1} ${advice}`,
    index,
  });
  const [upToCode, code] = (tool.startsWith('sed') && SED_CODE.exec(typed)) || [];
  if (upToCode && code) {
    return about(code, typed.indexOf(code), 'is a character code, which is not read here: type the character');
  }
  const tokens = Array.from(typed.matchAll(tool.endsWith('-E') ? EXTENDED_TOKEN : BASIC_TOKEN));
  const parts: Placed[] = [];
  const doubts: Problem[] = [];
  for (const [at, { 0: token, index }] of tokens.entries()) {
    if (tool.endsWith('-E') && typed.startsWith('(?', index)) {
      return about('(?', index, `is not known to ${tool}, which has plain groups only`);
    }
    try {
      const part = readToken(token, parts.at(-1), tokens[at + 1]?.[0] ?? '', tool);
      if (/^\\\d$/.test(part.js) && !groupsInReach(parts).includes(Number(token[1])))
        throw new Unreadable('names no group that ends before it, on its side of a |');
      if (part.kind === 'repeat' && parts.at(-1)?.kind === 'repeat') groupLast(parts, index);
      parts.push({ ...part, index });
      if (part.doubt) doubts.push(about(token, index, part.doubt));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return about(token === '\n' ? 'character' : token, index, error.message);
    }
  }
  return {
    pattern: parts.map(({ js }) => js).join(''),
    origins: parts.flatMap(({ js, index }) => Array<number>(js.length).fill(index)),
    extended: parts.map(({ extended }) => extended).join(''),
    doubts,
  };
}

/** Outside this game \v is a vertical tab, and \c starts a control character. */
export function translateJavaScript(typed: string): Translation {
  const parts = Array.from(typed.matchAll(/\\c[A-Za-z]|\\.|./gs), ({ 0: token, index }) => {
    if (token === '\\c') return { js: '\\\\c', index };
    const code = token === '\\v' ? 0x0b : token.length === 3 ? token.charCodeAt(2) % 32 : undefined;
    return { js: code === undefined ? token : `\\x${code.toString(16).padStart(2, '0')}`, index };
  });
  return {
    pattern: parts.map(({ js }) => js).join(''),
    origins: parts.flatMap(({ js, index }) => Array<number>(js.length).fill(index)),
  };
}

/** A problem of a translated pattern, placed in what was typed. */
export function placedAsTyped({ problem, index }: Problem, { origins }: Translation): Problem {
  const typedAt = origins[index] ?? 0;
  return { index: typedAt, problem: problem.replace(/ at \d+ /, ` at ${typedAt + 1} `) };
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
