import { resolve } from 'node:path';
import yargs, { type Argv, type Options } from 'yargs';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../common/errors.ts';
import type { Flag } from '../core/flags.ts';
import { type Arguments, COMMON_FLAGS, type Command, GLOBAL_FLAGS, type Globals, PROGRAM } from './command.ts';
import { withCompletion } from './completion.ts';

type Invocation =
  | { command: Command; args: Arguments; files: string[]; globals: Globals }
  /** Help or the version. */
  | { output: string };

type Flags = Readonly<Record<string, Flag>>;

const HELP_WIDTH = 79;

/** No real argument holds a NUL. */
const NOT_A_FLAG = '\0';

/** yargs would take a regex such as `-?\d` for flags, and gives a command nothing that follows `--`. */
function markValues(argv: readonly string[]): string[] {
  const end = argv.slice(0, -1).indexOf('--');
  return argv.flatMap((word, index) => {
    if (index === end) return [];
    return (end >= 0 && index > end) || /^-[^-\w]/.test(word) ? NOT_A_FLAG + word : word;
  });
}

function yargsOption(flag: Flag): Options {
  const { describe } = flag;
  if (flag.type === 'boolean') return { describe, type: 'boolean' };
  if (flag.type === 'choice') return { describe, requiresArg: true, choices: flag.choices };
  if (flag.type !== 'integer') return { describe, requiresArg: true, type: 'string' };
  // It stays text until it is checked, so that "1e3" or "abc" is refused by name instead of becoming 1000 or NaN.
  const values = [`${flag.min} to ${flag.max}`, ...(flag.names ?? [])];
  return { describe: `${describe} [${values.join(', ')}]`, requiresArg: true };
}

function declareFlags(parser: Argv, flags: Flags): Argv {
  for (const [name, flag] of Object.entries(flags)) parser.option(name, yargsOption(flag));
  return parser;
}

function declareArguments(parser: Argv, { positionals = {}, flags = {} }: Command): Argv {
  for (const [name, { describe }] of Object.entries(positionals)) parser.positional(name, { type: 'string', describe });
  return declareFlags(parser, flags);
}

function checkedValue(name: string, flag: Flag, given: unknown): Arguments[string] {
  // Of a flag that is given twice, the last counts.
  const last = [given].flat().at(-1);
  const value = typeof last === 'string' ? last.replace(NOT_A_FLAG, '') : last;
  if (flag.type === 'boolean') return Boolean(value);
  if (typeof value !== 'string' || (value === '' && name !== 'name')) throw new InputError(`--${name} needs a value.`);
  if (flag.type === 'file') return flag.names?.includes(value) ? value : resolve(value);
  if (flag.type !== 'integer' || flag.names?.includes(value)) return value;
  if (/^\d+$/.test(value) && Number(value) >= flag.min && Number(value) <= flag.max) return Number(value);
  throw new InputError(`--${name} must be a whole number from ${flag.min} to ${flag.max}, not "${value}".`);
}

function valuesOf(flags: Flags, given: Record<string, unknown>): Arguments {
  const present = Object.entries(flags).filter(([name]) => given[name] !== undefined);
  return Object.fromEntries(present.map(([name, flag]) => [name, checkedValue(name, flag, given[name])]));
}

function invocationOf(command: Command, given: Record<string, unknown>): Invocation {
  const { positionals = {}, flags, takesFiles } = command;
  const files = takesFiles ? Object.keys(positionals).flatMap((name) => given[name] ?? []) : [];
  return {
    command,
    args: valuesOf({ ...(!takesFiles && positionals), ...flags }, given),
    files: files.map((file) => `${file}`.replace(NOT_A_FLAG, '')),
    globals: valuesOf(GLOBAL_FLAGS, given),
  };
}

/** Throws an InputError for wrong usage. */
export async function parseCommandLine(argv: readonly string[], commands: readonly Command[]): Promise<Invocation> {
  const parser = declareFlags(yargs(), GLOBAL_FLAGS)
    .scriptName(PROGRAM)
    .detectLocale(false)
    .parserConfiguration({
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .strict()
    .version(manifest.version)
    .alias('help', 'h')
    .group(Object.keys(COMMON_FLAGS), 'Everywhere:')
    .wrap(HELP_WIDTH)
    .showHelpOnFail(false);
  let chosen: { command: Command; given: Record<string, unknown> } | undefined;
  for (const command of withCompletion(commands)) {
    parser.command(
      [command.usage, ...(command.aliases ?? [])],
      command.describe,
      (inner) => declareArguments(inner, command),
      (given) => {
        chosen = { command, given };
      },
    );
  }
  const output = await new Promise<string>((succeed, fail) => {
    parser.parse(markValues(argv), {}, (error, _, text) => {
      if (error) fail(new InputError(`${error.message.replace(/\s*\n\s*/g, ' ')}\nSee ${PROGRAM} --help.`));
      else succeed(text);
    });
  });
  return chosen ? invocationOf(chosen.command, chosen.given) : { output };
}
