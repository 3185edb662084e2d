import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { complete } from '../../../src/games/shell/completion.ts';
import { HOME } from '../../../src/games/shell/world.ts';
import { realGame } from '../../support/real-game.ts';
import { shell } from '../../support/shell.ts';

const free = (options) => shell(['--try'], options);
const promptRow = (game) => game.rows().findLast((row) => row.startsWith('$'));

describe('the prompt', () => {
  test('the folder, variables, aliases, functions and $? carry from line to line', async () => {
    const game = await free();
    await game.run('cd logs', 'town=Saltby', "alias here='pwd'", 'greet() { echo "hello $1"; }', 'grep -q dog mon.log');
    await game.run('echo "$? $town"', 'here', 'greet Bea');
    expect(game.rows()).toEqual(expect.arrayContaining(['1 Saltby', `${HOME}/station/logs`, 'hello Bea']));
    expect(game.screen()).toContain('~/station/logs');
  });

  test('Tab finishes commands and names, escapes a space, and lists a choice', async () => {
    const game = await free();
    await game.run('touch "to do.txt"');
    await game.press('hea', 'tab', 'lo', 'tab');
    expect(game.rows()).toContain('logs/  lost.txt');
    await game.press('g', 'tab', 'm', 'tab', 'to', 'tab');
    expect(promptRow(game)).toBe('$ head logs/mon.log to\\ do.txt');
  });

  test('whatever a name holds, Tab types it so that it reads back as that name', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^x[ -.0-~é]{0,12}$/), (name) => {
        const world = { shell: { folder: HOME }, files: { [`${HOME}/${name}`]: { mode: 0o644, bytes: '' } } };
        const word = `x${complete('cat x', world, new Map()).added}`.slice(0, -1);
        expect(word.replace(/\\./g, '')).not.toMatch(/[\s"'`$&|;<>()*?[\]{}\\]/);
        expect(word.replace(/\\(.)/g, '$1')).toBe(name);
      }),
    );
  });

  test('Up, Down, Ctrl-W, Ctrl-U, Ctrl-C and Ctrl-L are as in bash', async () => {
    const game = await free();
    await game.run('echo one', 'echo two words');
    await game.press('draft', 'up', 'up');
    expect(promptRow(game)).toBe('$ echo one');
    await game.press('down', 'ctrl-w');
    expect(promptRow(game)).toBe('$ echo two');
    await game.press('down');
    expect(promptRow(game)).toBe('$ draft');
    await game.press('ctrl-u', 'rm crew.txt', 'ctrl-c');
    expect(game.running()).toBe(true);
    expect(game.rows()).toContain('$ rm crew.txt^C');
    await game.press('ctrl-l');
    expect(game.screen()).not.toContain('echo one');
    await game.run('echo $?; ls crew.txt');
    expect(game.rows()).toEqual(expect.arrayContaining(['130', 'crew.txt']));
  });

  test('long output scrolls', async () => {
    const game = await free();
    await game.run('seq 101 140');
    expect(game.rows()).not.toContain('115');
    await game.press('pageup');
    expect(game.rows()).toContain('115');
    await game.press('x');
    expect(game.rows()).toContain('140');
  });

  test('an unfinished line asks for the rest, and lines typed ahead or pasted wait their turn', async () => {
    const game = await free();
    await game.run('for n in a b; do');
    expect(game.screen()).toContain('not finished');
    await game.run('echo car-$n; done');
    await game.type('echo 1 >f\rcat f f\r');
    await game.paste('echo 2 >f\ncat f\nech');
    await game.idle();
    const shown = game.rows().filter((row) => /^(car-|\d$)/.test(row));
    expect(shown).toEqual(['car-a', 'car-b', '1', '1', '2']);
    expect(promptRow(game)).toBe('$ ech');
  });

  test('rm -i asks, read takes a line, and cat takes lines until Ctrl-D', async () => {
    const game = await free();
    await game.run('rm -i crew.txt lost.txt', 'n', 'y', 'read -p "Who? " who', 'Otto', 'cat > note', 'tuba');
    await game.press('ctrl-d');
    await game.run('ls crew.txt lost.txt; echo $who $(cat note)');
    expect(game.rows()).toEqual(
      expect.arrayContaining(["rm: remove regular file 'lost.txt'? y", 'Who? Otto', 'crew.txt', 'Otto tuba']),
    );
    expect(game.screen()).toContain("cannot access 'lost.txt'");
  });

  test('a sum too large to be exact is owned up to', async () => {
    const game = await free();
    await game.run('echo $((3 ** 39))');
    expect(game.screen()).toContain('cannot do sums of over 15 digits');
  });

  test("a script's output comes before its question, and once", async () => {
    const game = await free();
    await game.run(`echo 'echo Name; read n; echo "Hi $n"' > s`, 'bash s && echo end');
    expect(game.rows().filter((row) => /^(Name|Hi.*|end)$/.test(row))).toEqual(['Name']);
    await game.run('Bea');
    expect(game.rows().filter((row) => /^(Name|Hi.*|end)$/.test(row))).toEqual(['Name', 'Hi Bea', 'end']);
  });

  test('sleep waits, and Ctrl-C stops it', async () => {
    const game = await free();
    await game.run('echo tired; sleep 2; echo rested');
    await game.wait(1900);
    expect(game.rows()).toContain('tired');
    expect(game.rows()).not.toContain('rested');
    await game.wait(100);
    await game.idle();
    expect(game.rows().filter((row) => row === 'tired')).toHaveLength(1);
    expect(game.rows()).toContain('rested');
    await game.run('sleep 600');
    await game.press('ctrl-c');
    await game.run('echo awake');
    expect(game.rows()).toContain('awake');
  });

  test('a runaway line is stopped, by its limit or by Ctrl-C, and the files are as they were', async () => {
    const game = await free();
    await game.run('rm crew.txt; while true; do :; done');
    expect(game.screen()).toMatch(/Stopped, as .*\s*.*Nothing/s);
    await game.type('rm crew.txt; while true; do :; done\r\x03');
    await game.run('ls crew.txt');
    expect(game.rows()).toContain('crew.txt');
  });

  test('control codes in output are shown, and never sent to the terminal', async () => {
    const game = await free();
    await game.run(String.raw`printf 'a\033[2Jb\033]0;owned\007\n'`);
    expect(game.rows()).toContain('a^[[2Jb^[]0;owned^G');
    expect(game.reader.raw).not.toContain('\x1b]0;owned');
  });
});

