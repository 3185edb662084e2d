// just-bash's find does the looking. Its actions, and its xargs, would each go wrong in silence.
import { linesOf } from '../output.ts';
import { bytesOfText, type Call, type Command, CommandError, cannot, textOf } from './call.ts';

const SIZE_UNITS: Record<string, number> = { c: 1, '': 512, b: 512, k: 1024, M: 2 ** 20, G: 2 ** 30 };

/** The real find rounds a size up to whole units before it compares. */
function sizeTests(size: string): string[] {
  const [, sign, count, letter = ''] = /^([-+]?)(\d+)([cbkMG]?)$/.exec(size) ?? [];
  if (count === undefined) throw new CommandError(`invalid argument \`${size}' to \`-size'`);
  const atMost = (units: number): string[] => ['-size', `-${Math.max(0, units * (SIZE_UNITS[letter] ?? 1) + 1)}c`];
  const [notOver, under] = [atMost(Number(count)), atMost(Number(count) - 1)];
  return sign === '-' ? under : sign === '+' ? ['!', ...notOver] : ['(', ...notOver, '!', ...under, ')'];
}

const RIGHT_TESTS = new Map(Object.entries({ '-readable': '-400', '-writable': '-200', '-executable': '-100' }));
const TAKES_VALUE = /^-(i?name|i?path|type|newer|mtime|perm|m(in|ax)depth)$/;
const PLAIN_WORD = /^(-(empty|prune|not|o|or|a|and)$|[^-])/;
const ACTION = /^-(print0?|delete|exec)$/;

/** Takes the folders and tests off the front of `words`. */
function testsIn(call: Call, words: string[]): string[] {
  const tests: string[] = [];
  while (words.length > 0 && !ACTION.test(words[0] ?? '')) {
    const word = words.shift() ?? '';
    if (word === '-newer') call.files.entry(call.path(words[0] ?? ''));
    if (word === '-size') tests.push(...sizeTests(words.shift() ?? ''));
    else if (RIGHT_TESTS.has(word)) tests.push('-perm', `${RIGHT_TESTS.get(word)}`);
    else if (TAKES_VALUE.test(word)) tests.push(word, ...words.splice(0, 1));
    else if (PLAIN_WORD.test(word)) tests.push(word);
    else throw new CommandError(`no option ${word} here. man find lists those that work`);
  }
  return tests;
}

/** Each with its words, as in `-exec rm {} ;`. */
function actionsIn(words: string[]): string[][] {
  if (words.length === 0) return [];
  if (!ACTION.test(words[0] ?? '')) throw cannot('go on after an action. Put the tests first');
  const endsCommand = (word: string, index: number): boolean =>
    word === ';' || (word === '+' && words[index - 1] === '{}');
  const end = words[0] === '-exec' ? words.findIndex(endsCommand) : 0;
  if (end < 0) throw new CommandError("missing argument to `-exec'");
  return [words.slice(0, end + 1), ...actionsIn(words.slice(end + 1))];
}

/** Returns whether the next action is to follow. `-exec … +` only adds the name to its words. */
async function act(call: Call, action: string[], name: string, gathered: string[]): Promise<boolean> {
  const [word, ...command] = action;
  const remove = (): unknown => name === '.' || call.files.remove(call.path(name));
  if (word === '-delete') return call.attempt(`cannot delete '${name}'`, remove);
  if (command.pop() === ';') return (await call.run(command.map((each) => each.split('{}').join(name)))) === 0;
  if (word === '-exec') gathered.push(name);
  else call.stdout += bytesOfText(name + (word === '-print' ? '\n' : '\0'));
  return true;
}

export const find: Command = async (call) => {
  const words = [...call.args];
  const tests = testsIn(call, words);
  if (words.length === 0) return call.pass(tests);
  const actions = actionsIn(words).map((action) => ({ action, gathered: [] as string[] }));
  const deletes = words.includes('-delete');
  const result = await call.library([...tests, '-print0']);
  const found = result.stdout.split('\0').filter(Boolean);
  call.take({ ...result, stdout: '' });
  // What is inside a folder must be deleted before it.
  for (const name of deletes ? found.reverse() : found) {
    for (const { action, gathered } of actions) if (!(await act(call, action, name, gathered))) break;
  }
  for (const { action, gathered } of actions.filter((each) => each.gathered.length > 0)) {
    if ((await call.run([...action.slice(1, -2), ...gathered])) !== 0) call.status = 1;
  }
  // That may have emptied more folders.
  if (deletes && tests.includes('-empty') && found.some((name) => !call.peek(name)) && call.peek(tests[0] ?? ''))
    await find(call);
};

export const xargs: Command = async (call) => {
  const { names, has, value } = call.options(call.args, true);
  const [command, text, mark] = [names.length > 0 ? names : ['echo'], textOf(call.input()), value('I')];
  const separator = has('0') ? '\0' : value('d')?.replace('\\n', '\n').replace('\\t', '\t');
  if (!separator && /["'\\]/.test(text)) throw cannot("read quotes in its input. Use -d '\\n', or -0");
  const byBlanks = mark === undefined ? text.split(/\s+/) : linesOf(text).map((line) => line.trimStart());
  const items = (separator ? text.split(separator) : byBlanks).filter(Boolean);
  const size = mark === undefined ? Number(value('n') ?? Math.max(1, items.length)) : 1;
  if (!(size >= 1)) throw new CommandError(`invalid number "${value('n')}" for -n option`);
  const runsAnyway = items.length === 0 && !has('rI');
  for (let at = 0; at < (runsAnyway ? 1 : items.length); at += size) {
    const some = items.slice(at, at + size);
    const words = mark === undefined ? [...command, ...some] : command.map((each) => each.split(mark).join(some[0]));
    if (has('t')) call.stderr += `${words.join(' ')}\n`;
    const status = await call.run(words);
    if (status !== 0) call.status = status >= 126 ? status : 123;
    if (status >= 126) return;
  }
};
