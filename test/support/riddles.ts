import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const FIVE_RIDDLES = join(import.meta.dirname, '../fixtures/five-riddles.json');
export const fiveRiddles = JSON.parse(readFileSync(FIVE_RIDDLES, 'utf8'));
export const builtInRiddles = JSON.parse(
  readFileSync(join(import.meta.dirname, '../../assets/riddles/riddles.json'), 'utf8'),
);

export function riddleShown(game) {
  const shown = [...fiveRiddles, ...builtInRiddles].find(({ name }) => game.screen().includes(` ${name}  `));
  if (!shown) throw new Error(`No riddle is on screen:\n${game.screen()}`);
  return shown;
}

/** Plays a game on Hard to its end, solving the first `count` riddles. */
export async function finishHardGame(game, count) {
  for (let index = 0; index < 5; index++) {
    if (index < count) await game.enter(riddleShown(game).answer);
    else await game.press('enter', 'enter');
  }
}
