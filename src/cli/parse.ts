import { resolve } from 'node:path';
import yargs, { type Argv, type Options } from 'yargs';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../common/errors.ts';
import type { Flag } from '../core/flags.ts';
import { type Arguments, type Command, commandName, GLOBAL_FLAGS, type Globals } from './command.ts';
import { withCompletion } from './completion.ts';
import { helpText } from './help.ts';
import { namesOf } from './usage.ts';

export type Invocation =
  | { command: Command; args: Arguments; files: string[]; globals: Globals }
  /** Help or the version. */
  | { output: string };

type Flags = Readonly<Record<string, Flag>>;

const SEE_HELP = 'See riddle-express --help.';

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
  if (flag.type === 'boolean') return { type: 'boolean' };
  // Numbers are read as text too, so that "1e3" or "abc" is refused by name instead of becoming 1000 or NaN.
  return { type: 'string', requiresArg: true, ...(flag.type === 'choice' && { choices: flag.choices }) };
}

function declareArguments(parser: Argv, { positionals = {}, flags = {}, takesFiles }: Command): Argv {
  // yargs keeps only the last of a list of positionals when it keeps only the last of a repeated flag.
  if (takesFiles) parser.strict(false).strictOptions();
  else for (const name of Object.keys(positionals)) parser.positional(name, { type: 'string' });
  for (const [name, flag] of Object.entries(flags)) parser.option(name, yargsOption(flag));
  return parser;
}

function checkedValue(name: string, flag: Flag, given: unknown): Arguments[string] {
  const value = typeof given === 'string' ? given.replace(NOT_A_FLAG, '') : given;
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

/** Throws an InputError for wrong usage. */
export async function parseCommandLine(argv: readonly string[], listed: readonly Command[]): Promise<Invocation> {
  const commands = withCompletion(listed);
  let chosen: { command: Command; given: Record<string, unknown> } | undefined;
  const parser = yargs()
    .scriptName('riddle-express')
    .detectLocale(false)
    .parserConfiguration({
      'duplicate-arguments-array': false,
      'camel-case-expansion': false,
      'dot-notation': false,
      'parse-numbers': false,
      'parse-positional-numbers': false,
    })
    .strict()
    .version(manifest.version)
    .alias('help', 'h')
    .showHelpOnFail(false);
  for (const [name, flag] of Object.entries(GLOBAL_FLAGS)) parser.option(name, yargsOption(flag));
  // Declaring a command is slow, and one that the command line does not name cannot be chosen.
  const isPossible = (names: string[]): boolean => names.length === 0 || names.some((name) => argv.includes(name));
  for (const command of commands.filter((each) => isPossible(namesOf(each)))) {
    parser.command(
      [command.takesFiles ? commandName(command) : command.usage, ...(command.aliases ?? [])],
      false,
      (inner) => declareArguments(inner, command),
      (given) => {
        chosen = { command, given };
      },
    );
  }

  const parsed = await new Promise<{ _: unknown[]; version?: unknown }>((succeed, fail) => {
    parser.parse(markValues(argv), {}, (error, given) => {
      if (error) fail(new InputError(`${error.message.replace(/\s*\n\s*/g, ' ')}\n${SEE_HELP}`));
      else succeed(given);
    });
  });
  if (!chosen) return { output: parsed.version ? manifest.version : helpText(commands, `${parsed._[0]}`) };
  const { command, given } = chosen;
  const args = valuesOf({ ...command.positionals, ...command.flags }, given);
  const files = (given._ as unknown[]).slice(1).map((file) => `${file}`.replace(NOT_A_FLAG, ''));
  return { command, args, files, globals: valuesOf(GLOBAL_FLAGS, given) };
}
