import { seededRandom } from '../../../src/common/random.ts';
import { computerTurn } from '../../../src/games/chain/computer.ts';
import { loadLexicon } from '../../../src/games/chain/lists.ts';
import { startChain } from '../../../src/games/chain/rules.ts';
import { DEFAULT_PREFERENCES } from '../../../src/games/chain/setup.ts';
import { library } from '../../../src/storage/library.ts';

// Run in a process of its own by the benchmark, so that nothing is warm. Prints milliseconds as JSON.

const seats = (['computer', 'human'] as const).map((kind) => ({ name: kind, kind }));
const started = performance.now();
const lexicon = loadLexicon('words', 'en', library);
// More words begin with s than with any other letter.
const state = startChain(
  { ...DEFAULT_PREFERENCES, level: 'hard', chance: 100 },
  seats,
  lexicon,
  seededRandom('cold'),
  'express',
);
const loaded = performance.now();
computerTurn(state, lexicon);
console.log(JSON.stringify({ load: loaded - started, move: performance.now() - loaded }));
