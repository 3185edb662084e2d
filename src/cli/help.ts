import { wrap } from '../common/text.ts';
import type { Command } from './command.ts';
import {
  COMMON_FLAGS,
  commandDefinitions,
  type Definition,
  description,
  flagDefinitions,
  namesOf,
  PROGRAM,
  synopsis,
} from './usage.ts';

const WIDTH = 79;
const MEANING_COLUMN = 24;

/** A term too long for its column takes a line of its own. */
function definitionLines([term, meaning]: Definition): string[] {
  const lines = wrap(meaning, WIDTH - MEANING_COLUMN).map((line) => ' '.repeat(MEANING_COLUMN) + line);
  const start = `  ${term}  `;
  if (start.length > MEANING_COLUMN) return [...wrap(term, WIDTH - 2).map((line) => `  ${line}`), ...lines];
  return lines.map((line, index) => (index === 0 ? start + line.slice(start.length) : line));
}

function section(heading: string, definitions: readonly Definition[]): string[] {
  return definitions.length > 0 ? ['', `${heading}:`, ...definitions.flatMap(definitionLines)] : [];
}

/** The help of the command called `name`, or else of the whole program. */
export function helpText(commands: readonly Command[], name: string): string {
  const command = commands.find((candidate) => namesOf(candidate).includes(name));
  const commonOptions = section('Everywhere', flagDefinitions(COMMON_FLAGS));
  if (command) {
    return [
      `Usage: ${PROGRAM} ${synopsis(command)} [OPTIONS]`,
      '',
      ...wrap(description(command), WIDTH),
      ...section('Options', commandDefinitions(command)),
      ...commonOptions,
    ].join('\n');
  }
  const named = commands.filter((each) => namesOf(each).length > 0);
  return [
    `Usage: ${PROGRAM} [NAME] [OPTIONS]    the menu; NAME is who is playing`,
    `       ${PROGRAM} COMMAND [OPTIONS]   straight to a game or a tool`,
    ...section(
      'Commands',
      named.map((each) => [synopsis(each), description(each)]),
    ),
    ...commonOptions,
  ].join('\n');
}
