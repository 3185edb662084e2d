import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInCourse } from '../../../src/games/shell/course.ts';
import { library } from '../../../src/storage/library.ts';
import { scratchFile } from '../../support/files.ts';
import { play, run } from '../../support/play.ts';
import { atShell, FISH, packOf, shell } from '../../support/shell.ts';

const course = builtInCourse(library);
const answerOf = (number) => course.taskOf(course.items[number - 1]).answer;
const SOLVED = '✓ Solved';
/** The words on screen, whatever rows they fall on. */
const said = (game) => game.rows().join(' ').replace(/\s+/g, ' ');

const STATION = {
  'diary.txt': 'The cat sat.\nRain.\nCAT again.\n',
  'logs/a.log': '',
  'logs/b.log': '',
  'attic/crew.old': 'Bea\n',
  'attic/draft.tmp': 'Dear\n',
  'case.txt': 'Sandy paws\n',
};
const OTHER = { ...STATION, 'diary.txt': 'A cat.\nFog.\n', 'logs/c.log': '', 'case.txt': 'Sandy tail\n' };
const task = (answer, more = {}) => ({
  title: 'Try',
  task: 'Do it.',
  files: STATION,
  hidden: [OTHER],
  answer,
  ...more,
});

describe('a line is judged by its effect', () => {
  test.each([
    ['cd attic', ['cd /home/you/attic']],
    ['cd attic', ['cd logs', 'cd ../attic']],
    ['grep -i cat diary.txt', ['grep -i CAT diary.txt']],
    ['ls logs | wc -l', ['ls -1A logs | wc -l']],
    ['ls logs | wc -l', ['find logs -type f | wc -l']],
    ['ls logs | wc -l', ['ls logs > list', 'wc -l < list']],
    ['sed s/cat/tiger/ diary.txt', ["sed -e 's/cat/tiger/' diary.txt"]],
    ['town=Saltby', ["town='Saltby'"]],
    ['rm attic/*.tmp', ['cd attic', 'find . -name "*.tmp" -delete']],
    ['tar -czf logs.tgz logs', ['tar -cf logs.tar logs/* && gzip logs.tar && mv logs.tar.gz logs.tgz']],
  ])('%s is also done by %j', async (answer, lines) => {
    const game = await shell(packOf(task(answer)));
    await game.run(...lines);
    expect(game.screen()).toContain(SOLVED);
  });

  test.each([
    ['grep cat diary.txt', 'grep cat dairy.txt', 'dairy.txt: No such file or directory'],
    ['town=Saltby', '"town=Saltby"', 'command not found'],
    ['ls logs | wc -l', 'echo 2', "not on another day's files"],
    ['grep cat diary.txt', 'grep -i cat diary.txt', '2 lines, and 1 is wanted. "CAT again." is not one of them'],
    ['sort diary.txt', 'sort -r diary.txt', 'the right lines, in another order'],
    ['cp case.txt copy', 'mv case.txt copy', 'case.txt is gone, and should still be there'],
    ['chmod 600 case.txt', 'chmod 640 case.txt', 'case.txt has the rights rw-r-----'],
    ['grep cat diary.txt', 'rm logs/a.log; grep cat diary.txt', 'logs/a.log is gone'],
  ])('for %s, %s is told: %s', async (answer, line, remark) => {
    const game = await shell(packOf(task(answer)));
    await game.run(line);
    expect(said(game)).toContain(remark);
    expect(await game.results()).toEqual([]);
  });

  test.each([
    ['rm attic/*.tmp', 'rm attic/* .tmp', 'That deleted attic/crew.old. The space makes two names'],
    ['sed -i s/Sandy/Wet/ case.txt', "sed 's/Sandy/Wet/' case.txt > case.txt", 'The > emptied case.txt before'],
    ['echo Fish >> case.txt', 'echo Fish > case.txt', '>> would have added to it'],
  ])('for %s, %s does damage, which is explained and undone', async (answer, line, why) => {
    const game = await shell(packOf(task(answer)));
    await game.run(line);
    expect(said(game)).toContain(why);
    await game.press('f4');
    await game.run(answer);
    expect(game.screen()).toContain(SOLVED);
  });

  test('looking around and right steps cost nothing, and every answer is counted', async () => {
    const game = await shell(packOf(task('mkdir box && cp case.txt box')));
    await game.run('ls', 'cat case.txt', 'cp --help', 'cd attic', 'cd', 'mkdir box');
    expect(said(game)).toContain('So far, so good. There is no box/case.txt yet.');
    await game.run('cp cas.txt box', 'cp case.txt box');
    const [{ score, details }] = await game.results();
    expect([score, details]).toMatchObject([100, { title: 'Try', solved: true, commands: 8, hints: 0, attempts: 2 }]);
  });
});

