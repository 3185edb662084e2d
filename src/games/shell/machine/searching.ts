// grep, sed, awk, find and xargs are just-bash's. These mend what it would get wrong in silence, or refuse it.
import { baseName, isFolder } from '../world.ts';
import { type Call, type Command, cannot, linesOf, Refusal, textOf } from './call.ts';

/** Its regexes are RE2's, which read some escapes otherwise than the real tools. */
function asLibraryReads(pattern: string): string {
  return pattern.replace(/\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\(.)/g, (whole, escaped = '') => {
    if (/[1-9]/.test(escaped)) throw cannot(`refer back to a group inside a pattern, as ${whole} does`);
    if (/[dD]/.test(escaped)) return escaped;
    return /[<>]/.test(escaped) ? '\\b' : whole;
  });
}

function matchesName(pattern: string, name: string): boolean {
  const source = pattern.replace(/[\\^$.+(){}|]/g, '\\$&').replace(/\*+/g, '.*');
  return new RegExp(`^${source.replaceAll('?', '.').replaceAll('[!', '[^')}$`).test(baseName(name));
}

/** The readable files that grep is to search. */
function filesToSearch(call: Call, names: readonly string[], isDeep: boolean): string[] {
  const found: string[] = [];
  const add = (name: string): void => {
    if (name === '-' || call.attempt(name, () => call.files.read(call.path(name)), 2)) found.push(name);
  };
  for (const name of names) {
    if (isDeep && isFolder(call.peek(name))) call.walk(name, (each, { bytes }) => bytes !== undefined && add(each), 2);
    else add(name);
  }
  return found;
}

const grep: Command = async (call) => {
  const { names, has, values, spelt } = call.options(call.args.map((arg) => arg.replace(/^-(?=\d+$)/, '-C')));
  const given = has('ef') ? [...values('e'), ...(has('f') ? call.lines(values('f'), 2) : [])] : names.splice(0, 1);
  if (given.length === 0 && !has('f')) throw new Refusal('what shall it look for? Usage: grep PATTERN FILE', 2);
  const patterns = given
    .flatMap((text) => text.split('\n'))
    .flatMap((each) => ['-e', has('FP') ? each : asLibraryReads(each)]);
  const args = [...spelt('ivwxcnolLqABCmEFP'), ...patterns];
  const isDeep = has('rR');
  if (names.length === 0 && !isDeep) return call.pass(args, true);
  const files = filesToSearch(call, names.length > 0 ? names : ['.'], isDeep)
    .map((name) => (names.length > 0 ? name : name.slice('./'.length)))
    .filter((name) => values('include').length === 0 || values('include').some((each) => matchesName(each, name)))
    .filter((name) => !values('exclude').some((each) => matchesName(each, name)));
  const showsNames = has('H') || (!has('h') && (names.length > 1 || (isDeep && isFolder(call.peek(names[0] ?? '.')))));
  const hadFault = call.status !== 0;
  if (has('s')) call.stderr = '';
  const isBinary = (name: string): boolean => !has('aclLq') && call.peek(name)?.bytes?.includes('\0') === true;
  // Apart, only where it must be: each call compiles the pattern again.
  const groups = has('ABC') || files.some(isBinary) ? files.map((name) => [name]) : [files];
  let hasMatch = false;
  for (const group of groups) {
    const [name = ''] = group;
    // A second file makes it print names.
    const result = await call.library([...args, ...(showsNames ? [] : ['-h']), '--', ...group, '/dev/null']);
    if (result.exitCode > 1) return call.take(result);
    const lines = linesOf(result.stdout);
    if (has('L') || (has('c') && !has('lq'))) lines.pop();
    if (lines.length > 0 && isBinary(name)) call.stderr += `grep: ${name}: binary file matches\n`;
    else if (lines.length > 0) call.print(...(has('ABC') && call.stdout !== '' ? ['--'] : []), lines.join('\n'));
    hasMatch ||= result.exitCode === 0;
  }
  call.status = hadFault && !(hasMatch && has('q')) ? 2 : Number(!hasMatch);
};

