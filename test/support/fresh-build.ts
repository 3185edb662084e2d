import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP, buildInputsHash } from '../../scripts/inputs.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Runs before any test. Many tests start the built game or its workers, so the build must be of today's source. */
export function setup() {
  const stamp = join(ROOT, BUILD_STAMP);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === buildInputsHash(ROOT)) return;
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd: ROOT, stdio: 'inherit' });
}