describe('help', () => {
  test('hints are counted once each, and being shown earns no tick', async () => {
    const pack = packOf(FISH, { ...FISH, title: 'Again' });
    const game = await shell(pack);
    await game.press('f2', 'f2', 'f2');
    expect(game.screen()).toContain('Hint 1: grep finds lines.');
    await game.run(FISH.answer);
    await game.press('enter', 'f8', 'enter');
    expect(game.rows()).toContain(`# ${FISH.answer}`);
    await game.run(FISH.answer);
    await game.press('enter');
    expect(game.screen()).toContain('1 of 2 tasks solved');
    expect((await game.results()).map(({ score, details }) => [score, details.solved])).toEqual([
      [50, true],
      [0, false],
    ]);
    await game.press('t');
    await game.run(FISH.answer);
    expect((await game.results()).at(-1)).toMatchObject({ score: 75, details: { solved: true, hints: 1 } });
  });
});

describe('the course', () => {
  test('a chapter is passed by its last three tasks, and the next start goes on from there', async () => {
    const game = await shell();
    await game.press('f6');
    for (const number of [8, 9, 10]) {
      await game.run(answerOf(number));
      await game.press('enter');
    }
    expect(game.screen()).toContain('Chapter 1 is passed');
    await game.quit();
    expect((await shell([], { saves: game.saves })).screen()).toContain('2 Reading files · task 1 of 10');
  });

  test('the station leads a newcomer to the first prompt', async () => {
    const game = atShell(await play(['--player', 'Ada', '--no-animation']));
    await game.press('e', 'enter');
    await game.run(answerOf(1));
    expect(game.screen()).toContain(SOLVED);
  });

  test('a task that is left resumes with its files, its undo and an open editor', async () => {
    const first = await shell(['--task', '25']);
    await first.run('rm crew.txt', 'nano draft');
    await first.press('half a line');
    await first.quit();
    const again = await shell([], { saves: first.saves });
    await again.press('ctrl-x', 'y');
    await again.run('cat draft; ls crew.txt');
    expect(again.rows()).toContain('half a line');
    expect(again.screen()).toContain("cannot access 'crew.txt'");
    await again.press('f4', 'f4');
    await again.run('ls crew.txt');
    expect(again.rows()).toContain('crew.txt');
  });

  test('another task replaces an untouched one at once, and asks before it replaces changed files', async () => {
    const { saves, quit } = await shell(['--task', '1']);
    await quit();
    const second = await shell(['--chapter', '3', '--task', '5'], { saves });
    expect(second.screen()).toContain('3 Making and moving · task 5 of 10');
    await second.run('touch mine');
    await second.quit();
    expect((await shell(['--task', '5'], { saves })).screen()).toContain('Resume or start anew?');
  });

  test('a review is one task on other files, and leaves the suspended one alone', async () => {
    const pack = packOf(FISH);
    const first = await shell(pack);
    await first.run(FISH.answer);
    await first.quit();
    const later = atShell(await play(['review', '--player', 'Ada'], { saves: first.saves, now: Date.UTC(2026, 5, 1) }));
    await later.press('enter');
    await later.run('echo 2');
    expect(later.screen()).not.toContain(SOLVED);
    await later.run(FISH.answer);
    expect(later.rows()).toContain('3');
    await later.press('enter');
    expect((await later.results()).map(({ mode }) => mode)).toEqual(['task 1', 'review 1']);
  });

  test.each([
    [['--task', '181'], 'has 180 tasks, so there is no task 181'],
    [['--chapter', '2', '--task', '11'], 'Chapter 2 has 10 tasks'],
    [['--case', '--task', '1'], 'Choose a case or a task'],
  ])('%j is refused', async (args, message) => {
    const game = await play(['shell', ...args]);
    expect(await game.exited).toBe(2);
    expect(game.errors()).toContain(message);
  });
});

