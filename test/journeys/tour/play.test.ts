import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newProfile } from '../../../src/core/profile.ts';
import { GAMES } from '../../../src/game-list.ts';
import { LAYOUT_NAMES, LESSON_COUNTS } from '../../../src/games/race/choices.ts';
import { LAYOUTS } from '../../../src/games/race/lessons/layout.ts';
import { planOf } from '../../../src/games/race/lessons/plan.ts';
import { readLessons } from '../../../src/games/regex/start.ts';
import { readChapters } from '../../../src/games/shell/chapters.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFolder } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';
import { PLAYERS, runCommand, STATIONS, savesAt, typeAt, visit } from './player.ts';

const named = (wanted) => STATIONS.find(({ name }) => name === wanted);
const visitTo = (name) => visit(named(name).number);
const linkOn = (game) => /begin with (\w+)/.exec(game.screen())[1].toLowerCase();

test('the way round opens after one go, and gives the word and no star', async () => {
  const game = await play(['tour'], { saves: savesAt(4) });
  await game.press('w');
  expect(game.screen()).not.toContain('SONG');
  await game.press('enter', 'escape', 'w');
  expect(game.screen()).toMatch(/··· {2}You went round.*\n.*Your word is {2}SONG/);
  await game.enter();
  expect(game.screen()).toMatch(/··· SONG[\s\S]*5 Muddle End · /);
});

test("a line's riddle has no way round, and a station ahead cannot be played", async () => {
  const game = await visit(10);
  await game.press('f8', 'enter');
  await game.wait(1000);
  await game.press('w', 'm', 'w', 'right', 'enter');
  expect(game.screen()).toContain('The signal is against you');
  expect((await game.results()).at(-1).details).toMatchObject({ station: 'pippin-cross', stars: 0 });
  const ahead = await play(['tour', '--station', '11'], { saves: game.saves });
  expect(ahead.screen()).toContain('Your next is 10, Pippin Cross.');
});

test('a riddle that gets away keeps the stars before it, and a worse visit keeps the best', async () => {
  const game = await visit(1);
  for (const line of ['umbrella', '', 'glove', '']) await game.enter(line);
  await game.press('f8', 'enter');
  expect(game.screen()).toContain('★★·  2 of 3 riddles solved');
  expect(game.screen()).not.toContain('shoe');
  await game.wait(1000);
  await game.press('a', 'f8', 'enter');
  await game.wait(1000);
  await game.press('m');
  expect(game.screen()).toContain('★★· MAP');
});

test('a chain resumes with its twist, which turns words away at no cost', async () => {
  const first = await visitTo('Wee Halt');
  const link = linkOn(first);
  await first.quit();
  const game = await play(['tour'], { saves: first.saves });
  expect(linkOn(game)).toBe(link);
  await game.enter(`${link}ight`);
  expect(game.screen()).toContain('Three letters, no more and no less. No life lost');
  await PLAYERS.chain(game, named('Wee Halt'));
  expect(game.screen()).toMatch(/8 words, 8 endings \([A-Z]{8}\); 0 lives lost/);
});

test('a climb refuses a word that is no longer than the last', async () => {
  const game = await visitTo('Last Gasp');
  const sixLetters = () =>
    library.wordList('common').find((word) => word.startsWith(linkOn(game)) && /^.{5}[^xzq]$/.test(word));
  await game.enter(sixLetters());
  await game.wait(1000);
  await game.enter(sixLetters());
  expect(game.screen()).toContain('longer than your last, which had 6 letters');
});

test.each([
  ['Gull Rock', 'Som~~~~~~ ~~~~~', 'Somew~~~~ ~~~~~', 'So'],
  ['Moth Harbour', 'Th_ l_st tr__n', 'The last tr__n', 'The la'],
  ['Mirror Tarn', 'ehT niatnuom', 'The mouniatn', 'The mou'],
  ['Long Tunnel', 'In we go and', 'In w_ g_ a__', 'In'],
])('at %s the text is veiled', async (name, before, after, typed) => {
  const game = await visitTo(name);
  expect(game.screen()).toContain(before);
  await game.type(typed);
  expect(game.screen()).toContain(after);
});

test('a wrong key names the letter that the veil hides, and stars follow speed', async () => {
  const game = await visitTo('Moth Harbour');
  await game.type('Tha');
  expect(game.screen()).toContain('Type the "e"');
  await typeAt(game, named('Moth Harbour').setup.text.slice(2), 25);
  expect(game.screen()).toMatch(/★★· {2}25 words per minute, with 1 slip/);
});

