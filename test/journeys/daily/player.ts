import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { library } from '../../../src/storage/library.ts';
import { riddleShown } from '../../support/riddles.ts';

export const noon = (day) => new Date(2026, 2, day, 12).getTime();

function profilePath({ saves }) {
  const name = readdirSync(saves).find((file) => file.endsWith('.profile.json'));
  return join(saves, name);
}

export const storedProfile = (game) => JSON.parse(readFileSync(profilePath(game), 'utf8'));

const suspendedStop = (game) => storedProfile(game).suspended.daily.snapshot.stop;

export async function skipStops(game, count) {
  for (let stop = 0; stop < count; stop++) await game.press('f8', 'enter');
}

/** Takes the day's own task, where a newcomer is offered a gentler one. */
export async function startStop(game) {
  await game.enter();
  if (game.screen().includes('New to this?')) await game.enter();
}

/** The screen between stops takes no keys until the player has paused. */
const pause = (game) => game.wait(1000);

export async function solveRiddle(game) {
  await game.enter(riddleShown(game).answer);
  await pause(game);
}

export async function solveRegex(game) {
  const { par, replacement } = suspendedStop(game).origin;
  await game.enter(replacement === undefined ? par : `${par}\t${replacement}`);
  await game.sees('Last stop: Caret Cross');
  await pause(game);
}

export async function finishChain(game) {
  const used = new Set();
  for (let turn = 0; turn < 40 && !game.screen().includes('Last stop: Long Link'); turn++) {
    const letter = /Your turn.*begin with (\w)/.exec(game.screen())?.[1].toLowerCase();
    const isFresh = (word) => word.startsWith(letter) && word.length > 8 && !used.has(word);
    const word = letter && library.wordList('familiar').find(isFresh);
    used.add(word);
    await (word ? game.enter(word) : game.wait(3000));
  }
  await pause(game);
}

export function passageShown(game) {
  const lines = game.screen().split('\n');
  const below = lines.slice(lines.findIndex((line) => line.includes('─ Passage')) + 1);
  const inside = below.slice(
    0,
    below.findIndex((line) => line.startsWith('└')),
  );
  return inside.flatMap((line) => line.slice(1, -1).trim() || []).join(' ');
}

export async function runRace(game, wpm) {
  const text = passageShown(game);
  await game.press('enter');
  await game.typeQuickly(text.slice(0, -1));
  await game.wait((text.length / 5 / wpm) * 60_000);
  await game.type(text.slice(-1));
}
