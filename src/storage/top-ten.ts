import { join } from 'node:path';
import * as v from 'valibot';
import type { TopEntry, TopTen } from '../core/ports.ts';
import type { Format } from './format.ts';
import { SafeFile } from './safe-file.ts';

const fileSchema = v.object({
  entries: v.array(v.object({ player: v.string(), game: v.string(), score: v.number() })),
});

const format: Format<{ entries: TopEntry[] }> = { migrations: [], validate: (content) => v.parse(fileSchema, content) };

const WRITE_INTERVAL_MS = 1000;

/** Best first; among equals, whoever got there first stays ahead. */
function tenOfEach(entries: readonly TopEntry[]): TopEntry[] {
  const ranked = entries.toSorted((one, other) => other.score - one.score);
  return ranked.filter(({ game }, index) => ranked.slice(0, index).filter((ahead) => ahead.game === game).length < 10);
}

/** A server's top ten for each game. `notify` hears of recoveries and of writes that fail. */
export function openTopTen(folder: string, notify: (notice: string) => void): TopTen {
  const file = new SafeFile({
    path: join(folder, 'top-ten.json'),
    format,
    staleLockMs: 2000,
    blank: () => ({ entries: [] }),
    expected: () => false,
    describe: () => 'the top ten',
    notify,
  });
  file.read();
  let waiting = false;
  const flush = (): void => {
    if (!file.flush()) notify(`The top ten is not saved: ${file.problem}.`);
  };
  /** A write holds up every room, so when many games end together their entries wait and share the next one. */
  const flushThenWait = (): void => {
    waiting = file.hasUnsaved();
    if (!waiting) return;
    flush();
    waiting = !file.hasUnsaved();
    if (waiting) setTimeout(flushThenWait, WRITE_INTERVAL_MS).unref();
  };
  return {
    entries: () => file.read().entries,
    submit(candidates) {
      if (!tenOfEach([...file.current().entries, ...candidates]).some((entry) => candidates.includes(entry))) return;
      file.stage(({ entries }) => ({ entries: tenOfEach([...entries, ...candidates]) }));
      if (!waiting) flushThenWait();
    },
    flush,
  };
}
