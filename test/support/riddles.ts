import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRiddles as loadBuiltIn } from '../../src/games/riddles/riddle.ts';
import { library } from '../../src/storage/library.ts';

export const FIVE_RIDDLES = join(import.meta.dirname, '../fixtures/five-riddles.json');
export const fiveRiddles = JSON.parse(readFileSync(FIVE_RIDDLES, 'utf8'));
export const builtInRiddles = loadBuiltIn(library);

export function riddleShown(game) {
  const screen = game.screen();
  const shown = [...fiveRiddles, ...builtInRiddles].find(
    ({ name }) => screen.includes(`│ ${name}  `) || screen.includes(`| ${name}  `),
  );
  if (!shown) throw new Error(`No riddle is on screen:\n${game.screen()}`);
  return shown;
}

/** Answers the riddle on screen, and goes on. */
export async function solveRiddle(game) {
  await game.enter(riddleShown(game).answer);
  await game.press('enter');
}

/** Plays a game on Hard to its end, solving the first `count` riddles. */
export async function finishHardGame(game, count) {
  for (let index = 0; index < 5; index++) {
    if (index < count) await solveRiddle(game);
    else await game.press('enter', 'enter');
  }
}