/** An `s` command or an address, at the start of a command: what comes first, the mark, the pattern and the rest. */
const SED_PART =
  /((?:^|[;{\n,/])[\s\d,$!]*)(?:s([^\w\s\\])((?:\\.|(?!\2).)*)(?:\2((?:\\.|(?!\2).)*)(\2?))?|\/((?:\\.|[^/])*)(?=\/))/g;

const sed: Command = async (call) => {
  const copyEnding = call.args.map((arg) => /^(?:-i|--in-place=)(.+)/.exec(arg)?.[1]).find(Boolean);
  const { names, has, values, spelt } = call.options(call.args.map((arg) => arg.replace(/^(-i|--in-place=).+/, '-i')));
  const patterns: string[] = [];
  const mended = (
    _: string,
    before: string,
    mark?: string,
    pattern?: string,
    text = '',
    end = '',
    address = '',
  ): string => {
    if (mark !== undefined && end === '') throw new Refusal("unterminated `s' command");
    if (/^(\\.|[^\\])*?\\[ULul]/.test(text)) throw cannot('change case with \\U or \\L. tr does that');
    const read = asLibraryReads(pattern ?? address);
    patterns.push(read);
    return mark === undefined ? `${before}/${read}` : `${before}s${mark}${read}${mark}${text}${mark}`;
  };
  const scripts = (has('e') ? values('e') : names.splice(0, 1)).map((script) => script.replace(SED_PART, mended));
  if (scripts.length === 0) throw new Refusal('what shall it do? Usage: sed SCRIPT FILE');
  if (has('i') && names.length === 0) throw new Refusal('no input files');
  // It takes a pattern that it cannot read for one that never matches.
  for (const pattern of patterns) {
    const args = [has('Er') ? '-E' : '-s', '-e', pattern, '/dev/null'];
    const tried = await call.context.exec?.('/usr/bin/grep', { cwd: '/', args });
    if (tried?.exitCode === 2) throw new Refusal(`invalid regular expression: ${pattern}`);
  }
  for (const { name, bytes } of has('i') ? call.inputs(names, 2) : []) {
    const [path, mode] = [call.path(name), call.peek(name)?.mode];
    // The real one puts a new file in the old one's place, so it needs the folder's rights and not the file's.
    const replace = (): void => {
      if (copyEnding) call.files.rename(path, path + copyEnding);
      else call.files.remove(path);
      call.files.write(path, bytes);
    };
    if (!call.attempt(`couldn't edit ${name}`, replace, 4)) continue;
    await call.pass([...spelt('inEr'), ...scripts.flatMap((script) => ['-e', script]), name]);
    call.files.alter(path, { mode });
  }
  if (!has('i'))
    await call.pass([...spelt('nEr'), ...scripts.flatMap((script) => ['-e', script]), ...names], names.length === 0);
};

const awk: Command = (call) => {
  const { names, values, spelt } = call.options(call.args, true);
  const [program, ...files] = names;
  if (program === undefined) throw new Refusal("what shall it do? Usage: awk 'PROGRAM' FILE", 2);
  if (files.some((name) => /^\w+=/.test(name))) throw cannot('set a variable after the program. Use -v before it');
  // It ignores -v for its own variables, and takes a bare `length` for a variable.
  const own = values('v').flatMap(
    (setting) => /^(O?[FR]S)=(.*)$/s.exec(setting)?.slice(1, 3).join('="').concat('";') ?? [],
  );
  const mended = program.replace(/"(?:\\.|[^"])*"|\/(?:\\.|[^/ ])+\/|\blength\b(?!\s*\()/g, (part) =>
    part === 'length' ? 'length($0)' : part,
  );
  const start = own.length > 0 ? `BEGIN {${own.join('')}}\n` : '';
  return call.pass(
    [...spelt('Fv'), start + mended, ...files],
    files.length === 0 && !/^\s*BEGIN\s*\{[^{}]*\}\s*$/.test(program),
  );
};

const SIZE_UNITS: Record<string, number> = { c: 1, '': 512, b: 512, k: 1024, M: 2 ** 20, G: 2 ** 30 };

/** The real find rounds a size up to whole units before it compares. */
function sizeTests(size: string): string[] {
  const [, sign, count, letter = ''] = /^([-+]?)(\d+)([cbkMG]?)$/.exec(size) ?? [];
  if (count === undefined) throw new Refusal(`invalid argument \`${size}' to \`-size'`);
  const unit = SIZE_UNITS[letter] ?? 1;
  const atMost = (units: number): string[] => ['-size', `-${Math.max(0, units * unit + 1)}c`];
  if (sign === '-') return atMost(Number(count) - 1);
  return sign === '+'
    ? ['!', ...atMost(Number(count))]
    : ['(', ...atMost(Number(count)), '!', ...atMost(Number(count) - 1), ')'];
}

const RIGHT_TESTS: Record<string, string> = { '-readable': '-400', '-writable': '-200', '-executable': '-100' };
/** Stands for a `{}` inside a longer argument, which just-bash would leave as it is. */
const FOUND = '\ue020';

const find: Command = async (call) => {
  const rest = [...call.args];
  const args: string[] = [];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const end = rest.findIndex((each, index) => each === ';' || (each === '+' && rest[index - 1] === '{}'));
    if (arg === '-size') args.push(...sizeTests(rest.shift() ?? ''));
    else if (Object.hasOwn(RIGHT_TESTS, arg)) args.push('-perm', RIGHT_TESTS[arg] ?? '');
    else if (arg !== '-exec') args.push(arg);
    else if (end < 0) throw new Refusal("missing argument to `-exec'");
    else {
      const command = rest.splice(0, end + 1);
      if (rest.some((each) => each !== ')')) throw cannot('go on after -exec. Put it last, or use xargs');
      const each = ['/usr/bin/__found', '{}', ...command.map((word) => word.replaceAll('{}', FOUND))];
      args.push(arg, ...(command.at(-1) === ';' ? each : command));
    }
  }
  await call.pass(args);
};

const found: Command = async (call) => {
  const [name = '', ...words] = call.args;
  const [program = '', ...args] = words.map((word) => word.replaceAll(FOUND, () => name));
  const result = await call.context.exec?.('command', { cwd: call.context.cwd, args: [program, ...args] });
  if (result) call.take({ ...result, exitCode: 0 });
};

const xargs: Command = (call) => {
  const { names, has, spelt } = call.options(call.args, true);
  if (!has('0d') && /["'\\]/.test(textOf(call.stdin))) throw cannot("read quotes in its input. Use -d '\\n', or -0");
  return call.pass([...spelt('nI0drt'), ...names], true);
};

export const SEARCHING_COMMANDS: Record<string, Command> = { grep, sed, awk, find, __found: found, xargs };
