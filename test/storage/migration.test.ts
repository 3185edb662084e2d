import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/game-list.ts';
import { readLessons } from '../../src/games/regex/start.ts';
import { currentIndex, guess, newGame, newRound, outcomeOf } from '../../src/games/riddles/rules.ts';
import { library } from '../../src/storage/library.ts';
import { profileToVersion2, resultsToVersion2 } from '../../src/storage/migration.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { openTopTen } from '../../src/storage/top-ten.ts';
import { scratchFolder } from '../support/files.ts';
import { play, run, storedResults } from '../support/play.ts';
import { builtInRiddles } from '../support/riddles.ts';
import { FIRST, frozen, frozenPath, frozenSaves, LATER } from './frozen-saves.ts';
import { contentsOf, result } from './saves.ts';

const NOW = { [FIRST]: Date.UTC(2026, 2, 5, 14), [LATER]: Date.UTC(2026, 11, 29, 14) };

/** By player: the game, and what its screen showed when it was left. Each export is Ada's. */
const SUSPENDED = {
  [FIRST]: {
    Ada: [
      ['riddles', /Riddle 2 of 5[\s\S]*solved on try 1[\s\S]*try 1 +✗ ladder/],
      ['regex', /0:41[\s\S]*Level 4[\s\S]*Hint[\s\S]*> ing/],
      ['chain', /Player Two +♥♥♡[\s\S]*Your turn, Player Two: begin with R/],
      ['daily --date 2026-03-05', /Stop 2 of 4[\s\S]*> x/],
    ],
  },
  [LATER]: {
    Ada: [
      ['riddles', /Riddle 2 of 5[\s\S]*solved on try 1[\s\S]*try 1 +✗ ladder/],
      ['regex', /0:41[\s\S]*Lesson 2 of 2: Dogs[\s\S]*Hint 2\/2 +It comes after c[\s\S]*> zz/],
      ['chain', /ca\[t\][\s\S]*Computer +♥♥♥[\s\S]*Hint: t/],
      ['daily', /Stop 2 of 4[\s\S]*Level 1[\s\S]*Hint +Look at "stocks"[\s\S]*> x/],
    ],
    Bob: [
      ['riddles', /Hard[\s\S]*Free Lunch.*try 1 +✗ ladder/],
      ['regex', /replace[\s\S]*Level 4[\s\S]*WARN retry mail 500/],
      ['chain', /fruit\.txt[\s\S]*Bob +♥♥♥ +51[\s\S]*► Player Two/],
      ['daily', /Stop 3 of 4[\s\S]*0 of 5 answers[\s\S]*solutio\[n\]/],
    ],
    Cy: [
      ['regex', /pick out the marked parts[\s\S]*0\/6 +zz/],
      ['daily', /Stop 1 of 4[\s\S]*try 2 +✗ ladder[\s\S]*Tip 1/],
    ],
    Dee: [
      ['regex', /catch the parts[\s\S]*\(mail\) \(retry\)[\s\S]*> zz/],
      ['daily', /Practice[\s\S]*2026-12-01[\s\S]*skipped +next stop/],
    ],
    Eve: [['regex', /match the whole word[\s\S]*10\/20 +zz/]],
  },
};

const ofAda = (release, kind) => frozen(release, kind).find(({ name }) => name === 'Ada');

/** Without the fields that version 2 has renamed, which have tests of their own. */
const unrenamed = (old) =>
  JSON.parse(JSON.stringify(old, (key, value) => (['hinted', 'standings'].includes(key) ? undefined : value)));

async function imported(release) {
  const saves = scratchFolder();
  expect(await run(['import', frozenPath(release, 'export.json')], { saves })).toMatchObject({ status: 0, stderr: '' });
  return saves;
}

async function profileOf(saves, name) {
  const store = new FolderStore(saves);
  return store.profile((await store.findByName(name)).id);
}