describe('a pack', () => {
  const check = (content, ...flags) => run(['check', scratchFile('week.json', content), '--game', 'shell', ...flags]);

  test("check prints each task with its answer's output", async () => {
    const { status, stdout } = await check([FISH], '--json');
    expect([status, JSON.parse(stdout)]).toMatchObject([0, [{ title: FISH.title, output: '2\n' }]]);
  });

  test('is read as people save it', async () => {
    const loose = {
      Title: 'Fish',
      Task: FISH.task,
      Files: { '~/a': ['fish', 'é'] },
      Answer: 'cat a',
      Hints: 'Read it.',
    };
    const text = `\ufeff${JSON.stringify({ tasks: [loose] }, null, 2).replaceAll('\n', '\r\n')}`;
    const { stdout, stderr } = await check(Buffer.from(text, 'utf16le'), '--json');
    expect(JSON.parse(stdout)).toMatchObject([{ hint: ['Read it.'], output: 'fish\né\n' }]);
    expect(stderr).toContain('echo would solve it');
  });

  test.each([
    [{ answer: undefined }, '"answer" is missing'],
    [{ answer: 'grpe fish logs/mon.log' }, 'its answer fails: bash: grpe: command not found'],
    [{ answer: 'true' }, 'prints nothing and changes nothing'],
    [{ answer: 'while true; do :; done' }, 'its answer is past a limit'],
    [{ hidden: [{ 'other.log': 'fish\n' }] }, 'on hidden set 1, which takes the place of all of "files"'],
    [{ files: { '../../etc/passwd': '' } }, 'must be a plain path under the home folder'],
    [{ files: { a: '', 'a/b': '' } }, 'is both a file and a folder'],
    [{ files: { a: 'x'.repeat(300_000) } }, 'the limit of 250 KB'],
  ])('check names the fault in %#', async (change, message) => {
    const { status, stderr } = await check([FISH, { ...FISH, title: 'Second', ...change }]);
    expect(status).toBe(2);
    expect(stderr).toContain('task 2 ("Second")');
    expect(stderr).toContain(message);
  });

  test('a broken task says so, cannot be won, and can be skipped', async () => {
    const game = await shell(packOf({ ...FISH, title: 'Broken', answer: 'grpe x' }, FISH));
    expect(said(game)).toContain('This cannot be played: its answer fails');
    await game.press('ctrl-n');
    await game.run(FISH.answer);
    expect((await game.results()).map(({ details }) => details.title)).toEqual([FISH.title]);
  });

  test('its suspended task outlives the file', async () => {
    const pack = packOf(FISH, { ...FISH, title: 'Again' });
    const first = await shell(pack);
    await first.quit();
    writeFileSync(pack[1], 'gone');
    const again = await shell([], { saves: first.saves });
    await again.run(FISH.answer);
    await again.press('enter');
    expect(again.screen()).toContain('1 of 2 tasks solved');
  });

  test('report shows its tasks, with the attempts at one that is not solved', async () => {
    const pack = packOf(FISH, { ...FISH, title: 'Again' });
    const game = await shell(pack);
    await game.run(FISH.answer);
    await game.press('enter');
    await game.run('ls', 'grep fish logs/mon.log');
    await game.quit();
    const { stdout } = await run(['report', ...pack, '--json'], { saves: game.saves });
    expect(stdout).toMatch(/"attempts": 1,\s+"lastAttempt": "grep fish logs\/mon.log"/);
    expect(stdout).toContain(`"lastAttempt": "${FISH.answer}"`);
  });
});
