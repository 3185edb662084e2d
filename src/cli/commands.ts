import type { Flag, GameEntry } from '../core/game.ts';
import type { Command } from './command.ts';

const JSON_FLAG: Flag = { type: 'boolean', describe: 'Print JSON' };

function gameCommand({ id, aliases, blurb, flags }: GameEntry): Command {
  return {
    usage: id,
    aliases,
    describe: blurb,
    flags,
    run: (args, { play, globals }) => play([{ type: 'play', game: id, options: { ...args, seed: globals.seed } }]),
  };
}

/** Every command, each loaded only when it is run. The help, completion and the manual page come from this list. */
export function commandsFor(games: readonly GameEntry[]): Command[] {
  const game: Flag = { type: 'choice', choices: games.map(({ id }) => id), describe: 'Which game' };
  const commands: Command[] = [
    {
      usage: '$0 [name]',
      describe: 'The splash, then the menu.',
      positionals: { name: { type: 'string', describe: 'Who is playing' } },
      run: async (args, tools) => (await import('./station.ts')).openStation(args, tools, commands),
    },
    ...games.map(gameCommand),
    {
      usage: 'scores',
      describe: "Print results: every player's, or one with --player.",
      flags: { game, json: JSON_FLAG, csv: { type: 'boolean', describe: 'Print CSV' } },
      run: async (args, tools) => (await import('./scores.ts')).printScores(args, tools),
    },
    {
      usage: 'check <file>',
      describe: 'Validate a content file; --json prints it as the game reads it.',
      positionals: { file: { type: 'string', describe: 'The content file' } },
      flags: { game, json: JSON_FLAG },
      run: async (args, tools) => (await import('./check.ts')).checkFile(args, tools),
    },
  ];
  return commands;
}
