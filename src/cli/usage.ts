import { capitalised } from '../common/text.ts';
import type { Flag } from '../core/flags.ts';
import { type Command, commandName, GLOBAL_FLAGS } from './command.ts';

export const PROGRAM = 'riddle-express';

/** A term and its explanation, as the help and the manual page list them. */
export type Definition = [term: string, meaning: string];

export const COMMON_FLAGS: Readonly<Record<string, Flag>> = {
  ...GLOBAL_FLAGS,
  help: { type: 'boolean', describe: "This help, or after a command that command's own" },
  version: { type: 'boolean', describe: 'Print the version' },
};

/** A command's name and aliases. The default command has none. */
export function namesOf(command: Command): string[] {
  return [commandName(command), ...(command.aliases ?? [])].filter((name) => name !== '$0');
}

/** `check <file>` becomes `check FILE`. */
export function synopsis({ usage }: Command): string {
  return usage
    .replace('$0 ', '')
    .replace(/[<[].*/, (names) => names.toUpperCase().replace(/[<>]/g, '').replace('..', '...'));
}

/** A flag is listed in its `--no-` form too if its description has that form, and only so if it starts with it. */
export function spellingsOf(name: string, { describe }: Flag): string[] {
  if (describe.startsWith(`--no-${name} `)) return [`--no-${name}`];
  return describe.includes(`--no-${name}`) ? [`--${name}`, `--no-${name}`] : [`--${name}`];
}

const TEXT_PLACEHOLDERS: Readonly<Record<string, string>> = {
  player: 'NAME',
  players: 'LIST',
  saves: 'DIR',
  seconds: 'N',
  first: 'WORD',
  date: 'YYYY-MM-DD',
  bind: 'ADDRESS',
  server: 'HOST:PORT',
};

function placeholder(name: string, flag: Flag): string {
  switch (flag.type) {
    case 'boolean':
      return '';
    case 'string':
      return ` ${TEXT_PLACEHOLDERS[name] ?? 'TEXT'}`;
    case 'integer':
      return ` ${[`${flag.min}-${flag.max}`, ...(flag.names ?? [])].join('|')}`;
    case 'choice':
      return ` ${flag.choices.join('|')}`;
    case 'file':
      return ` ${[...(flag.names ?? []), 'FILE'].join('|')}`;
  }
}

export function flagDefinitions(flags: Readonly<Record<string, Flag>>): Definition[] {
  return Object.entries(flags).map(([name, flag]) => [
    spellingsOf(name, flag).join(', ') + placeholder(name, flag),
    flag.describe.replace(new RegExp(`^--no-${name} (.*)`), (_, meaning: string) => capitalised(meaning)),
  ]);
}

/** A command's own arguments, then its own flags. */
export function commandDefinitions({ positionals = {}, flags = {} }: Command): Definition[] {
  return [
    ...Object.entries(positionals).map(([name, { describe }]): Definition => [name.toUpperCase(), describe]),
    ...flagDefinitions(flags),
  ];
}

export function description({ describe, aliases = [] }: Command): string {
  return aliases.length > 0 ? `${describe} Also: ${aliases.join(', ')}.` : describe;
}
