import { PROGRAMS, type Program } from './programs.ts';
import { type Token, tokensOf } from './words.ts';

/** One program's part of a command line. */
interface Call {
  words: string[];
  /** The file that `<` or a leading `cat` feeds it. */
  input?: string;
  /** Each as its operator and its file. */
  redirects: string[][];
  /** The operator that joins it to the next call. */
  joint?: string;
}

/** Drops a leading `./`, and a `/` after a folder. The course's files have a dot in their names; its folders do not. */
const tidyPath = (path: string): string =>
  path.replace(/^\.\/(?=.)/, '').replace(/(?<=(?:^|\/)(?:[^./]+|\.\.?))\/$/, '');

function callsOf(tokens: readonly Token[]): Call[] {
  const calls: Call[] = [];
  let call: Call = { words: [], redirects: [] };
  const rest = [...tokens];
  for (let token = rest.shift(); token; token = rest.shift()) {
    const { text, isOperator } = token;
    const [name, file, ...more] = call.words;
    if (!isOperator) call.words.push(text);
    else if (text === '<') call.input = tidyPath(rest.shift()?.text ?? '');
    else if (text.includes('>')) call.redirects.push([text, tidyPath(rest.shift()?.text ?? '')]);
    else if (text === '|' && name === 'cat' && file && more.length + call.redirects.length === 0)
      call = { words: [], redirects: [], input: tidyPath(file) };
    else {
      calls.push(text === ';' ? call : { ...call, joint: text });
      call = { words: [], redirects: [] };
    }
  }
  return call.words.length + call.redirects.length > 0 ? [...calls, call] : calls;
}

/** `-rn`, `-n -r` and `--reverse -n` give the same options, as do `-n3`, `-n 3` and `-3`. */
function optionsAndOperands({ valued, spellings = {} }: Program, words: readonly string[]): [string[], string[]] {
  if (valued === undefined) return [[], [...words]];
  const options: string[] = [];
  const operands: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const spelled = valued.includes('n') ? word.replace(/^-(?=\d+$)/, '-n') : word;
    const [, given, tail = ''] = /^(--[\w-]+)(?:=(.+))?$/.exec(spelled) ?? /^(-[^-])(.*)$/.exec(spelled) ?? [];
    const option = given && (spellings[given] ?? given);
    if (!option) operands.push(word);
    else if (valued.includes(option.slice(1))) options.push(`${option} ${tail || rest.shift()}`);
    else {
      options.push(option);
      if (tail) rest.unshift(`-${tail}`);
    }
  }
  return [options.sort(), operands];
}

function plainOperands(name: string, operands: string[]): string[] {
  const [first = '', ...others] = operands;
  if (name === 'echo') return [operands.join(' ')];
  if (name === 'awk') return [first.replace(/\s|;(?=\s*\})/g, ''), ...others];
  if (name === 'find' && first.startsWith('-')) return ['.', ...operands];
  return name === 'ls' && operands.length === 0 ? ['.'] : operands;
}

function plainCall({ words, input, redirects, joint }: Call): unknown {
  const nameLength = words[0] === 'git' ? 2 : 1;
  const name = words.slice(0, nameLength).join(' ');
  const program = PROGRAMS.get(name) ?? {};
  const { pathsFrom = Number.POSITIVE_INFINITY, isFilter } = program;
  const [options, given] = optionsAndOperands(program, words.slice(nameLength));
  const editsInPlace = name === 'sed' && options.includes('-i');
  const readsAsFile = isFilter && !editsInPlace && input !== undefined && given.length === pathsFrom;
  const operands = plainOperands(name, readsAsFile ? [...given, input] : given);
  const tidied = operands.map((operand, index) => (index >= pathsFrom ? tidyPath(operand) : operand));
  return [name, options, tidied, readsAsFile ? undefined : input, redirects, joint];
}

/** Equal for lines that differ only in spacing, quoting or the spelling of options. Nothing, if a quote is left open. */
export function meaningOf(line: string): string | undefined {
  const tokens = tokensOf(line);
  return tokens && JSON.stringify(callsOf(tokens).map(plainCall));
}
