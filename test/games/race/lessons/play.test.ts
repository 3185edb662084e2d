import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newProfile, THEMES } from '../../../../src/core/profile.ts';
import { profileFormat } from '../../../../src/storage/player-files.ts';
import { encode } from '../../../../src/storage/safe-adapter.ts';
import { scratchFolder } from '../../../support/files.ts';
import { play, run } from '../../../support/play.ts';
import { pause } from '../../../support/pty.ts';
import { realGame } from '../../../support/real-game.ts';
import { textIn, typeAt } from '../typist.ts';

const LARGE = { columns: 120, rows: 40 };
const lessonText = (game) => textIn(game, 'Type this');

async function choose(game, ...keys) {
  await game.wait(1000);
  await game.press(...keys);
}

test('a newcomer goes from the menu to f and j, passes, and comes back to d and k', async () => {
  const game = await play(['Ada']);
  await game.press('t', 'l', 'enter');
  expect(game.screen()).toMatch(
    /f {2}Left index finger, at home[\s\S]*Home is a s d f[\s\S]*j {2}Right index[\s\S]*To open d and k/,
  );
  expect(lessonText(game)).toMatch(/^[fj ]{70,}$/);
  await game.wait(60_000);
  await typeAt(game, lessonText(game), 400);
  expect(game.screen()).toContain('New keys are open: d and k');
  const [{ mode, score, details }] = await game.results();
  expect([mode, Math.round(score)]).toEqual(['lesson qwerty', 30]);
  expect(details.lesson).toEqual({ layout: 'qwerty', step: 1, title: 'Lesson 1: f and j', passed: true });
  await choose(game, 's');
  expect(game.screen()).toContain('Lesson 1: f and j  ✓ passed');
  await game.quit();

  const titleOf = async (saves, ...flags) => {
    const next = await play(['race', '--learn', '--player', 'Ada', ...flags], { saves });
    const title = next.reader.lines()[0];
    await next.quit();
    return title;
  };
  expect(await titleOf(game.saves)).toContain('Lesson 2: d and k');
  expect(await titleOf(game.saves, '--lesson', '1')).toContain('Lesson 1: f and j');
  expect(await titleOf(game.saves, '--layout', 'dvorak')).toContain('Lesson 1: u and h');
  expect(await titleOf(game.saves)).toContain('Lesson 1: u and h');

  // Progress is learnt from the results alone.
  const [file, elsewhere] = [join(scratchFolder(), 'ada.json'), scratchFolder()];
  await run(['export', file, '--player', 'Ada'], { saves: game.saves });
  await run(['import', file], { saves: elsewhere });
  expect(await titleOf(elsewhere, '--layout', 'qwerty')).toContain('Lesson 2: d and k');
});

test('new keys stay shut until both speed and accuracy reach the target, and the screen says which is short', async () => {
  const game = await play(['race', '--learn', '--target', '40']);
  await typeAt(
    game,
    lessonText(game).replace(/f/g, (key, index) => (index % 3 === 0 ? 'xf' : key)),
    400,
  );
  expect(game.screen()).toMatch(/f .* 30 wpm +\d\d% +needs 40 wpm and 95% accuracy/);
  expect(game.screen()).toMatch(/j .* 30 wpm +100% +needs 40 wpm {2}/);
  await choose(game, 'n');
  expect(game.screen()).toContain('Lesson 1: f and j');
});

test('a lesson that is not open is refused', async () => {
  const game = await play(['race', '--lesson', '9']);
  expect([await game.exited, game.errors()]).toEqual([2, expect.stringContaining('Lesson 9 is not open')]);
});

test.each([...THEMES.map((theme) => ({ theme })), { ascii: true }])(
  '%j marks the next key and names its finger',
  async (settings) => {
    const saves = scratchFolder();
    const profile = newProfile('Ada');
    writeFileSync(
      join(saves, 'ada.profile.json'),
      encode(profileFormat, { ...profile, settings: { ...profile.settings, ...settings } }),
    );
    const game = await play(['race', '--learn', '--seed', 'marks'], { saves });
    const keys = lessonText(game).slice(0, 12);
    expect([game.app().navigator.context().settings, new Set(keys).size]).toMatchObject([settings, 3]);
    for (const key of keys) {
      const [mark, finger] = {
        f: ['[F]', 'Left index'],
        j: ['[J]', 'Right index'],
        ' ': ['[        space', 'Either thumb'],
      }[key];
      expect(game.reader.lines()[12]).toContain(finger);
      expect(Boolean(game.reader.cellAt(mark).isInverse())).toBe(true);
      await typeAt(game, key);
    }
  },
);

test('a placement run skips what the player can type, and the course earns stamps', async () => {
  const game = await play(['race', '--learn'], LARGE);
  await game.press('f3');
  const text = lessonText(game);
  const capitals = text.search(/[A-Z]/);
  await typeAt(game, text.slice(0, capitals));
  expect(game.screen()).toMatch(/finger with (left|right) Shift[\s\S]*\[Shift\]/);
  await game.wait(120_000);
  expect(game.screen()).toContain('You skip to Lesson 16: capitals');
  await choose(game, 'n');
  expect(game.screen()).toMatch(/Lesson 16[\s\S]*Shift +Hold it with your little finger/);
  await game.press('escape', 'a');
  expect(game.screen()).toMatch(/★ Home Signal/);
  expect(game.screen()).toMatch(/★ A to Z/);
  expect(game.screen()).toMatch(/· Engine Driver/);
});

