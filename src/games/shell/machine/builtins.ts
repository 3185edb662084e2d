// Commands that deal with the shell itself, and those that `rewrite.ts` puts into a script.
import { singleQuoted } from '../../../common/text.ts';
import { ORDER_MARK } from '../output.ts';
import { isFolder } from '../world.ts';
import { bytesOfText, type Call, type Command, cannot } from './call.ts';
import { FileError, FROM, READ, RUN, WRITE, whyNot } from './files.ts';
import { AFTER_MARK, BY_PATH } from './rewrite.ts';

/** just-bash's own show variables that were never exported. */
const printenv: Command = (call) => {
  const exported = Object.entries(call.context.exportedEnv ?? {}).filter(([name]) => !name.startsWith('__'));
  if (call.args.length === 0) return call.print(...exported.map(([name, value]) => `${name}=${value}`));
  if (call.name === 'env') throw cannot('run a command with env. NAME=VALUE COMMAND does the same');
  const values = call.args.flatMap((wanted) => exported.flatMap(([name, value]) => (name === wanted ? value : [])));
  call.print(...values);
  call.status = Number(values.length < call.args.length);
};

/** just-bash's own prints an alias that holds a quote in a form that cannot be read back. */
const alias: Command = async (call) => {
  const all = [...call.context.env.keys()].flatMap((key) => /^BASH_ALIAS_(.+)/.exec(key)?.[1] ?? []).sort();
  for (const name of call.args.length > 0 ? call.args : all) {
    if (all.includes(name))
      call.print(`alias ${name}=${singleQuoted(call.context.env.get(`BASH_ALIAS_${name}`) ?? '')}`);
    else await call.pass([name]);
  }
};

async function runScript(call: Call, args: string[]): Promise<void> {
  if (args.length === 0 && call.wiring.keys) throw cannot('open another shell inside it. bash FILE runs a script');
  if (/^-(?!c$)/.test(args[0] ?? ''))
    throw cannot(`give ${call.name} the option ${args[0]}. Put set ${args[0]} in the script`);
  if (
    args[0] !== undefined &&
    args[0] !== '-c' &&
    !call.attempt(args[0], () => call.files.read(call.path(`${args[0]}`)))
  ) {
    call.status = call.peek(args[0]) ? 126 : 127;
    return;
  }
  const { session } = call;
  const outer = session.wiring;
  session.wiring = { ...call.wiring, direct: call.wiring.screen };
  try {
    await call.pass(args);
  } finally {
    session.wiring = outer;
  }
}

/** Checks what just-bash does not, before a file is run by its path. */
const runFile: Command = (call) => {
  const [, name = ''] = call.args;
  try {
    const path = call.path(name);
    call.files.read(path);
    if (!call.files.may(call.files.locate(path), RUN)) throw new FileError('EACCES', name);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    call.stderr = `bash: ${name}: ${error.reason}\n`;
    call.status = error.code === 'ENOENT' ? 127 : 126;
    return;
  }
  const program = /^#!\s*(?:\S*\/env\s+)?(\S+)/.exec(call.files.read(call.path(name)))?.[1] ?? 'bash';
  if (/^(\/usr)?(\/bin\/)?(ba)?sh$/.test(program)) return runScript(call, call.args.slice(1));
  call.stderr = `bash: ${name}: cannot execute: there is no ${program} here to run it\n`;
  call.status = 127;
  return undefined;
};

/** Gives `cd` its folder. just-bash would go into one that is shut, so it is then given a name that does not exist. */
const mayEnter: Command = (call) => {
  const names = call.args.filter((arg) => !/^-(-|[LP])$/.test(arg));
  const [name = call.context.env.get('HOME') ?? '.'] = names;
  const reason = whyNot(() => call.files.locate(`${call.path(name)}/any`));
  const fault = names.length > 1 ? 'too many arguments' : reason === 'Permission denied' && reason;
  if (fault) call.files.refusals.push(fault);
  call.print(fault ? names.join(' ') + FROM : name);
};

/** Gives `read` a line from the keyboard. */
const typedLine: Command = (call) => {
  const prompt = call.args.find((_, index) => /^-\w*p$/.test(call.args[index - 1] ?? '')) ?? '';
  call.print(call.session.ask({ kind: 'line', prompt }) ?? '');
};

/** Given a wildcard that ends in `/` as it was typed, and then all that it matches without the `/`. */
const folders: Command = (call) => {
  const [typed = '', ...matches] = call.args;
  const names = matches.filter((name) => isFolder(call.peek(name))).map((name) => `${name}/`);
  call.print(...(names.length > 0 ? names : [typed]));
};

const RIGHTS = new Map(Object.entries({ '-r': READ, '-w': WRITE, '-x': RUN }));

/** just-bash's `test` takes an empty text for 0, says nothing of other words, and thinks that all files are the player's. */
const test: Command = async (call) => {
  const { args, files } = call;
  const isCompared = (index: number): boolean =>
    args.length > 3 && [args[index - 1], args[index + 1]].some((arg) => /^-(eq|ne|[lg][te])$/.test(arg ?? ''));
  const stray = args.find((arg, index) => index > 0 && isCompared(index) && !/^\s*[-+]?\d+\s*$/.test(arg));
  if (stray !== undefined)
    return call.take({ stdout: '', stderr: `bash: ${args[0]}: ${stray}: integer expression expected\n`, exitCode: 2 });
  const withRights = args.map((arg, index) => {
    const right = RIGHTS.get(args[index - 1] ?? '');
    return right && call.peek(arg) && !files.may(files.locate(call.path(arg)), right) ? '' : arg;
  });
  call.status = await call.run(withRights);
};

export const BUILTIN_COMMANDS: Record<string, Command> = {
  alias,
  env: printenv,
  printenv,
  bash: (call) => (call.args[0] === BY_PATH ? runFile(call) : runScript(call, call.args)),
  sh: (call) => runScript(call, call.args),
  __enter: mayEnter,
  __line: typedLine,
  __folders: folders,
  __test: test,
  __mark(call) {
    if (call.session.question) {
      call.context.env.set(AFTER_MARK, 'exit');
      return;
    }
    call.stdout = bytesOfText(ORDER_MARK);
    call.stderr = ORDER_MARK;
    call.status = Number(call.context.env.get('?') ?? 0);
  },
  __status(call) {
    call.status = Number(call.args[0]);
  },
};
