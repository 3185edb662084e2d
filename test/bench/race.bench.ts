import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { builtInPassages } from '../../src/games/race/deal.ts';
import { library } from '../../src/storage/library.ts';
import { echoTimes } from '../support/echo-times.ts';
import { LAUNCHER, openPty } from '../support/pty.ts';
import { atMost, type Figure, percentile } from './figure.ts';

/** Typed text is painted bold and green, which nothing else on a running race's screen is. */
const paintsTypedText = (_key, written) => written.includes('1;38;5;34m');

/** Types the last `timed` characters at `wpm`, and whatever comes before them much faster. */
async function race(text, timed, wpm) {
  const folder = mkdtempSync(join(tmpdir(), 'riddle-express-bench-'));
  writeFileSync(join(folder, 'text.txt'), text);
  const session = openPty(process.execPath, [LAUNCHER, 'race', '--text', join(folder, 'text.txt'), '--saves', folder]);
  try {
    await session.sees('Departing');
    session.enter();
    // In pieces short enough not to be taken for a paste.
    await echoTimes(session, text.slice(0, -timed).match(/.{1,10}/g) ?? [], 15);
    // The last key brings the result screen, which is no echo.
    const times = await echoTimes(session, text.slice(-timed), 12_000 / wpm, paintsTypedText);
    const accuracy = Number(/Accuracy +([\d.]+)%/.exec(await session.sees('Raw speed'))?.[1]);
    const [result] = JSON.parse(
      execFileSync(process.execPath, [LAUNCHER, 'scores', '--json', '--saves', folder]).toString(),
    );
    return { p99: percentile(times.slice(0, timed - 1), 0.99), accuracy, wpm: result?.score };
  } finally {
    await session.kill();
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
  ];
}
