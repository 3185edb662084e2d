import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guest, startServer } from '../../server/clients.ts';
import { scratchFolder } from '../../support/files.ts';
import { run } from '../../support/play.ts';
import { FISH } from '../../support/shell.ts';

test("a guest plays a teacher's pack from Files, reaches nothing of the server, and is in the report", async () => {
  const content = scratchFolder();
  const path = join(content, 'week2.json');
  writeFileSync(path, JSON.stringify([FISH]));
  const server = await startServer(['--content', content]);
  const ada = await guest(server, 'Ada');
  ada.type('f');
  await ada.sees(/week2\.json +Engine Shed +1 task/);
  ada.enter();
  await ada.sees('Fish on Monday');
  ada.enter(`cat ${path}`);
  await ada.sees('No such');
  ada.type('half typed\x03');
  ada.enter(FISH.answer);
  await ada.sees('✓ Solved');
  const [{ items }] = JSON.parse((await run(['report', '--json'], { saves: server.saves })).stdout);
  expect(items).toMatchObject([{ title: FISH.title, done: true, attempts: 1, lastAttempt: FISH.answer }]);
});
