// sed and awk are just-bash's. These mend what it would get wrong in silence, or refuse it.
import { type Command, CommandError, cannot, outputOf } from './call.ts';
import { BRACKETS, regexOf, regexSource, swapEscapes } from './patterns.ts';

const upTo = (mark: string): string => `(?:${BRACKETS.source}|\\\\.|(?!${mark}).)*`;
const ADDRESS = `(?:\\d+(?:~\\d+)?|\\+\\d+|\\$|/${upTo('/')}/I?)`;
const SED_ADDRESS = new RegExp(`/(${upTo('/')})/`, 'gs');
const SED_COMMAND = new RegExp(
  `[\\s;]*(?<address>${ADDRESS}(?:\\s*,\\s*${ADDRESS})?)?[ \\t]*(?<not>!?)[ \\t]*(?:${[
    `s(?<mark>[^\\\\\\n])(?<pattern>${upTo('\\k<mark>')})\\k<mark>(?<text>(?:\\\\.|(?!\\k<mark>).)*)\\k<mark>(?<flags>[^;}\\n]*)`,
    '(?<adds>[aic])[ \\t]*(?:\\\\\\n?)?(?<added>(?:\\\\.|[^\\n])+)',
    '(?<other>y(?<yMark>.).*?\\k<yMark>.*?\\k<yMark>|[#r][^\\n]*|[:btT][^;\\n]*|[{}]|[dDgGhHnNpPqQx=](?=\\s*(?:[;}\\n]|$)))',
  ].join('|')})`,
  'sy',
);

function sedPattern(pattern: string, isExtended: boolean): string {
  // just-bash cannot look behind, but beside a letter any edge of a word will do.
  const plain = pattern.replace(/\\<(?=\w)|(?<=\w)\\>|\\./gs, (token) =>
    /\\[<>]/.test(token) && /\\<\w|\w\\>/.test(pattern) ? '\\b' : token.replace('\\n', '\n').replace('\\t', '\t'),
  );
  const source = regexSource(plain, isExtended);
  if (/\\[1-9]/.test(source)) throw cannot('refer back to a group inside a pattern of sed');
  if (source.includes('(?<')) throw cannot('use \\< or \\> there. \\b is either edge of a word');
  regexOf(source);
  return source;
}

function substitution(
  { mark, pattern = '', text = '', flags = '' }: Record<string, string>,
  isExtended: boolean,
): string {
  const source = sedPattern(pattern, isExtended);
  const groups = (regexOf(`${source}|`).exec('')?.length ?? 1) - 1;
  if (!/^[\sgpiI\d]*$/.test(flags)) throw new CommandError("unknown option to `s'");
  if (flags.includes('g') && /\d/.test(flags)) throw cannot('use g together with a number');
  if (flags.includes('g') && text !== '' && /^[^^].*[*?}]/.test(source) && regexOf(source).test('')) {
    throw cannot('use g with a pattern that can match nothing. Leave off the g, or ask for at least one');
  }
  const replacement = text.replace(/\\.|\//gs, (token) => {
    if (/\\[ULul]/.test(token)) throw cannot('change case with \\U or \\L. tr does that');
    if (source !== '' && Number(token[1]) > groups)
      throw new CommandError(`invalid reference ${token} on \`s' command's RHS`);
    return token.endsWith('/') ? '\\/' : token === `\\${mark}` && mark !== '&' ? `${mark}` : token;
  });
  return `s/${swapEscapes(source)}/${replacement}/${flags.replace(/\s/g, '')}`;
}

/** The same script in the forms that just-bash reads rightly, a command to a line. It ignores -E in an address. */
function sedScript(script: string, isExtended: boolean): string {
  const commands: string[] = [];
  for (let at = 0; /[^\s;]/.test(script.slice(at)); at = SED_COMMAND.lastIndex) {
    SED_COMMAND.lastIndex = at;
    const parts = SED_COMMAND.exec(script)?.groups;
    if (!parts) throw new CommandError(`unknown or unfinished command: ${script.slice(at).replace(/^[\s;]*/, '')}`);
    const { address = '', not, adds, added, other } = parts;
    if (/^0(?!~|\s*,\s*\/)/.test(address)) throw new CommandError('invalid usage of line address 0');
    if (adds === 'c' && /^(\d+|\/.*\/)\s*,/.test(address)) throw cannot('use c on a range of lines');
    if (/\/I(\s*,|$)/.test(address)) throw cannot('ignore case in /…/. Write such as /[Cc]at/');
    const lines = address.replace(SED_ADDRESS, (_, pattern) => `/${swapEscapes(sedPattern(pattern, isExtended))}/`);
    commands.push(lines + not + (other ?? (adds ? `${adds}\\\n${added}` : substitution(parts, isExtended))));
  }
  return commands.join('\n');
}

