import { seededRandom } from '../../src/common/random.ts';
import { LIST_NAMES } from '../../src/games/chain/choices.ts';
import { computerTurn } from '../../src/games/chain/computer.ts';
import { loadLexicon } from '../../src/games/chain/lists.ts';
import { startChain } from '../../src/games/chain/rules.ts';
import { DEFAULT_PREFERENCES } from '../../src/games/chain/setup.ts';
import { LINK_SIDES } from '../../src/games/chain/spelling.ts';
import { answersGiven, type ChainState, LEVELS, type SeatKind } from '../../src/games/chain/state.ts';
import { library } from '../../src/storage/library.ts';
import { casualGame, turnsTaken } from '../games/chain/casual-player.ts';
import { atLeast, atMost, type Figure, percentile, round } from './figure.ts';

const GAMES = 200;
const CERTAIN = { ...DEFAULT_PREFERENCES, chance: 100 };

const seatsOf = (...kinds: SeatKind[]) => kinds.map((kind) => ({ name: kind, kind }));

function slowestChoice(): Figure {
  const lexicon = loadLexicon('words', 'en', library);
  const times: number[] = [];
  for (const level of LEVELS) {
    for (const letters of [1, 2, 3]) {
      for (const from of LINK_SIDES) {
        for (const opponent of ['auto', 'computer'] as const) {
          const random = seededRandom(`${level}${letters}${from}${opponent}`);
          let state = startChain({ ...CERTAIN, level, letters, from }, seatsOf('computer', opponent), lexicon, random);
          for (let turn = 0; turn < 40 && !state.outcome; turn++) {
            const start = performance.now();
            state = computerTurn(state, lexicon);
            times.push(performance.now() - start);
          }
        }
      }
    }
  }
  return {
    what: `slowest of ${times.length} moves on words, over every level and link`,
    measured: `${round(Math.max(...times))} ms`,
  };
}

function hardAgainstEasy(): Figure {
  const lexicon = loadLexicon('countries', 'en', library);
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const hardSeat = game % 2;
    let state = startChain(CERTAIN, seatsOf('computer', 'computer'), lexicon, seededRandom(`duel ${game}`));
    while (!state.outcome) state = computerTurn(state, lexicon, state.turn === hardSeat ? 'hard' : 'easy');
    if (state.outcome.winners.includes(hardSeat)) wins++;
  }
  return atLeast(`Hard beats Easy on countries at chance 100, of ${GAMES} games`, (100 * wins) / GAMES, 80, '%');
}

function between(what: string, value: number, low: number, high: number, unit: string): Figure {
  return {
    what,
    measured: `${round(value)}${unit}`,
    target: `${low} to ${high}${unit}`,
    met: value >= low && value <= high,
  };
}

/** The modelled casual player against the default computer. */
function casualFigures(list: string): Figure[] {
  const lexicon = loadLexicon(list, 'en', library);
  const [easy, normal, hard] = LEVELS.map((level) =>
    Array.from({ length: GAMES }, (_, game) => casualGame(lexicon, level, `${level} ${game}`)),
  );
  const share = (games: ChainState[], test: (game: ChainState) => boolean) =>
    (100 * games.filter(test).length) / games.length;
  const wins = (games: ChainState[]) => share(games, ({ outcome }) => outcome?.winners.includes(0) ?? false);
  const answers = normal.map((game) => answersGiven(game, 0));
  return [
    atLeast(`${list}: a casual player beats Easy, of ${GAMES} games`, wins(easy), 75.1, '%'),
    between(`${list}: beats Normal`, wins(normal), 35, 65, '%'),
    atMost(`${list}: beats Hard`, wins(hard), 14.9, '%'),
    between(`${list}: median answers on Normal`, percentile(answers, 0.5), 10, 30, ''),
    atMost(
      `${list}: games over within three turns, at all levels`,
      share([...easy, ...normal, ...hard], (game) => turnsTaken(game) <= 3),
      1.99,
      '%',
    ),
  ];
}

export default async function (): Promise<Figure[]> {
  return [slowestChoice(), hardAgainstEasy(), ...LIST_NAMES.flatMap(casualFigures)];
}
