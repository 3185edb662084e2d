// Each "machine" is a network namespace that the test makes. One cable joins the two, and nothing else is in reach.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { until } from '../support/online.ts';
import { missingOf, testUnless } from '../support/programs.ts';
import { LAUNCHER } from '../support/pty.ts';
import { inPty } from '../support/real-game.ts';
import { answer, choosePassword, MENU, ssh, startServer } from './clients.ts';

const [SERVER, CLIENT] = ['192.168.77.1', '192.168.77.2'];
const NEW_MACHINE = ['--user', '--map-root-user', '--net'];
const ADDRESS = /192\.168\.77\.1:\d+\/(\w{4}-){3}\w{4}/;

const programs = missingOf('unshare', 'nsenter', 'ip', 'ssh');
const canUnshare = programs.length > 0 || spawnSync('unshare', [...NEW_MACHINE, 'true']).status === 0;
const test = testUnless(canUnshare ? programs : ['unshare, with the right to make namespaces']);

function start([program, ...args]) {
  const child = spawn(program, args);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** Returns the prefix that runs a command on it. */
async function machine(command) {
  const holder = start([...command, 'sh', '-c', 'echo ready; exec cat']);
  await once(holder.stdout, 'data');
  const prefix = ['nsenter', '--target', `${holder.pid}`, '--user', '--net', '--preserve-credentials'];
  return Object.assign(prefix, { pid: holder.pid });
}

async function twoMachines() {
  const server = await machine(['unshare', ...NEW_MACHINE]);
  const client = await machine([...server, 'unshare', '--net']);
  const ip = ([program, ...args], words) => execFileSync(program, [...args, 'ip', ...words.split(' ')]);
  ip(server, `link add name eth0 type veth peer name eth0 netns ${client.pid}`);
  for (const [prefix, address] of [
    [server, SERVER],
    [client, CLIENT],
  ])
    for (const words of [`address add ${address}/24 dev eth0`, 'link set eth0 up', 'link set lo up']) ip(prefix, words);
  return { server, client };
}

const gameCommand = (prefix, args) => [...prefix, process.execPath, LAUNCHER, ...args, '--saves', scratchFolder()];

function runOn(prefix, args) {
  const [program, ...rest] = gameCommand(prefix, args);
  return spawnSync(program, rest, { encoding: 'utf8' });
}

function playOn(prefix, args) {
  const [program, ...rest] = gameCommand(prefix, args);
  return inPty(program, rest);
}

/** Passes port 9000 on to the server's port, and keeps all that crosses the cable. */
async function wiretap(prefix, port) {
  const script = `
    const net = require('node:net');
    net.createServer((near) => {
      const far = net.connect(${port}, '${SERVER}');
      for (const [from, to] of [[near, far], [far, near]]) {
        from.on('error', () => to.destroy()).pipe(to);
        from.on('data', (bytes) => process.stdout.write(bytes));
      }
    }).listen(9000, () => console.error('ready'));`;
  const tap = start([...prefix, process.execPath, '-e', script]);
  let heard = '';
  tap.stdout.on('data', (bytes) => (heard += bytes.toString('latin1')));
  await once(tap.stderr, 'data');
  return () => heard;
}

test('two games race over TLS, and the cable shows no name, code or text', async () => {
  const { server, client } = await twoMachines();
  const ada = playOn(server, ['host', '--player', 'Adalbert', '--text', scratchFile('race.txt', 'night mail')]);
  await ada.sees(new RegExp(`${ADDRESS.source}/\\w{5}-\\w{5}`));
  const [invite, port] = /192\.168\.77\.1:(\d+)\/[\w/-]+/.exec(ada.screen());
  const heard = await wiretap(server, port);
  const bob = playOn(client, ['join', invite.replace(`:${port}`, ':9000').toLowerCase(), '--player', 'Roberta']);
  await bob.sees('Adalbert');
  await ada.sees('Roberta');
  for (const game of [ada, bob]) game.enter();
  for (const game of [ada, bob]) {
    await game.sees(/^(?![\s\S]*departing)[\s\S]*night mail/i);
    for (const key of 'night mail') await game.press(key);
  }
  await bob.sees(/Invite:/);
  expect(heard().length).toBeGreaterThan(2000);
  expect(heard()).not.toMatch(new RegExp(`Adalbert|Roberta|night mail|socket\\.io|${invite.slice(-11)}`));
});

test('a class beyond loopback has a join code and a certificate, and keeps both', async () => {
  const machines = await twoMachines();
  const first = await startServer(['--bind', '0.0.0.0'], scratchFolder(), machines.server);
  const secretsOf = ({ printed }) => [/\/((\w{4}-){3}\w{4})/.exec(printed)[1], /join code is (\S+)/.exec(printed)[1]];
  const [fingerprint, joinCode] = secretsOf(first);
  await first.kill();
  const server = await startServer(['--bind', '0.0.0.0'], first.saves, machines.server);
  expect(secretsOf(server)).toEqual([fingerprint, joinCode]);
  for (const name of ['certificate.json', 'ssh/join-code'])
    expect(statSync(join(server.saves, name)).mode & 0o077).toBe(0);

  const ada = ssh({ ...server, host: SERVER }, 'ada', { prefix: machines.client });
  await answer(ada, 'Join code', joinCode);
  await choosePassword(ada);
  await ada.sees(MENU);
  const scores = (prefix, address, ...flags) => runOn(prefix, ['scores', '--server', address, ...flags]);
  expect(scores(machines.client, server.roomsAddress).stderr).toContain('needs its join code');
  expect(scores(machines.client, server.roomsAddress, '--join-code', joinCode).status).toBe(0);
  const loopback = server.roomsAddress.replace(SERVER, '127.0.0.1');
  for (const address of [loopback, loopback.split('/')[0]])
    expect(scores(machines.server, address, '--join-code', joinCode).status).toBe(0);

  const open = await startServer(['--bind', '0.0.0.0', '--open'], first.saves, machines.server);
  expect([open.printed.includes('join code'), scores(machines.client, open.roomsAddress).status]).toEqual([false, 0]);
});

test('clear text is neither sent nor taken beyond loopback, and another certificate is told nothing', async () => {
  const machines = await twoMachines();
  const server = await startServer(['--bind', '0.0.0.0', '--join-code', 'otter'], scratchFolder(), machines.server);
  const [, port] = /:(\d+)/.exec(server.roomsAddress);
  const heard = await wiretap(machines.server, port);
  const scores = (address) => runOn(machines.client, ['scores', '--server', address, '--join-code', 'badger']);
  expect(scores(`${SERVER}:9000`)).toMatchObject({ status: 2, stderr: expect.stringContaining('XXXX-XXXX') });
  const wrong = scores(`${SERVER}:9000/2345-6789-ACFH-JKLM`);
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringContaining('fingerprint is not that of the server') });
  await until(heard);
  expect(heard()[0]).toBe('\x16');

  const plain = `fetch('http://${SERVER}:${port}/socket.io/?EIO=4&transport=polling').catch(() => console.log('cut'))`;
  const [program, ...args] = [...machines.client, process.execPath, '-e', plain];
  expect(execFileSync(program, args, { encoding: 'utf8' })).toBe('cut\n');
  await expect.poll(server.log).toContain(`${CLIENT} refused: not encrypted`);
  expect(server.log()).not.toContain('join code');
});
