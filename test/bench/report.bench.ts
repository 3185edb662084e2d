import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newProfile } from '../../src/core/profile.ts';
import { withEffort } from '../../src/course/records.ts';
import { readLessons } from '../../src/games/regex/start.ts';
import { exportText } from '../../src/storage/export.ts';
import { library } from '../../src/storage/library.ts';
import { profileFormat, resultsFormat } from '../../src/storage/player-files.ts';
import { encode } from '../../src/storage/safe-adapter.ts';
import { LAUNCHER } from '../support/pty.ts';
import { atMost, type Figure, median, round } from './figure.ts';

const ROUNDS = 5;
const HOMEWORK = 'title,course,items,due\nWeek 1,regex,1-30,2026-01-15\nWeek 2,regex,31-90,2026-01-22\n';

/** A pupil who has tried 80 lessons three times each, and solved all but the last. */
function pupil(number: number) {
  const lessons = readLessons(library).slice(0, 80);
  const timeOf = (index: number): string => new Date(Date.UTC(2026, 0, 5, index * 6, number)).toISOString();
  let profile = newProfile(`Pupil ${number}`);
  for (const [index, { id, par }] of lessons.entries())
    for (const attempt of ['a', 'b', par])
      profile = withEffort(
        profile,
        { course: 'regex', item: id },
        { player: `p${number}`, at: timeOf(index), attempt },
      );
  const figures = { length: 9, par: 9, seconds: 40, keystrokes: 20, backspaces: 3, hints: 0 };
  const results = lessons.slice(0, -1).map(({ id, title, par }, index) => ({
    id: `${number}-${id}`,
    game: 'regex',
    finishedAt: timeOf(index),
    mode: `lesson ${index + 1}`,
    score: 600,
    details: { ...figures, lesson: id, title, solution: par },
  }));
  return { profile, results };
}

/** A saves folder, and the same pupils as exports. */
function classOf(parent: string, size: number) {
  const saves = join(parent, `${size}`);
  mkdirSync(saves);
  const exports = Array.from({ length: size }, (_, number) => {
    const { profile, results } = pupil(number);
    const files = {
      profile: encode(profileFormat, profile),
      results: encode(resultsFormat, { name: profile.name, results }),
    };
    for (const [kind, text] of Object.entries(files))
      for (const ending of ['json', 'json.bak']) writeFileSync(join(saves, `p${number}.${kind}.${ending}`), text);
    const path = join(parent, `${size}-${number}.json`);
    writeFileSync(path, exportText(profile, results));
    return path;
  });
  return { size, saves, exports };
}

function timeReport({ size, saves }: ReturnType<typeof classOf>, args: string[]): number {
  const startedAt = performance.now();
  const { status, stdout } = spawnSync(process.execPath, [LAUNCHER, 'report', ...args, '--saves', saves], {
    maxBuffer: 1e9,
  });
  if (status !== 0 || !stdout.includes(`Pupil ${size - 1}`)) throw new Error(`report ${args[0]} failed.`);
  return performance.now() - startedAt;
}

export default async function (folder: string): Promise<Figure[]> {
  const [small, large] = [classOf(folder, 30), classOf(folder, 300)];
  const homework = join(folder, 'homework.csv');
  writeFileSync(homework, HOMEWORK);
  const forms = {
    report: () => [],
    'report --csv': () => ['--csv'],
    'report --homework': () => ['--homework', homework],
    'report EXPORT…': ({ exports }) => exports,
  };
  return Object.entries(forms).map(([name, argsFor]) => {
    const rounds = Array.from({ length: ROUNDS }, () => [small, large].map((each) => timeReport(each, argsFor(each))));
    const [few, many] = [0, 1].map((index) => median(rounds.map((times) => times[index])));
    return atMost(`${name}, 300 pupils (${round(many)} ms)`, many / few, 10, ' x 30 pupils');
  });
}
