import { seededRandom } from '../../../src/common/random.ts';
import { computerTurn } from '../../../src/games/chain/computer.ts';
import type { Lexicon } from '../../../src/games/chain/lexicon.ts';
import { lexiconOf } from '../../../src/games/chain/lists.ts';
import { playWord, startChain } from '../../../src/games/chain/rules.ts';
import { DEFAULT_PREFERENCES } from '../../../src/games/chain/setup.ts';
import type { AskedRules, ChainState, SeatKind } from '../../../src/games/chain/state.ts';

export const listOf = (words: string) => lexiconOf(words.split(' '), 'test.txt', 'en');

type Setup = Partial<AskedRules> & { players?: SeatKind[]; first?: string; seed?: string };

export function start(lexicon: Lexicon, { players = ['human', 'human'], first, seed = 'test', ...rules }: Setup = {}) {
  const seats = players.map((kind, index) => ({ name: `${kind} ${index}`, kind }));
  return startChain({ ...DEFAULT_PREFERENCES, chance: 100, ...rules }, seats, lexicon, seededRandom(seed), first);
}

export const play = (state: ChainState, lexicon: Lexicon, ...words: string[]) =>
  words.reduce((now, word) => playWord(now, lexicon, word).state, state);

export function playOut(first: ChainState, lexicon: Lexicon) {
  let state = first;
  for (let turn = 0; turn < 1000 && !state.outcome; turn++) state = computerTurn(state, lexicon);
  return state;
}
