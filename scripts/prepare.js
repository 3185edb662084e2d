// npm runs this after `npm ci`, before `npm pack`, and in its temporary clone when it installs from a git URL.
// It is plain JavaScript, as the build's tools may not be there yet.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync, unlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const { env } = process;

function npm(...args) {
  // To stderr, so that `npm pack` prints only the name of its file.
  execFileSync(process.execPath, [env.npm_execpath, ...args], { cwd: root, stdio: ['ignore', 2, 2] });
}

/**
 * In `npm install -g GIT_URL`, the install that npm runs inside its clone is global too (npm/cli#8440). It leaves a
 * link to the clone where the package is about to be unpacked, so the package would be deleted with the clone.
 */
function replaceLinkToClone() {
  // Set only in such a clone: the link that `npm link` makes to a checkout is wanted.
  if (!env._PACOTE_NO_PREPARE_ || !env.npm_config_global_prefix) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (!existsSync(installed) || !lstatSync(installed).isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// devDependencies are missing in a global install from git, and under NODE_ENV=production.
if (!existsSync(join(root, 'node_modules/tsx'))) {
  npm('ci', '--global=false', '--location=project', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
// With a compiler, npm builds ssh2's native add-ons. The bundle never loads them, so the tests must not either.
for (const folder of ['ssh2/lib/protocol/crypto', 'cpu-features']) {
  rmSync(join(root, 'node_modules', folder, 'build'), { recursive: true, force: true });
}
npm('run', '--silent', '--global=false', '--location=project', 'build');
replaceLinkToClone();
