import { type Invocation, isInstalled, type ProgramResult } from './program.ts';
import { oneLine } from './text.ts';

type Role = 'speaking' | 'recognising';

/** Splits at spaces outside quotes. A backslash is ordinary, as Windows paths are full of them. */
export function splitCommand(command: string): string[] | undefined {
  const quoted = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(command.replace(quoted, ''))) return undefined;
  const parts = command.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return parts.map((part) => part.replace(quoted, '$1$2'));
}

/** Placeholders are filled after splitting, and never in the program's name, so a value stays inside its argument. */
export function fillCommand(command: string, values: Record<string, string>): Invocation {
  const [program = '', ...args] = splitCommand(command) ?? [];
  const fill = (whole: string, name: string): string => values[name] ?? whole;
  return { program, args: args.map((arg) => arg.replace(/\{(word|lang|file)\}/g, fill)) };
}

export function programName(command: string): string {
  return oneLine(fillCommand(command, {}).program.split(/[\\/]/).at(-1) ?? '', 20);
}

/** Why a player's command cannot be started, if it cannot. */
export function commandProblem(role: Role, command: string): string | undefined {
  const parts = splitCommand(command);
  if (!parts) return `The ${role} command has an unclosed quote. See Options.`;
  if (!isInstalled(parts[0] ?? '')) return `Cannot find the ${role} command "${programName(command)}". See Options.`;
  return undefined;
}

export function failure(program: string, { end, stderr }: ProgramResult): string {
  if (end === 'timed-out') return `${program} took too long and was stopped.`;
  if (end === 'missing') return `${program} could not be started.`;
  const reason = oneLine(stderr.trim().split('\n').at(-1) ?? '', 76);
  return reason ? oneLine(`${program} failed: ${reason}`, 76) : `${program} failed without saying why.`;
}
