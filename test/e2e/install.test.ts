import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { GLOBAL_FLAGS, namesOf } from '../../src/cli/command.ts';
import { commandsFor } from '../../src/cli/commands.ts';
import { GAMES } from '../../src/game-list.ts';
import { missingOf, testWith } from '../support/programs.ts';
import { openPty } from '../support/pty.ts';

const CHECKOUT = join(import.meta.dirname, '../..');
/** Each git route installs all the build's tools afresh. */
const PATIENCE_MS = 600_000;
/** npm 12 refuses a git URL without it. */
const GIT_FLAG = '--allow-git=all';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'riddle-express-install-')));
const folder = (name) => mkdtempSync(join(scratch, `${name}-`));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A player's environment: nothing that `npm test` adds for this checkout, and only the cache that `npm ci` filled. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(cache|registry|userconfig)$)|GIT_|NODE_ENV$|INIT_CWD$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((path) => !path.includes('node_modules'))
    .join(delimiter),
  npm_config_offline: 'true',
  npm_config_audit: 'false',
  npm_config_update_notifier: 'false',
};

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
const npm = (cwd, ...args) =>
  process.env.npm_execpath ? run(cwd, process.execPath, process.env.npm_execpath, ...args) : run(cwd, 'npm', ...args);

/** The working tree as a fresh clone would hold it, uncommitted changes included. */
function snapshot() {
  const copy = folder('source');
  const isSource = (path) => !/^(\.git|node_modules|dist|saves)$/.test(relative(CHECKOUT, path));
  cpSync(CHECKOUT, copy, { recursive: true, filter: isSource });
  return copy;
}

/** Given a package's address, npm takes it from the cache by checksum; otherwise it would ask the registry first. */
async function addAddressesToLock(source) {
  const registry = (await npm(source, 'config', 'get', 'registry')).replace(/\/$/, '');
  const path = join(source, 'package-lock.json');
  const lock = JSON.parse(readFileSync(path, 'utf8'));
  for (const [place, entry] of Object.entries(lock.packages).filter(([place]) => place !== '')) {
    expect(entry.resolved, 'the lock file names no registry').toBeUndefined();
    const name = entry.name ?? place.split('node_modules/').at(-1);
    entry.resolved = `${registry}/${name}/-/${basename(name)}-${entry.version}.tgz`;
  }
  writeFileSync(path, JSON.stringify(lock));
}

/** The arguments that install from a new repository. */
async function repository() {
  const source = snapshot();
  await addAddressesToLock(source);
  const git = (...args) => run(source, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '--no-verify', '--message', 'Snapshot');
  return [GIT_FLAG, `git+${pathToFileURL(source)}`];
}

/** Builds with this checkout's tools, then takes them away, so that nothing installed can lean on them. */
async function packages() {
  const source = snapshot();
  const made = folder('packages');
  symlinkSync(join(CHECKOUT, 'node_modules'), join(source, 'node_modules'));
  const tarball = join(made, await npm(source, 'pack', '--silent', '--pack-destination', made));
  const deb = join(made, 'riddle-express.deb');
  if (hasDpkg) cpSync(join(source, await npm(source, 'run', '--silent', 'deb')), deb);
  rmSync(source, { recursive: true });
  return { tarball, deb };
}

async function installLocally(...spec) {
  const project = folder('project');
  writeFileSync(join(project, 'package.json'), '{}');
  await npm(project, 'install', ...spec);
  expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['riddle-express']);
  return join(project, 'node_modules/.bin/riddle-express');
}

async function installGlobally(...spec) {
  const prefix = folder('prefix');
  await npm(scratch, 'install', '--global', '--prefix', prefix, ...spec);
  return join(prefix, 'bin/riddle-express');
}

async function opens(command, args, home, expected) {
  const game = openPty(command, args, { env: { HOME: home, PATH: env.PATH }, cwd: home });
  try {
    await game.sees(expected);
    // The shell takes Ctrl-C for itself, so it is left first.
    await game.press(...(args[0] === 'shell' ? ['ctrl-d'] : []), 'ctrl-c');
    expect((await game.exited).exitCode, game.screen()).toBe(0);
  } finally {
    await game.kill();
  }
}

async function playsEveryGame(command) {
  const home = folder('home');
  await opens(command, ['Ada'], home, 'Welcome aboard, Ada');
  // Only a game that has dealt and drawn has a footer, and only it ends well on Ctrl-C.
  for (const { id } of GAMES) await opens(command, [id], home, /Esc \w[^\n]*$/);

  const data = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  expect(readdirSync(join(home, data, 'riddle-express')).join()).toContain('.profile.json');
  const installed = dirname(dirname(realpathSync(command)));
  expect(installed.startsWith(scratch)).toBe(true);
  for (const name of ['saves', 'src', 'node_modules']) expect(existsSync(join(installed, name)), name).toBe(false);
}

/** npm clones with submodules, which git does in a shell script. */
const gitTest = testWith('git', 'basename', 'sed', 'uname');
const hasDpkg = missingOf('dpkg-deb').length === 0;

describe.concurrent('installed outside the checkout, every game runs', { timeout: PATIENCE_MS }, () => {
  let built = null;
  const builtOnce = () => {
    built ??= packages();
    return built;
  };

  gitTest('from a git URL, into a project', async () => playsEveryGame(await installLocally(...(await repository()))));

  gitTest('from a git URL, globally', async () => playsEveryGame(await installGlobally(...(await repository()))));

  test('from npm pack, into a project', async () => playsEveryGame(await installLocally((await builtOnce()).tarball)));

  test('from npm pack, globally', async () => playsEveryGame(await installGlobally((await builtOnce()).tarball)));

  testWith('dpkg-deb', 'lintian')('and lintian finds no error in the Debian package', async () => {
    const report = await run(scratch, 'lintian', '--fail-on', 'none', (await builtOnce()).deb);
    expect(report.split('\n').filter((line) => line.startsWith('E:'))).toEqual([]);
  });

  testWith('dpkg-deb')('from the unpacked Debian package, which has a manual page and completion', async () => {
    const { deb } = await builtOnce();
    const root = join(folder('deb'), 'root');
    mkdirSync(root);
    await run(scratch, 'dpkg-deb', '--extract', deb, root);
    await playsEveryGame(join(root, 'usr/games/riddle-express'));
    const [, unitPath] = /^Environment=PATH=(.*)/m.exec(readFileSync(join(CHECKOUT, 'docs/class.md'), 'utf8'));
    expect(unitPath.split(':').filter((bin) => existsSync(join(root, bin, 'riddle-express')))).toHaveLength(1);

    const control = await run(scratch, 'dpkg-deb', '--field', deb);
    expect(control).toContain('Section: games');
    expect(control).toContain('Depends: nodejs (>= 20.19)');
    expect(control).toMatch(/Suggests: .*espeak-ng.*pocketsphinx/);

    const read = (path) => readFileSync(join(root, 'usr/share', path));
    expect(`${read('doc/riddle-express/copyright')}`).toMatch(/the Riddle Express developers.*blessed 0\./s);
    expect(`${read('bash-completion/completions/riddle-express')}`).toContain('complete -o default');
    const manual = `${gunzipSync(read('man/man6/riddle-express.6.gz'))}`.replaceAll('\\-', '-');
    for (const command of commandsFor(GAMES)) {
      for (const name of namesOf(command).slice(0, 1)) expect(manual).toContain(`.SS "riddle-express ${name}`);
      for (const flag of Object.keys({ ...command.flags, ...GLOBAL_FLAGS })) {
        expect(manual).toMatch(new RegExp(`--(no-)?${flag}`));
      }
    }
  });
});
