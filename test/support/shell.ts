import { scratchFile } from './files.ts';
import { play } from './play.ts';

export const FISH = {
  title: 'Fish on Monday',
  task: 'Count the lines of logs/mon.log that mention fish.',
  files: { 'logs/mon.log': 'fish van\ncoal\nmore fish\n' },
  hidden: [{ 'logs/mon.log': 'fish\nfish\nmilk\nfish\n' }],
  answer: 'grep -c fish logs/mon.log',
  hint: ['grep finds lines.', 'One of its options counts them.'],
};

/** Adds to a game in this process what a player of the shell does. */
export function atShell(game) {
  const terminal = () => game.app().navigator.top.state.terminal;
  const isBusy = () => {
    const { worlds, line } = terminal() ?? {};
    return worlds && !game.app().navigator.top.state.isBroken && (worlds.length === 0 || (line && !line.question));
  };
  /** Waits in real time for the worker. */
  async function idle() {
    for (const deadline = Date.now() + 60_000; isBusy(); await game.wait(0)) {
      if (Date.now() > deadline) throw new Error(`The shell never answered:\n${game.screen()}`);
      await new Promise((resolve) => setTimeout(resolve, 3));
    }
    await game.wait(0);
  }
  return {
    ...game,
    idle,
    /** Types each line, and waits for it to end or to ask something. */
    async run(...lines) {
      for (const line of lines.flatMap((each) => each.split('\n'))) {
        await idle();
        await game.paste(line);
        await game.press('enter');
      }
      await idle();
    },
    /** The terminal's rows, without the box. */
    rows: () =>
      game
        .screen()
        .split('\n')
        .map((row) => row.replace(/^│ | *│$/g, '').trimEnd()),
  };
}

export async function shell(args = [], options = {}) {
  const game = atShell(await play(['shell', '--player', 'Ada', ...args], options));
  await game.idle();
  return game;
}

export const packOf = (...tasks) => ['--pack', scratchFile('week.json', tasks)];
