import { scratchFile } from '../../support/files.ts';
import { play } from '../../support/play.ts';

export async function raceOn(text, { name = 'text.txt', flags = [], ...options } = {}) {
  const game = await play(['race', '--text', scratchFile(name, text), ...flags], options);
  await game.enter();
  return game;
}

export async function typeAt(game, text, msPerKey = 200) {
  for (const key of text) {
    await game.wait(msPerKey);
    await game.type(key);
  }
}

/** Types in bursts at an even 120 words per minute, where the time of each key does not matter. */
export async function typeInBursts(game, text) {
  for (const [piece] of text.matchAll(/.{1,20}/gs)) {
    await game.wait(piece.length * 100);
    await game.type(piece);
  }
}

/** The text in the box with this label, as one line. */
export function textIn(game, label) {
  const lines = game.reader.lines();
  const top = lines.findIndex((line) => /^[┌+]/.test(line) && line.includes(` ${label} `));
  const bottom = lines.findIndex((line, index) => index > top && /^[└+]/.test(line));
  return lines
    .slice(top + 1, bottom)
    .map((line) => line.slice(1, -1).trim())
    .filter(Boolean)
    .join(' ');
}