describe.each([
  [FIRST, 'saves', frozenSaves],
  [FIRST, 'export', imported],
  [LATER, 'saves', frozenSaves],
  [LATER, 'export', imported],
])('%s: the %s', (release, kind, open) => {
  test('holds every result, setting and piece of progress, in a form that each game reads', async () => {
    const saves = await open(release);
    const results = await storedResults(saves);
    const byId = (list) => list.toSorted((one, other) => one.id.localeCompare(other.id));
    expect(byId(results)).toMatchObject(byId(unrenamed(ofAda(release, 'results').results)));
    const [old, { settings, progress }] = [ofAda(release, 'profile'), await profileOf(saves, 'Ada')];
    expect(settings).toMatchObject(old.settings);
    const played = GAMES.filter(({ id }) => results.some(({ game }) => game === id));
    expect(played.map(({ id }) => id).sort()).toEqual(['chain', 'daily', 'race', 'regex', 'riddles']);
    for (const { id, load, loadScoreSheet } of played) {
      // Progress falls back to a default where it cannot be read, so only equality shows that it was.
      const read = v.parse((await load()).progress, progress[id] ?? {});
      const { review = [], shellBests, shellPlaces, ...kept } = old.progress[id] ?? {};
      expect(read).toMatchObject(unrenamed(kept));
      if (review.length > 0) {
        const due = JSON.parse(
          (await run(['review', '--json', '--player', 'Ada'], { saves, now: NOW[release] + 2 * 86_400_000 })).stdout,
        );
        const titles = readLessons(library).flatMap(({ id, title }) => (review.includes(id) ? title : []));
        expect(due.map(({ title }) => title)).toEqual(expect.arrayContaining(titles));
      }
      if (shellPlaces) {
        expect(progress.race).toMatchObject({ shellBests, shellPlaces });
        expect(read.shellChapter).toBe(shellPlaces.at(-1)?.chapter ?? 1);
      }
      if (id === 'race') expect(read.layouts).toMatchObject(old.progress.race.standings ?? {});
      const { details } = await loadScoreSheet();
      const stops = results.flatMap((each) => each.details.legs ?? []).map((leg) => ({ ...leg, ...leg.outcome }));
      const outcomes = [...results, ...stops].filter((each) => each.game === id && each.details);
      expect(outcomes.filter((each) => !v.is(details, each.details))).toEqual([]);
    }
  });

  const games = Object.entries(SUSPENDED[release])
    .filter(([name]) => kind === 'saves' || name === 'Ada')
    .flatMap(([name, list]) => list.map((game) => [name, ...game]));

  test.each(games)("resumes %s's %s where it stopped, before and after it is saved anew", async (name, args, shown) => {
    const saves = await open(release);
    for (const _ of ['migrated', 'saved anew']) {
      const game = await play([...args.split(' '), '--player', name], { saves, now: NOW[release] });
      if (game.screen().includes('Resume or start anew?')) await game.press('r');
      expect(game.screen()).toContain('Resumed');
      expect(game.screen()).toMatch(shown);
      await game.press('escape');
      await game.quit();
    }
    expect(readdirSync(saves).filter((file) => file.includes('damaged'))).toEqual([]);
  });
});

test('the last player is still the last, and reading changes no file', async () => {
  const saves = frozenSaves(LATER);
  const before = contentsOf(saves);
  const players = await new FolderStore(saves).players();
  expect(players.map(({ name }) => name)).toEqual(['Eve', 'Dee', 'Cy', 'Bob', 'Ada']);
  await storedResults(saves);
  expect(contentsOf(saves)).toEqual(before);
});

test('results that the first release left vague say how much help was taken, and whether par was seen', () => {
  const lesson = (day, hinted) =>
    result(day, { game: 'regex', finishedAt: `2026-03-0${day}T10:00:00.000Z`, details: { lesson: 'a', hinted } });
  const riddles = result('r', { details: { riddles: [{ retries: 1 }, { retries: 5 }, { retries: 2, tips: 0 }] } });
  const { results } = resultsToVersion2({ results: [lesson('2', true), lesson('1', false), riddles] });
  expect(results.map(({ details }) => details)).toEqual([
    { lesson: 'a', hints: 1, parSeen: true },
    { lesson: 'a', hints: 0, parSeen: false },
    { riddles: [1, 2, 0].map((tips) => expect.objectContaining({ tips })), points: 0 },
  ]);
});

test("Last Letter's remembered seats keep their people", () => {
  const guests = [{ name: '' }, { id: 'b', name: 'Bob' }];
  const { progress } = profileToVersion2({ progress: { chain: { guests } } });
  expect(progress).toEqual({ chain: { companions: guests } });
});

test('a suspended game or a result that makes no sense costs nothing else', () => {
  const [profile, { results }] = [ofAda(LATER, 'profile'), ofAda(LATER, 'results')];
  const migrated = profileToVersion2(profile);
  const game = fc.constantFrom(...Object.keys(profile.suspended));
  const field = fc.constantFrom('origin', 'solving', 'saved', 'setup', 'route', 'legs', 'stop', 'riddles', 'lesson');
  fc.assert(
    fc.property(game, field, fc.jsonValue(), (id, name, junk) => {
      const snapshot = { ...profile.suspended[id].snapshot, [name]: junk };
      const suspended = { ...profile.suspended, [id]: { ...profile.suspended[id], snapshot } };
      const after = profileToVersion2({ ...profile, suspended });
      expect({ ...after, suspended: { ...after.suspended, [id]: migrated.suspended[id] } }).toEqual(migrated);
      const odd = result('odd', { game: id, details: { [name]: junk } });
      expect(resultsToVersion2({ results: [odd, ...results] }).results).toHaveLength(results.length + 1);
    }),
  );
});

test("a server's frozen top ten opens", async () => {
  const saves = scratchFolder();
  for (const name of ['top-ten.json', 'top-ten.json.bak']) cpSync(frozenPath(FIRST, 'top-ten.json'), join(saves, name));
  expect(await openTopTen(saves, expect.unreachable).entries()).toEqual([{ player: 'Ada', game: 'race', score: 64.8 }]);
});

test('a stored game of Riddles gets the points that the same play earns today', () => {
  const released = builtInRiddles.slice(0, 150);
  const rounds = fc.array(fc.tuple(fc.constantFrom(...released), fc.nat(5)), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom('easy', 'recommended', 'hard'), rounds, (mode, plays) => {
      let game = newGame(
        plays.map(([riddle]) => newRound(riddle)),
        { mode },
      );
      for (const [index, [riddle, misses]] of plays.entries()) {
        for (let left = misses; currentIndex(game) === index; left--) game = guess(game, left > 0 ? '' : riddle.answer);
      }
      const today = result('one', outcomeOf(game));
      const old = JSON.parse(JSON.stringify(today, (key, value) => (key === 'points' ? undefined : value)));
      expect(resultsToVersion2({ results: [old] }).results).toEqual([today]);
    }),
  );
});