describe('the pager and the editor', () => {
  test('man opens a page, which can be searched and left', async () => {
    const game = await free();
    await game.run('man grep');
    expect(game.screen()).toContain('grep - print the lines');
    await game.press('/', 'exclude', 'enter');
    expect(game.screen()).toContain('--exclude');
    await game.press('g');
    expect(game.screen()).toContain('grep - print the lines');
    await game.press('q');
    expect(promptRow(game)).toBe('$');
  });

  test('nano writes a script, which runs once it may', async () => {
    const game = await free();
    await game.run('nano go.sh');
    await game.press('echo oops', 'enter', 'echo toot $1', 'up', 'ctrl-k', 'ctrl-o', 'enter', 'ctrl-x');
    await game.run('./go.sh', 'chmod +x go.sh', './go.sh 2');
    expect(game.rows()).toEqual(expect.arrayContaining(['bash: ./go.sh: Permission denied', 'toot 2']));
    expect(game.rows()).not.toContain('oops');
  });

  test('nano joins lines, and drops what is not saved', async () => {
    const game = await free();
    await game.run('nano crew.txt');
    await game.press('down', 'backspace', '+', 'ctrl-x', 'y');
    await game.run('nano crew.txt');
    await game.press('junk', 'ctrl-x', 'n');
    await game.run('head -n 1 crew.txt');
    expect(game.rows()).toContain('Bea, driver+Idris, signaller');
  });
});

test('free play keeps its files, beside a suspended task, until F5', async () => {
  const first = await free();
  await first.run('echo kept > mine', 'cd logs');
  await first.quit();
  await (await shell(['--task', '1'], { saves: first.saves })).quit();
  const again = await free({ saves: first.saves });
  await again.run('cat ../mine');
  expect(again.rows()).toContain('kept');
  await again.press('f5', 'enter');
  await again.run('cat mine');
  expect(again.screen()).toContain('mine: No such file');
});

test('in a real terminal, a killed game resumes with the same files, and Ctrl-C quits only outside the shell', async () => {
  const first = realGame(['shell', '--chapter', '3', '--task', '2']);
  await first.sees('task 2 of 10');
  first.enter('echo safe > kept; echo written');
  await first.sees(/│ written/);
  await first.kill();
  const again = realGame(['shell', '--chapter', '3', '--task', '2'], { saves: first.saves });
  await again.sees('Resumed');
  await again.press('ctrl-c');
  again.enter('cat kept');
  await again.sees(/│ safe/);
  await again.press('escape', 'ctrl-c');
  expect((await again.exited).exitCode).toBe(0);
});
