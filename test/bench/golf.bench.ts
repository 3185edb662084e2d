import { seededRandom } from '../../src/common/random.ts';
import { golf } from '../../src/games/regex/golf/solver.ts';
import { library } from '../../src/storage/library.ts';
import { atLeast, atMost, type Figure, round } from './figure.ts';
import { greedyCover } from './greedy-cover.ts';

const RUNS = [
  { size: 10, lists: 8, seconds: 2 },
  { size: 35, lists: 10, seconds: 10 },
  { size: 100, lists: 3, seconds: 10 },
];

export default async function (): Promise<Figure[]> {
  const everyName = library.wordList('names').map((name) => name.toLowerCase());
  const names = [...new Set(everyName)].filter((name) => /^[a-z]+$/.test(name));
  const figures: Figure[] = [];
  let wrong = 0;
  let overrun = 0;
  for (const { size, lists, seconds } of RUNS) {
    let solverLength = 0;
    let greedyLength = 0;
    for (let list = 0; list < lists; list++) {
      const drawn = seededRandom(`golf ${size} ${list}`).shuffle(names);
      const [match, skip] = [drawn.slice(0, size), drawn.slice(size, 2 * size)];
      const deadline = performance.now() + seconds * 1000;
      const answer = golf(match, skip, { shouldStop: () => performance.now() >= deadline });
      overrun = Math.max(overrun, performance.now() - deadline);
      const regex = new RegExp(answer);
      if (!match.every((name) => regex.test(name)) || skip.some((name) => regex.test(name))) wrong++;
      solverLength += answer.length;
      greedyLength += greedyCover(match, skip).length;
    }
    const lengths = `${round(solverLength / lists)} against ${round(greedyLength / lists)} characters`;
    const what = `Shorter than greedy, ${lists} lists of ${size} names a side, ${seconds} s each (${lengths})`;
    const margin = 100 * (1 - solverLength / greedyLength);
    figures.push(size === 35 ? atLeast(what, margin, 15, '%') : { what, measured: `${round(margin)}%` });
  }
  return [
    ...figures,
    atMost('Wrong answers', wrong, 0, ''),
    atMost('Longest overrun of the time given', overrun, 250, ' ms'),
  ];
}
