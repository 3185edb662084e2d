import { join } from 'node:path';
import * as v from 'valibot';
import type { TopEntry, TopTen } from '../core/ports.ts';
import { coalesced } from './files.ts';
import type { Format } from './safe-adapter.ts';
import { SafeFile } from './safe-file.ts';

const fileSchema = v.object({
  entries: v.array(v.object({ player: v.string(), game: v.string(), score: v.number() })),
});

const format: Format<{ entries: TopEntry[] }> = { migrations: [], validate: (content) => v.parse(fileSchema, content) };

/** Best first; among equals, whoever got there first stays ahead. */
function tenOfEach(entries: readonly TopEntry[]): TopEntry[] {
  const ranked = entries.toSorted((one, other) => other.score - one.score);
  return ranked.filter(({ game }, index) => ranked.slice(0, index).filter((ahead) => ahead.game === game).length < 10);
}

/** A server's top ten for each game. `notify` hears of recoveries and of writes that fail. */
export function openTopTen(folder: string, notify: (notice: string) => void): TopTen {
  const file = new SafeFile<{ entries: TopEntry[] }>({
    path: join(folder, 'top-ten.json'),
    format,
    staleLockMs: 2000,
    blank: { entries: [] },
    expected: async () => false,
    describe: () => 'the top ten',
    notify,
  });
  // When many games end together, their entries share one write.
  const flush = coalesced(async () => {
    if (!(await file.flush())) notify(`The top ten is not saved: ${file.problem}.`);
  });
  return {
    entries: async () => (await file.read()).entries,
    submit(candidates) {
      if (!tenOfEach([...file.current.entries, ...candidates]).some((entry) => candidates.includes(entry))) return;
      file.stage(({ entries }) => ({ entries: tenOfEach([...entries, ...candidates]) }));
      void flush();
    },
    flush,
  };
}
