import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';
import { testWith } from '../support/programs.ts';
import { inPty } from '../support/real-game.ts';
import { logIn, openGame, PASSWORD, spawnServer } from './server-process.ts';

export const MENU = 'Departures';
export const DENIED = 'authentication methods failed';
export const withOpenSsh = testWith('ssh', 'ssh-keygen');

export async function startServer(flags = [], saves = scratchFolder(), prefix = []) {
  const server = await spawnServer(saves, flags, prefix);
  onTestFinished(() => server.kill());
  return server;
}

/** Returns the path of the private half. */
export function keyFile(type = 'ed25519', ...flags) {
  const path = join(scratchFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', path, ...flags]);
  return path;
}

/** The path of a key that opens this name. */
export async function keyOf(server, name) {
  const key = keyFile();
  (await logIn(server, name, { privateKey: readFileSync(key) })).end();
  return key;
}

/** What `guests --json` prints, with these flags. */
export async function guestsJson({ saves }, ...flags) {
  return JSON.parse((await run(['guests', ...flags, '--json'], { saves })).stdout);
}

/** Types at one of the prompts of a login. */
export async function answer(session, prompt, text) {
  await session.sees(new RegExp(`${prompt}[^\\n]*:\\s*$`));
  session.enter(text);
}

export async function choosePassword(session, password = PASSWORD, repeated = password) {
  await answer(session, 'New password', password);
  await answer(session, 'again', repeated);
}

/** They keep OpenSSH away from the configuration, keys and agent of whoever runs the tests. */
function sshArguments({ port, host = '127.0.0.1' }, name, { key, flags = [], command = [] }) {
  const options = [
    'StrictHostKeyChecking=no',
    `UserKnownHostsFile=${join(scratchFolder(), 'hosts')}`,
    'IdentityAgent=none',
    'IdentitiesOnly=yes',
    'IgnoreUnknown=WarnWeakCrypto',
    'WarnWeakCrypto=no',
    key ? `IdentityFile=${key}` : 'PubkeyAuthentication=no',
  ];
  return [
    '-F',
    '/dev/null',
    ...options.flatMap((option) => ['-o', option]),
    '-p',
    `${port}`,
    '-l',
    name,
    ...flags,
    host,
    ...command,
  ];
}

/** OpenSSH's client in a real terminal. */
export function ssh(server, name, options = {}) {
  const [program, ...args] = [...(options.prefix ?? []), 'ssh', ...sshArguments(server, name, options)];
  return inPty(program, args, options);
}

/** OpenSSH's client with no terminal. */
export function sshBatch(server, name, { flags = [], ...options }) {
  return new Promise((resolve) => {
    const args = sshArguments(server, name, { ...options, flags: ['-o', 'BatchMode=yes', ...flags] });
    const child = execFile('ssh', args, { timeout: 30_000 }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr: stderr.replace(/^Warning: Permanently.*\r?\n/, '') }),
    );
    child.stdin.end();
  });
}

/** A guest at the menu, through ssh2's client. */
export async function guest(server, name, options = {}) {
  const client = await logIn(server, name, options);
  onTestFinished(() => void client.destroy());
  const game = await openGame(client);
  game.type(' ');
  await game.sees(MENU);
  return game;
}
