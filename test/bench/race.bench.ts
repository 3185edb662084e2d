import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtInPassages } from '../../src/games/race/deal.ts';
import { outcomeOf } from '../../src/games/race/figures.ts';
import { newRun, press } from '../../src/games/race/rules.ts';
import { library } from '../../src/storage/library.ts';
import { badFingerShare, LEARNERS, mostRunsOfOneLesson, takeCourse } from '../games/race/lessons/learners.ts';
import { textIn } from '../games/race/typist.ts';
import { echoTimes } from '../support/echo-times.ts';
import { LAUNCHER, openPty, pause } from '../support/pty.ts';
import { atLeast, atMost, type Figure, percentile, round } from './figure.ts';
import { withGame } from './station/run.ts';
import { savesWith } from './station/saves.ts';

/** Typed text is painted bold and green, which nothing else on a running race's screen is. */
const paintsTypedText = (_key, written) => written.includes('1;38;5;34m');

async function typeAndAwaitPaint(session, piece) {
  await pause(12);
  await new Promise<void>((resolve) => {
    const listener = session.child.onData((written) => {
      if (!paintsTypedText(piece, written)) return;
      listener.dispose();
      resolve();
    });
    session.type(piece);
  });
}

const storedResults = (folder) =>
  JSON.parse(execFileSync(process.execPath, [LAUNCHER, 'scores', '--json', '--saves', folder]).toString());

/** Types the last `timed` characters at `wpm`, and whatever comes before them much faster. */
async function race(text, timed, wpm) {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  writeFileSync(join(folder, 'text.txt'), text);
  const session = openPty(process.execPath, [LAUNCHER, 'race', '--text', join(folder, 'text.txt'), '--saves', folder]);
  try {
    await session.sees('Departing');
    session.enter();
    // One short piece at a time, as two that arrive together could be taken for a paste.
    for (const piece of text.slice(0, -timed).match(/.{1,10}/g) ?? []) await typeAndAwaitPaint(session, piece);
    // The last key brings the result screen, which is no echo.
    const times = await echoTimes(session, text.slice(-timed), 12_000 / wpm, paintsTypedText);
    const accuracy = Number(/Accuracy +([\d.]+)%/.exec(await session.sees('Raw speed'))?.[1]);
    const [result] = storedResults(folder);
    return { p99: percentile(times.slice(0, timed - 1), 0.99), accuracy, wpm: result?.score };
  } finally {
    await session.kill();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A placement run is the longest text under the keyboard, and has every kind of key. */
async function withKeyboard(folder: string): Promise<Figure[]> {
  const session = openPty(process.execPath, [LAUNCHER, 'race', '--placement', '--saves', folder], {
    columns: 120,
    rows: 40,
  });
  try {
    await session.sees('Esc leave');
    const text = textIn(session, 'Type this');
    // The whole text shows only in the larger window.
    session.resize(80, 24);
    await pause(300);
    const times = await echoTimes(session, text, 12_000 / 200, paintsTypedText);
    await session.sees('Raw speed');
    const [{ details }] = storedResults(folder);
    return [
      atMost(
        `key to paint at 200 wpm, p99, keyboard drawn (median ${round(percentile(times, 0.5))} ms)`,
        percentile(times.slice(0, text.length - 1), 0.99),
        4,
        ' ms',
      ),
      atMost(`keys lost or mistaken, of ${text.length}`, text.length - details.characters + details.mistakes, 0, ''),
    ];
  } finally {
    await session.kill();
  }
}

/** Opens Scores on 10,000 lessons and on 10,000 passages in turn. A passage's result is as the first release stored it. */
async function openingScores(folder: string, lessons: readonly object[]): Promise<Figure> {
  const passages = builtInPassages(library).map((text) => {
    const run = [...text].reduce(
      (typed, key, index) => press(typed, key, index * 200),
      newRun({ mode: 'passage', text }),
    );
    return outcomeOf(run, text.length * 200);
  });
  const sides = [passages, lessons].map((outcomes) => ({
    times: [] as number[],
    saves: savesWith(folder, 10_000, (index) => ({
      ...outcomes[index % outcomes.length],
      id: `game${index}`,
      game: 'race',
      finishedAt: new Date(index * 600_000).toISOString(),
    })),
  }));
  for (let count = 0; count < 5; count++) {
    for (const { saves, times } of sides) {
      await withGame([], saves, async (game) => {
        await game.sees('Press any key');
        game.type(' ');
        await game.sees('Departures');
        times.push(await game.answers('s', 'Selected'));
      });
    }
  }
  const [before, now] = sides.map(({ times }) => percentile(times, 0.5));
  return atMost(`opening Scores, 10,000 lessons (${round(now)} ms)`, now / before, 1.1, ' x 10,000 passages');
}

async function course(): Promise<Figure[]> {
  const taken = Object.entries(LEARNERS).map(([name, learner]) => ({
    name,
    ...takeCourse(learner, 'qwerty', 'bench'),
  }));
  const [, quick, bad] = taken.map(({ runs }) => badFingerShare(runs, 'qwerty'));
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  try {
    return [
      ...(await withKeyboard(mkdtempSync(join(folder, 'saves-')))),
      await openingScores(
        folder,
        taken[0].runs.map(({ outcome }) => outcome),
      ),
      ...taken.map(({ name, runs, isFinished }) => ({
        what: `simulated learner, ${name}`,
        measured: `${runs.length} runs, at most ${mostRunsOfOneLesson(runs)} of one lesson`,
        target: 'reaches the end',
        met: isFinished,
      })),
      atLeast("a bad finger's share of the text", bad / quick, 1.4, ' x a good one'),
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export default async function (): Promise<Figure[]> {
  const prose = builtInPassages(library).join(' ');
  const opening = (length) => `${prose.slice(0, length - 1)}.`;
  const [short, long, paced] = [
    await race(opening(400), 400, 200),
    await race(opening(5000), 400, 200),
    await race(opening(100), 100, 80),
  ];
  const off = (measured, pace) => (Math.abs(measured - pace) / pace) * 100;
  return [
    atMost('key to paint at 200 wpm, p99, 400 characters', short.p99, 8, ' ms'),
    atMost('key to paint at 200 wpm, p99, the last 400 of 5,000 characters', long.p99, 8, ' ms'),
    atMost('keys lost or mistaken in both', 200 - short.accuracy - long.accuracy, 0, '%'),
    atMost('error in the reported speed at 200 wpm', off(short.wpm, 200), 2, '%'),
    atMost('error in the reported speed at 80 wpm', off(paced.wpm, 80), 2, '%'),
    ...(await course()),
  ];
}
