import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { pause } from '../support/pty.ts';
import { atMost, type Figure, median, percentile, round } from './figure.ts';
import { withGame } from './timed-game.ts';

const LINES = [
  'ls -l',
  'grep -c e diary.txt',
  'sort lost.txt | uniq -c | sort -n',
  'find . -name "*.log"',
  'cp crew.txt copy',
  'rm copy',
];
const WARM_UP = 12;
const TIMED = 120;
const STARTS = 15;

export default async function (folder: string): Promise<Figure[]> {
  const saves = (): string => mkdtempSync(join(folder, 'saves-'));

  /** Each line ends by printing a number that is not in what was typed. */
  const lineTimes = (args: string[], lines: string[]): Promise<number[]> =>
    withGame(['shell', ...args], saves(), async (game) => {
      await game.sees(/┌─ ~/);
      const times: number[] = [];
      for (let count = 0; count < WARM_UP + TIMED; count++) {
        // On a cleared screen the number is written whole, where only its changed cells would be.
        game.type(`\x0c\x1b[200~${lines[count % lines.length]}; echo $((${count} + 7000))\x1b[201~`);
        await pause(60);
        times.push(await game.answers('\r', `${count + 7000}`));
      }
      return times.slice(WARM_UP);
    });
  const inTask = await lineTimes(['--chapter', '7', '--task', '1'], LINES);
  const inCase = await lineTimes(
    ['--case', '--level', '3'],
    ['ls depot', 'grep -r T5 . | sort | tail -n 3', 'find depot -size +2k'],
  );

  const [riddles, prompts, ready]: number[][] = [[], [], []];
  for (let count = 0; count < STARTS; count++) {
    riddles.push(await withGame(['riddles'], saves(), async (game) => (await game.writes('Esc')) - game.startedAt));
    await withGame(['shell'], saves(), async (game) => {
      const hasFiles = game.writes('coal-shed');
      prompts.push((await game.writes('Esc')) - game.startedAt);
      ready.push((await hasFiles) - game.startedAt);
    });
  }
  return [
    atMost(
      `Enter to output in a task, at p95 (median ${round(median(inTask))} ms)`,
      percentile(inTask, 0.95),
      50,
      ' ms',
    ),
    atMost(
      `Enter to output in a case, at p95 (median ${round(median(inCase))} ms)`,
      percentile(inCase, 0.95),
      50,
      ' ms',
    ),
    atMost('the first prompt', median(prompts) / median(riddles), 2, ' x the first frame of Riddles'),
    {
      what: 'ready to run a first line',
      measured: `${round(median(ready) / median(riddles))} x the first frame of Riddles`,
    },
  ];
}
