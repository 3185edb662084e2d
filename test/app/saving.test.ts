import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FolderStore } from '../../src/storage/store.ts';
import { storedProfile } from '../storage/saves.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { play, run } from '../support/play.ts';
import { FIVE_RIDDLES, finishHardGame, riddleShown, solveRiddle } from '../support/riddles.ts';

const HARD = ['riddles', '--mode', 'hard', '--pack', FIVE_RIDDLES];

async function solve(game, count) {
  for (let solved = 0; solved < count; solved++) await solveRiddle(game);
}

async function twoTerminals(args = HARD) {
  const one = await play(args);
  return [one, await play(args, { saves: one.saves })];
}

const filesOf = (saves, part) => readdirSync(saves).flatMap((name) => (name.includes(part) ? join(saves, name) : []));

describe('two terminals in one game', () => {
  test('one that sat idle does not write its older state on quitting', async () => {
    const [busy, idle] = await twoTerminals();
    await solve(busy, 4);
    await busy.quit();
    await idle.quit();
    expect((await play(['riddles'], { saves: busy.saves })).screen()).toContain('5 of 5');
  });

  test('a move in the one that is behind brings it up to date instead', async () => {
    const [ahead, behind] = await twoTerminals();
    await solve(ahead, 3);
    await behind.enter(riddleShown(behind).answer);
    expect(behind.screen()).toMatch(/4 of 5[\s\S]*Another terminal has played on/);
    await solve(behind, 2);
    expect(await behind.results()).toMatchObject([{ score: 5 }]);
  });

  test('one that only ran its clock and quit does not take the game from the other', async () => {
    const [playing, idle] = await twoTerminals(['regex', '--lesson', '1']);
    await idle.wait(9000);
    await idle.type('zz');
    await idle.quit();
    await playing.enter('qq');
    await playing.sees(/qq/);
    await expect.poll(async () => JSON.stringify((await storedProfile(playing.saves)).suspended)).toContain('"qq"');
    expect(playing.screen()).not.toContain('Another terminal');
  });

  test('one that plays on after the other has finished is told so', async () => {
    const [first, second] = await twoTerminals();
    await finishHardGame(first, 0);
    await second.enter(riddleShown(second).answer);
    expect(second.screen()).toContain('finished in another terminal');
    await second.press('enter');
    expect(second.screen()).toContain('Departures');
    await second.quit();
    expect(await first.results()).toMatchObject([{ score: 0 }]);
    expect((await storedProfile(first.saves)).suspended).toEqual({});
  });

  test('the last move of a game that was finished elsewhere shows no summary', async () => {
    const first = await play(HARD);
    await solve(first, 4);
    const second = await play(HARD, { saves: first.saves });
    await first.press('enter', 'enter');
    await second.press('f8', 'enter');
    expect(second.screen()).toContain('finished in another terminal');
    expect(second.reader.raw).not.toContain('You solved');
    expect(await first.results()).toMatchObject([{ score: 4 }]);
  });

  test('a game finished more games ago than the profile lists does not come back', async () => {
    const [busy, idle] = await twoTerminals();
    await finishHardGame(busy, 0);
    const store = new FolderStore(busy.saves);
    const finished = Array.from({ length: 20 }, (_, index) => `later${index}`);
    await store.changeProfile((await store.players())[0].id, (profile) => ({ ...profile, finished }));
    await idle.quit();
    expect((await storedProfile(busy.saves)).suspended).toEqual({});
  });

  test('in any order of moves and restarts, the saved game never goes back', async () => {
    const actions = fc.array(fc.tuple(fc.integer({ min: 0, max: 1 }), fc.boolean()), { minLength: 3, maxLength: 6 });
    await fc.assert(
      fc.asyncProperty(actions, async (steps) => {
        const games = await twoTerminals();
        const { saves } = games[0];
        let reached = 1;
        for (const [index, restarts] of steps) {
          if (reached === 5) break;
          const isCurrent = games[index].screen().includes(`${reached} of 5`);
          if (restarts) {
            await games[index].quit();
            games[index] = await play(HARD, { saves });
          } else await games[index].press('f8', 'enter');
          if (isCurrent && !restarts) reached++;
          expect((await storedProfile(saves)).suspended.riddles.label).toBe(`${reached} of 5`);
        }
      }),
      { numRuns: 8 },
    );
  });
});

test("while another program holds the lock, no verdict shows, but 'Saving' does and keys work", async () => {
  const game = await play(HARD);
  const lock = `${filesOf(game.saves, '.profile.json')[0]}.lock`;
  mkdirSync(join(lock, 'another-program'), { recursive: true });
  const moved = game.enter(riddleShown(game).answer);
  await new Promise(setImmediate);
  const waited = game.wait(300);
  await expect.poll(game.screen).toContain('Saving…');
  expect(game.screen()).toContain('1 of 5');
  const helped = game.press('f1');
  await expect.poll(game.screen).toContain('HELP');
  expect(game.reader.raw).not.toContain('Correct');
  rmSync(lock, { recursive: true });
  await Promise.all([moved, waited, helped]);
  await game.press('escape');
  expect(game.screen()).toContain('Correct');
  expect(game.screen()).not.toContain('Saving');
});

test('play that could not be saved ends with status 1', async () => {
  const game = await play(HARD, { saves: scratchFile('saves', 'in the way'), mayFail: true });
  await solve(game, 1);
  expect(await game.quit()).toBe(1);
  expect(game.errors()).toContain('could not be saved');
});

describe('when both copies of a profile are lost', () => {
  async function lostProfile() {
    const game = await play(['riddles', '--mode', 'hard']);
    await finishHardGame(game, 3);
    await game.quit();
    const { progress } = await storedProfile(game.saves);
    expect(Object.keys(progress.riddles.met ?? {}).length).toBeGreaterThan(0);
    for (const path of filesOf(game.saves, '.profile.')) rmSync(path);
    return { saves: game.saves, progress: { riddles: { ...progress.riddles, remarks: {} } } };
  }

  test('progress is learnt again from the results, once, even if a command found the loss first', async () => {
    const { saves, progress } = await lostProfile();
    expect((await run(['scores'], { saves })).stderr).toContain('learnt again from the results');
    for (let start = 0; start < 2; start++) {
      await (await play([], { saves })).quit();
      expect((await storedProfile(saves)).progress).toEqual(progress);
    }
  });

  test('an export holds that progress too', async () => {
    const { saves, progress } = await lostProfile();
    const file = join(scratchFolder(), 'export.json');
    await run(['export', file], { saves });
    expect(JSON.parse(readFileSync(file, 'utf8')).profile.progress).toEqual(progress);
  });
});

test("flags without a file do not ask for a pack's game", async () => {
  const pack = join(scratchFolder(), 'pack.json');
  const lessons = ['a', 'b', 'c'].map((par) => ({
    id: par,
    type: 'search',
    title: `Only ${par}`,
    description: 'Find it.',
    hint: 'One letter.',
    match: [par],
    skip: ['z'],
    par,
  }));
  writeFileSync(pack, JSON.stringify(lessons));
  const first = await play(['regex', '--pack', pack, '--lesson', '3']);
  expect(first.screen()).toContain('Only c');
  await first.quit();
  for (const [flags, shown] of [
    [['--lesson', '3'], 'Resume or start anew?'],
    [['--pack', pack], 'Resumed'],
    [[], 'Resumed'],
  ]) {
    const game = await play(['regex', ...flags], { saves: first.saves });
    expect(game.screen()).toContain(shown);
    await game.quit();
  }
});