export const sed: Command = async (call) => {
  const copyEnding = call.args.map((arg) => /^(?:-[nEr]*i|--in-place=)(.+)/.exec(arg)?.[1]).find(Boolean);
  const withoutEnding = call.args.map((arg) => arg.replace(/^(-[nEr]*i|--in-place(?==)).+/, '$1'));
  const { names, has, values, spelt } = call.options(withoutEnding);
  const scripts = has('e') ? values('e') : names.splice(0, 1);
  if (scripts.length === 0) throw new CommandError('what shall it do? Usage: sed SCRIPT FILE');
  const args = [...spelt('n'), '-e', sedScript(scripts.join('\n'), has('Er'))];
  if (!has('i')) return call.passText(args, names, 2);
  if (names.length === 0) throw new CommandError('no input files');
  for (const name of call.textFiles(names, 2)) {
    const [path, mode] = [call.path(name), call.peek(name)?.mode];
    const result = await call.library([...args, path]);
    if (result.exitCode !== 0) return call.take(result);
    // The real one puts a new file in the old one's place, so it needs the folder's rights and not the file's.
    const replace = (): void => {
      if (copyEnding) call.files.rename(path, path + copyEnding);
      else call.files.remove(path);
      call.files.write(path, outputOf(result), mode);
    };
    call.attempt(`couldn't edit ${name}`, replace, 4);
  }
};

const AWK_TEXTS = /"(?:\\.|[^"])*"|(?<=(?:^|[(,~!&|{};\n])\s*)\/(?:\\.|[^/])+\//g;
const AWK_NAMES =
  /^(if|while|for|in|print|printf|return|length|substr|index|split|g?sub|gensub|match|sprintf|to(upp|low)er|int|sqrt|exp|log|sin|cos|atan2|s?rand|close|system|else)$/;

/** Refuses what just-bash would run to a wrong end. `code` is the program without its texts and patterns. */
function checkAwk(code: string): void {
  if (/\bRS\b/.test(code)) throw cannot('change RS. tr can turn a mark into line breaks');
  if (/\bprintf?\b[^;}()\n]*>\s*(\$?\w+\s*""|""\s*[$\w])/.test(code)) {
    throw cannot('join up the name of a file after > unless it is in ( )');
  }
  for (const [, name = '', argument] of code.matchAll(/\b([a-z_]\w*)\((?=(\w*))/gi)) {
    if (!AWK_NAMES.test(name) && !code.includes(`function ${name}`))
      throw new CommandError(`function ${name} never defined`, 2);
    if (name === 'length' && argument && new RegExp(`\\b${argument}(\\[|,"")`).test(code)) {
      throw cannot('take the length of an array. Count in a for loop');
    }
  }
}

/** A lone mark stands for itself, where just-bash would take it for a pattern. */
const asSeparator = (mark: string): string => mark.replace(/^[.|*+?$()]$/, '[$&]');

export const awk: Command = (call) => {
  const { names, values, value } = call.options(call.args, true);
  const [program, ...files] = names;
  if (program === undefined) throw new CommandError("what shall it do? Usage: awk 'PROGRAM' FILE", 2);
  if (files.some((name) => /^\w+=/.test(name))) throw cannot('set a variable after the program. Use -v before it');
  // It ignores -v for its own variables.
  const own = values('v').flatMap((setting) => /^(O?[FR]S)=(.*)$/s.exec(setting)?.slice(1).join('="') ?? []);
  const whole = (own.length > 0 ? `BEGIN {${own.join('";')}"}\n` : '') + program;
  if (/[<>]=?\s*"[\d.]+"/.test(program)) throw cannot('compare a number in quotes. Leave the quotes off');
  checkAwk(whole.replace(AWK_TEXTS, '""'));
  for (const text of whole.match(AWK_TEXTS) ?? []) if (text.startsWith('/')) regexSource(text.slice(1, -1), true);
  // It takes a bare `length` for a variable, and does not make an element that is only named.
  const mended = whole
    .replace(new RegExp(`${AWK_TEXTS.source}|\\b(length)\\b(?!\\s*\\()`, 'g'), (part, bare) =>
      bare ? 'length($0)' : part,
    )
    .replace(/(?<=[{;]\s*)\w+\[[^\]]*\](?=\s*[;}])/g, '$&=$&')
    .replace(/(?<=\bFS\s*=\s*"|\bsplit\([^()]*,\s*").(?=")/g, asSeparator);
  const settings = values('v').flatMap((setting) => ['-v', setting]);
  const args = [...settings, '-F', asSeparator(value('F') ?? ' '), mended];
  return /^\s*BEGIN\s*\{[^{}]*\}\s*$/.test(program) ? call.pass(args) : call.passText(args, files, 2);
};
