import { distance } from 'fastest-levenshtein';
import { InputError } from '../common/errors.ts';
import { sameName } from '../common/names.ts';
import { type Arguments, type Command, commandName, type Tools } from './command.ts';

function nearestCommand(word: string, commands: readonly Command[]): string | undefined {
  const sorted = (text: string): string => [...text].sort().join('');
  return commands
    .flatMap((command) => [commandName(command), ...(command.aliases ?? [])])
    .filter((name) => name.length > 2)
    .sort((one, other) => distance(word, one) - distance(word, other))
    .find((name) => {
      // Two changes turn a short command into too many real names, unless they only swap its letters.
      const allowed = name.length > 5 || sorted(name) === sorted(word) ? 2 : 1;
      return distance(word, name) <= allowed;
    });
}

export async function openStation(
  args: Arguments,
  { store, play, globals }: Tools,
  commands: readonly Command[],
): Promise<void> {
  const name = args.name as string | undefined;
  if (name === undefined) return play([]);
  if (globals.player !== undefined && !sameName(globals.player, name)) {
    throw new InputError(
      `"${name}" is not a command, and --player already names the player.\nSee riddle-express --help.`,
    );
  }
  const meant = name === name.toLowerCase() && globals.player === undefined && nearestCommand(name, commands);
  if (meant && !(await store.findByName(name))) {
    throw new InputError(
      `There is no command "${name}": did you mean "${meant}"?\nTo play under that name, use --player "${name}".`,
    );
  }
  return play([], name);
}