test('a word that corners the host is played, and the chain goes on', async () => {
  const game = await visitTo('Crow Junction');
  for (const word of ['especially', 'extraordinary']) {
    await game.enter(word);
    for (let waited = 0; waited < 4000; waited += 500) await game.wait(500);
  }
  expect(game.screen()).toContain('2 words, 23 letters');
});

test('Enter after a pattern moves on to an empty Replace box', async () => {
  const game = await visitTo('Switchback');
  await game.type('(.)');
  await game.enter();
  await game.type('$1');
  expect(game.screen()).not.toContain('(.)$1');
});

test('jammed keys type nothing', async () => {
  const game = await visitTo('Saltmarsh');
  await game.type('.ewe');
  expect(game.screen()).toMatch(/Length 1 [\s\S]*That key is jammed/);
});

test('an alias is counted in the length of the answer that uses it', async () => {
  const game = await visitTo('Parcel Yard');
  await runCommand(game, 'ls depot');
  await runCommand(game, "alias a='grep -rl harp depot'");
  await PLAYERS.shell(game, named('Parcel Yard'), 'a');
  expect(game.screen()).toContain('★··  Solved in 30 characters');
});

test('a shorter command after the first answer counts, and a longer or a wrong one does not', async () => {
  const game = await visitTo('Parcel Yard');
  await runCommand(game, 'grep -r -l harp depot');
  await runCommand(game, 'grep -rl harp');
  await game.sees('Solved in 13 characters. Your best is 13.');
  await runCommand(game, 'grep -rl a');
  await PLAYERS.shell(game, named('Parcel Yard'), 'grep -rl harp depot');
  expect(game.screen()).toContain('★★★  Solved in 13 characters');
});

test('typing on after a missed letter is one slip', async () => {
  const game = await visitTo('Henfold');
  await game.type('Pak');
  await game.type('zzz');
  await typeAt(game, named('Henfold').setup.text.slice(2), 30);
  expect(game.screen()).toContain('with 1 slip');
});

test('an export carries the Tour to another machine, where Scores and the passport show it', async () => {
  const path = join(scratchFolder(), 'ada.json');
  await run(['export', path], { saves: savesAt(11) });
  const saves = scratchFolder();
  expect((await run(['import', path], { saves })).status).toBe(0);
  const game = await play(['Ada', '--no-animation'], { saves });
  expect(game.screen()).toMatch(/★ 10 of 90[\s\S]*EXPRESS {2}\|=\| {3}Q/);
  await game.press('s');
  expect(game.screen()).toMatch(/Riddles.*Regex.*Race.*Chain.*Shell.*\[Tour\].*Daily[\s\S]*★·· +Pippin Cross/);
  await game.press('escape', 'a');
  expect(game.screen()).toMatch(/10 of 90 stars[\s\S]*★ Branch Line/);
  expect(game.screen()).not.toContain('page 1');
  await game.press('escape', 'g');
  expect(game.screen()).toContain('11 Gull Rock · ');
});

test('each course and long streak earns its carriage when it is complete, and not before', () => {
  const carriages = (progress) =>
    GAMES.flatMap(({ station }) => station.carriages?.({ profile: { ...newProfile('Ada'), progress }, library }) ?? []);
  const progressShortBy = (missing) => {
    const record = (keys, value) => Object.fromEntries(keys.slice(missing).map((key) => [key, value]));
    const days = Array.from({ length: 30 }, (_, day) => `2026-03-${`${day + 1}`.padStart(2, '0')}`);
    return {
      regex: {
        lastLesson: 'x',
        best: record(
          readLessons(library).map(({ id }) => id),
          1,
        ),
      },
      race: { layouts: { azerty: { step: 40 - missing } } },
      shell: {
        solved: record(
          readChapters(library)
            .flatMap(({ tasks }) => tasks.map(({ id }) => id))
            .reverse(),
          0,
        ),
      },
      daily: { days: record(days, { score: 1, zone: 0 }) },
    };
  };
  expect(carriages(progressShortBy(0))).toEqual(['regex', 'typing', 'shell', 'streak-7', 'streak-30']);
  expect(carriages(progressShortBy(1))).toEqual(['streak-7']);
  for (const name of LAYOUT_NAMES) expect(planOf(LAYOUTS[name]).lessons).toHaveLength(LESSON_COUNTS[name]);
});
