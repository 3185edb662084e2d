import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { inPty } from '../support/real-game.ts';
import { logIn, newKey, openGame, spawnServer } from './server-process.ts';

export const MENU = 'Departures';

export async function startServer(flags = [], saves = scratchFolder()) {
  const server = await spawnServer(saves, flags);
  onTestFinished(() => server.kill());
  return server;
}

/** Returns the path of the private half. */
export function keyFile(type = 'ed25519') {
  const path = join(scratchFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', path]);
  return path;
}

/** They keep OpenSSH away from the configuration, keys and agent of whoever runs the tests. */
function sshArguments({ port }, name, { key, flags = [], command = [] }) {
  const options = [
    'StrictHostKeyChecking=no',
    `UserKnownHostsFile=${join(scratchFolder(), 'hosts')}`,
    'IdentityAgent=none',
    'IdentitiesOnly=yes',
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
    '127.0.0.1',
    ...command,
  ];
}

/** OpenSSH's client in a real terminal. */
export function ssh(server, name, options = {}) {
  return inPty('ssh', sshArguments(server, name, options), options);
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
export async function guest(server, name, options = { privateKey: newKey() }) {
  const client = await logIn(server, name, options);
  onTestFinished(() => void client.destroy());
  const game = await openGame(client);
  game.type(' ');
  await game.sees(MENU);
  return game;
}