/** A placement run at 45 wpm, in which the `weak` keys go at 24. */
async function placed(weak, ...flags) {
  const game = await play(['race', '--placement', '--player', 'Ada', '--seed', 'rows', ...flags], LARGE);
  for (const key of lessonText(game)) await typeAt(game, key, weak.includes(key) ? 500 : 267);
  return game;
}

test('with one weak row, only that row is taught, to a target set from the run', async () => {
  const game = await placed('qwrtyuop');
  expect(game.screen()).toMatch(/You skip to Lesson 7[\s\S]*4 lessons of 36 to learn. Your target is now 35 wpm/);
  await choose(game, 'l');
  expect(game.screen()).toMatch(/32 of 36 done[\s\S]*35 wpm/);
  await game.quit();

  // A later lesson is open, and passing it again skips no weak key.
  const later = await play(['race', '--lesson', '20', '--player', 'Ada'], { saves: game.saves, ...LARGE });
  await typeAt(later, lessonText(later));
  for (const step of [7, 8, 9, 10]) {
    await choose(later, 'n');
    expect(later.reader.lines()[0]).toContain(`Lesson ${step}:`);
    while (!/★ (New keys|End of the line)/.test(later.screen())) {
      if (later.screen().includes('What next?')) await choose(later, 'n');
      await typeAt(later, lessonText(later), 100);
    }
  }
  expect(later.screen()).toContain('you have every key');
});

test('in a weak row, a lesson whose own keys are ready is passed, and that travels with an export', async () => {
  const game = await play(['race', '--placement', '--player', 'Ada', '--seed', 'rows'], LARGE);
  for (const key of lessonText(game)) await typeAt(game, key, 'wo'.includes(key) ? 1500 : 267);
  expect(game.screen()).toMatch(/You skip to Lesson 9: w and o[\s\S]*1 lesson of 36 to learn/);
  await game.quit();
  const [file, saves] = [join(scratchFolder(), 'ada.json'), scratchFolder()];
  await run(['export', file, '--player', 'Ada'], { saves: game.saves });
  await run(['import', file], { saves });
  const next = await play(['race', '--lesson', '36', '--player', 'Ada'], { saves });
  expect(next.screen()).toMatch(/Lesson 36[\s\S]*needs 26 wpm/);
});

test('a placement run keeps a target that was named', async () => {
  const game = await placed('qwrtyuop', '--target', '20');
  expect(game.screen()).toContain('0 lessons of 36 to learn. Your target stays at 20 wpm');
});

test('F2 hides the keyboard, in later lessons too, and shows it again', async () => {
  const game = await play(['race', '--learn', '--player', 'Ada']);
  await game.press('f2');
  expect(game.screen()).not.toMatch(/Shift/);
  await game.quit();
  const next = await play(['race', '--learn', '--player', 'Ada'], { saves: game.saves });
  expect(next.screen()).not.toMatch(/Shift/);
  await next.press('f2');
  expect(next.screen()).toMatch(/Shift/);
});

test('one quick key wins no placement', async () => {
  const game = await play(['race', '--placement']);
  await typeAt(game, lessonText(game).slice(0, 4), 50);
  await game.wait(120_000);
  expect(game.screen()).toContain('You go on from Lesson 1');
});

test('in ASCII, a layout asks for no letter that cannot be shown', async () => {
  const game = await play(['race', '--placement', '--layout', 'turkish', '--ascii'], LARGE);
  await typeAt(game, lessonText(game).slice(0, 60));
  await game.wait(120_000);
  expect((await game.results())[0].details).toMatchObject({ characters: 60, mistakes: 0 });
});

test('a lesson is played through a real terminal', async () => {
  const game = realGame(['race', '--learn']);
  await game.sees('To open d and k');
  for (const key of lessonText(game)) {
    game.type(key);
    await pause(45);
  }
  await game.sees('What next?');
  expect(await game.results()).toMatchObject([{ mode: 'lesson qwerty', details: { accuracy: 100 } }]);
});

test('the list keeps later lessons shut, follows the player on, and sets the layout and the target', async () => {
  const game = await play(['Ada']);
  await game.press('t', 'l', 'down', 'enter');
  expect(game.screen()).toMatch(/0 of 36 done[\s\S]*> +2 +d and k +locked[\s\S]*not open yet/);
  await game.press('-', '-', '+', 'enter');
  await typeAt(game, lessonText(game), 700);
  await choose(game, 'l');
  expect(game.screen()).toMatch(/1 of 36 done[\s\S]*✓ +1 +f and j[\s\S]*> +2 +d and k {20}[\s\S]*15 wpm/);
  await game.press('l', 'l');
  expect(game.screen()).toMatch(/0 of 36 done[\s\S]*> +1 +u and h/);
  await game.press('enter');
  expect(game.screen()).toContain('Lesson 1: u and h');
});
