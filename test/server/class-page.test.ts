import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFile } from '../support/files.ts';
import { testWith } from '../support/programs.ts';

testWith('systemd-analyze')("systemd accepts the teacher's page's unit without a remark", () => {
  const [, unit] = /```ini\n(.*?)```/s.exec(readFileSync(join(import.meta.dirname, '../../docs/class.md'), 'utf8'));
  const path = scratchFile('riddle-express.service', unit);
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', path], { encoding: 'utf8' });
  expect([status, stderr.split('\n').filter((line) => line.includes('riddle-express'))]).toEqual([0, []]);
});
