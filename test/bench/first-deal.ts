// Bundled and run in a fresh process by puzzles.bench.ts: prints the milliseconds that its first deal takes.
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../src/common/random.ts';
import { dealPuzzle } from '../../src/games/regex/challenge.ts';

const [difficulty, seed = ''] = process.argv.slice(2);
const words = readFileSync(0, 'utf8').split('\n');
const start = performance.now();
dealPuzzle({ difficulty: Number(difficulty) }, words, seededRandom(seed));
console.log(performance.now() - start);
