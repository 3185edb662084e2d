import { expect, test } from 'vitest';
import chapter from '../../../assets/shell/chapters/01.json' with { type: 'json' };
import { profileToVersion2 } from '../../../src/storage/migration.ts';
import { play } from '../../support/play.ts';

test("--shell is a race on a chapter's commands, and goes on to the next chapter", async () => {
  const game = await play(['race', '--shell', '--clock', 'first-key']);
  expect(game.screen()).toContain('Shell 1: Finding your way');
  for (const key of chapter.shows.map(([command]) => command).join('\r')) {
    await game.type(key);
    await game.wait(200);
  }
  expect(await game.results()).toMatchObject([
    { game: 'race', mode: 'shell', details: { accuracy: 100, shell: { chapter: 1, passed: true } } },
  ]);
  await game.wait(1000);
  await game.press('n');
  expect(game.screen()).toContain('Shell 2: Reading files');
});

test('--chapter chooses one', async () => {
  expect((await play(['race', '--chapter', '18'])).screen()).toContain('Shell 18:');
});

test.each([
  [[], 2],
  [[{ chapter: 9 }], 9],
])('version 1, with places %j, goes on at chapter %i', (shellPlaces, shellChapter) => {
  const shellBests = { 1: { asked: 10, recalled: 7, unaided: 2 }, 2: { asked: 10, recalled: 6, unaided: 6 } };
  const race = { shellBests, shellPlaces };
  const { progress } = profileToVersion2({ settings: {}, progress: { race }, suspended: {} });
  expect(progress.race).toEqual({ ...race, shellChapter });
});
