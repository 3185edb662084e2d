import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pause } from '../support/pty.ts';
import { atLeast, atMost, type Figure, percentile, round } from './figure.ts';
import { type Run, timeBareNode, weighBareNode, withGame } from './station/run.ts';
import { copyOf, savesWith } from './station/saves.ts';

const KEYS = 500;
const TRAIN_SECONDS = 8;
/** Longer than any gap within one frame, and shorter than the gap between two. */
const FRAME_GAP_MS = 20;

const median = (values: number[]): number => percentile(values, 0.5);

/** The median of `measure`, in bare Node starts. The two take turns, so that a busy spell falls on both. */
async function inBareStarts(rounds: number, measure: () => Promise<number>): Promise<{ ms: number; ratio: number }> {
  const [bare, measured]: number[][] = [[], []];
  for (let count = 0; count < rounds; count++) {
    bare.push(await timeBareNode());
    measured.push(await measure());
  }
  return { ms: median(measured), ratio: median(measured) / median(bare) };
}

async function reachMenu(game: Run): Promise<void> {
  await game.sees('Press any key');
  game.type(' ');
  await game.sees('Departures');
}

async function atTheMenu(game: Run): Promise<Figure[]> {
  await reachMenu(game);
  await pause(200);
  game.chunks.length = 0;
  await pause(TRAIN_SECONDS * 1000);
  const frames: number[] = [];
  for (const [index, { at, text }] of game.chunks.entries()) {
    if (at - (game.chunks[index - 1]?.at ?? 0) > FRAME_GAP_MS) frames.push(0);
    frames[frames.length - 1] += Buffer.byteLength(text);
  }
  const mean = frames.reduce((total, bytes) => total + bytes) / frames.length;
  const weight = game.residentKb();
  const memory = `memory after ${TRAIN_SECONDS} s at the menu (${round(weight / 1024)} MB)`;
  return [
    atMost(memory, weight / (await weighBareNode()), 1.5, ' x bare Node'),
    atLeast('the train, frames a second', frames.length / TRAIN_SECONDS, 10, ''),
    atMost(`the train, mean frame (the largest is ${Math.max(...frames)})`, mean, 600, ' bytes'),
  ];
}

async function atRest(game: Run): Promise<Figure> {
  await game.sees('1 of 5');
  await pause(300);
  const before = game.reader.raw.length;
  await pause(2000);
  return atMost('a riddle at rest, written in 2 s', game.reader.raw.length - before, 0, ' bytes');
}

async function typing(game: Run, whose: string): Promise<Figure> {
  await game.sees('1 of 5');
  const times: number[] = [];
  while (times.length < KEYS) {
    // None of these letters occurs in an escape sequence, so each is the key's own echo.
    for (const letter of 'wxyzjkvwxy') {
      times.push(await game.answers(letter, letter));
      await pause(4);
    }
    await game.answers('\x7f'.repeat(10), ' ');
    await pause(10);
  }
  return atMost(`key to paint, p99, ${whose} (median ${round(median(times))} ms)`, percentile(times, 0.99), 8, ' ms');
}

function openingScores(rounds: number, saves: string): Promise<{ ms: number; ratio: number }> {
  return inBareStarts(rounds, () =>
    withGame([], saves, async (game) => {
      await reachMenu(game);
      return game.answers('s', 'Selected');
    }),
  );
}

export default async function (): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  try {
    const [fresh, large] = [savesWith(folder, 0), savesWith(folder, 10_000)];
    // Fills the bytecode cache, as any earlier start would have.
    await withGame([], fresh, (game) => reachMenu(game).then(() => pause(1500)));
    const figures = [
      ...(await withGame([], fresh, atTheMenu)),
      await withGame(['riddles'], copyOf(fresh), atRest),
      await withGame(['riddles'], copyOf(fresh), (game) => typing(game, 'a new player')),
      await withGame(['riddles'], copyOf(large), (game) => typing(game, '10,000 results')),
    ];
    const scores = await openingScores(11, large);
    const tenfold = await openingScores(3, savesWith(folder, 100_000));
    return [
      ...figures,
      atMost(`opening Scores, 10,000 results (${round(scores.ms)} ms)`, scores.ratio, 3, ' x bare Node'),
      atMost(`opening Scores, 100,000 results (${round(tenfold.ms)} ms)`, tenfold.ms / scores.ms, 10, ' x 10,000'),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
