import type { GameEntry } from '../core/game.ts';
import type { Command } from './command.ts';

export function gameCommand({ id, aliases, blurb, flags }: GameEntry): Command {
  return {
    usage: id,
    aliases,
    describe: blurb,
    flags,
    run(args, { play, globals }) {
      const options = { ...args, seed: globals.seed };
      const page = Object.entries(flags).find(([name, flag]) => flag.page && args[name] !== undefined)?.[1].page;
      return play([page ? { type: 'visit', game: id, page, options } : { type: 'play', game: id, options }]);
    },
  };
}
