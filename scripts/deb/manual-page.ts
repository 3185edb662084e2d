import manifest from '../../package.json' with { type: 'json' };
import { COMMON_FLAGS, type Command, PROGRAM, spellingsOf } from '../../src/cli/command.ts';
import { capitalised } from '../../src/common/text.ts';
import type { Flag } from '../../src/core/flags.ts';

/** A term and its explanation. */
type Definition = [term: string, meaning: string];

const KEYS: Definition[] = [
  ['Enter', 'Submit or confirm'],
  ['Esc', 'Go back, keeping a game in progress for later'],
  ['F1, Ctrl-G', 'The rules and keys of the current screen'],
  ['Ctrl-C', 'Save and quit'],
];

const ENVIRONMENT: Definition[] = [
  ['RIDDLE_EXPRESS_SAVES', 'The saves folder, unless --saves names one'],
  ['NO_COLOR', 'Turns colour off'],
];

const FILES: Definition[] = [
  [`~/.local/share/${PROGRAM}/`, 'Players, results and suspended games (under XDG_DATA_HOME, if that is set)'],
  [`/usr/share/doc/${PROGRAM}/`, 'The full manual'],
];

const EXIT_STATUS: Definition[] = [
  ['0', 'Done'],
  ['1', 'A failure not listed here'],
  ['2', 'Wrong usage, a bad input file or no terminal'],
];

/** `check <file>` becomes `check FILE`. */
function synopsis({ usage }: Command): string {
  return usage
    .replace('$0 ', '')
    .replace(/[<[].*/, (names) => names.toUpperCase().replace(/[<>]/g, '').replace('..', '...'));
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

function flagDefinitions(flags: Readonly<Record<string, Flag>>): Definition[] {
  return Object.entries(flags).map(([name, flag]) => [
    spellingsOf(name, flag).join(', ') + placeholder(name, flag),
    flag.describe.replace(new RegExp(`^--no-${name} (.*)`), (_, meaning: string) => capitalised(meaning)),
  ]);
}

/** A command's own arguments, then its own flags. */
function commandDefinitions({ positionals = {}, flags = {} }: Command): Definition[] {
  return [
    ...Object.entries(positionals).map(([name, { describe }]): Definition => [name.toUpperCase(), describe]),
    ...flagDefinitions(flags),
  ];
}

function description({ describe, aliases = [] }: Command): string {
  return aliases.length > 0 ? `${describe} Also: ${aliases.join(', ')}.` : describe;
}

function escaped(text: string): string {
  const special = (character: string): string =>
    `\\[u${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}]`;
  return text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/[^ -~]/g, special)
    .replace(/^[.']/, '\\&$&');
}

function list(definitions: readonly Definition[]): string[] {
  return definitions.flatMap(([term, meaning]) => ['.TP', `\\fB${escaped(term)}\\fR`, escaped(meaning)]);
}

function commandSection(command: Command): string[] {
  const heading = escaped(`${PROGRAM} ${synopsis(command)}`);
  return [`.SS "${heading}"`, escaped(description(command)), ...list(commandDefinitions(command))];
}

/** The page for section 6, in roff. `date` is YYYY-MM-DD. */
export function manualPage(commands: readonly Command[], date: string): string {
  const program = escaped(PROGRAM);
  const lines = [
    `.TH ${program.toUpperCase()} 6 ${date} "Riddle Express ${manifest.version}" Games`,
    '.nh',
    '.ad l',
    '.SH NAME',
    `${program} \\- ${escaped(manifest.description)}`,
    '.SH SYNOPSIS',
    `\\fB${program}\\fR [\\fINAME\\fR] [\\fIOPTIONS\\fR]`,
    '.br',
    `\\fB${program}\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]`,
    '.SH DESCRIPTION',
    "With no command it opens the menu. A game's command goes straight into play, or resumes that game if it was suspended.",
    '.SH COMMANDS',
    ...commands.flatMap(commandSection),
    ...Object.entries({
      OPTIONS: flagDefinitions(COMMON_FLAGS),
      KEYS,
      ENVIRONMENT,
      FILES,
      'EXIT STATUS': EXIT_STATUS,
    }).flatMap(([heading, definitions]) => [`.SH ${heading}`, ...list(definitions)]),
  ];
  return `${lines.join('\n')}\n`;
}
