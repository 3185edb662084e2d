import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';
import { LAUNCHER } from '../support/pty.ts';

const files = (match, skip) => [scratchFile('match.txt', match), scratchFile('skip.txt', skip)];

test('prints only the regex, whatever the line endings and blank lines', () => {
  const lists = files('\ufeffticket\r\n\r\ndepot\r\npost\r\n', 'track\nsteam\n \nroute');
  const { stdout, stderr, status } = spawnSync(process.execPath, [
    LAUNCHER,
    'golf',
    ...lists,
    '--saves',
    scratchFolder(),
  ]);
  expect([status, `${stderr}`]).toEqual([0, '']);
  expect(`${stdout}`).toMatch(/^..\n$/);
  const regex = new RegExp(`${stdout}`.trim());
  expect(['ticket', 'depot', 'post', 'track', 'steam', 'route'].filter((word) => regex.test(word))).toEqual([
    'ticket',
    'depot',
    'post',
  ]);
});

test.each(['0', 'soon', '3601', ' '])('--seconds "%s" is refused', async (seconds) => {
  const { status, stderr } = await run(['golf', ...files('a', 'b'), '--seconds', seconds]);
  expect(status).toBe(2);
  expect(stderr).toContain('--seconds must be a number');
});

test('a line in both files is refused by name', async () => {
  const { status, stderr } = await run(['golf', ...files('bus\ncar', 'car')]);
  expect(status).toBe(2);
  expect(stderr).toContain('"car" is in both lists');
});

test('a space that ends a line counts, with a warning', async () => {
  const { stdout, stderr } = await run(['golf', ...files('car\nbus ', 'bus')]);
  expect(stderr).toContain('line 2 ends in a space');
  expect(['car', 'bus ', 'bus'].map((line) => new RegExp(stdout.slice(0, -1)).test(line))).toEqual([true, true, false]);
});

test.each(['', '\n \n'])('a skip file of %j gets an answer, and such a match file is refused', async (empty) => {
  expect(await run(['golf', ...files('bus\ncar', empty)])).toMatchObject({ status: 0, stdout: '^\n' });
  expect(await run(['golf', ...files(empty, 'bus')])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('match list is empty'),
  });
});
