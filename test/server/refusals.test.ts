import { existsSync, readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';
import { guest, keyOf, MENU, ssh, sshBatch, startServer, withOpenSsh } from './clients.ts';

/** A server of the test's own, which counts who reaches it. */
async function target(where = { host: '127.0.0.1', port: 0 }) {
  const server = createServer((socket) => {
    server.reached++;
    socket.destroy();
  });
  onTestFinished(() => void server.close());
  await new Promise((resolve) => server.listen(where, resolve));
  return Object.assign(server, { reached: 0, port: server.address().port });
}

async function atMenu(server, key) {
  const game = ssh(server, 'Ada', { key: key ?? (await keyOf(server, 'Ada')) });
  await game.sees(MENU);
  return game;
}

async function changeProfile({ saves }, change) {
  const store = new FolderStore(saves);
  await store.changeProfile((await store.players())[0].id, change);
}

withOpenSsh('a command, a subsystem and a session with no terminal are refused', async () => {
  const server = await startServer();
  const [key, marker] = [await keyOf(server, 'ada'), join(scratchFolder(), 'marker')];
  for (const flags of [[], ['-tt']]) {
    const refused = await sshBatch(server, 'ada', { key, flags, command: ['touch', marker] });
    expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('runs no commands') });
  }
  expect(existsSync(marker)).toBe(false);
  expect((await sshBatch(server, 'ada', { key, flags: ['-s'], command: ['sftp'] })).stderr).toContain(
    'subsystem request failed',
  );
  expect(await sshBatch(server, 'ada', { key, flags: ['-T'] })).toEqual({
    status: 1,
    stdout: '',
    stderr: 'Riddle Express needs a terminal. Run ssh from one, or add -t.\r\n',
  });
  await expect.poll(server.log).toMatch(/refused: a command[\s\S]*refused: a subsystem[\s\S]*refused: no terminal/);
});

withOpenSsh(
  "export prints that guest's own saves, without the answers in a suspended game, and takes no argument",
  async () => {
    const server = await startServer();
    const [key] = [await keyOf(server, 'Ada'), await keyOf(server, 'Bob')];
    const game = await atMenu(server, key);
    game.type('r');
    await game.sees('Start');
    game.enter();
    await game.sees('1 of 5');
    await game.press('ctrl-c');
    await game.exited;
    const store = new FolderStore(server.saves);
    expect((await store.profile((await store.findByName('Ada')).id)).suspended).toHaveProperty('riddles');

    for (const flags of [[], ['-tt']]) {
      const { status, stdout } = await sshBatch(server, 'ada', { key, flags, command: ['export'] });
      const { name, suspended } = JSON.parse(stdout).profile;
      expect([status, name, suspended]).toEqual([0, 'Ada', {}]);
    }
    for (const command of ['export Bob', 'export --player Bob', 'export; id', 'report'])
      expect(await sshBatch(server, 'ada', { key, command: [command] })).toMatchObject({ status: 1, stdout: '' });
    expect(await sshBatch(server, 'bob', { key, command: ['export'] })).toMatchObject({ status: 255, stdout: '' });
  },
);

withOpenSsh('forwarding is refused in both directions, for ports and for sockets', async () => {
  const server = await startServer();
  const [key, folder] = [await keyOf(server, 'ada'), scratchFolder()];
  const [port, socket] = [await target(), await target({ path: join(folder, 'target') })];
  expect((await sshBatch(server, 'ada', { key, flags: ['-W', `127.0.0.1:${port.port}`] })).stderr).toContain(
    'open failed',
  );
  const entrance = join(scratchFolder(), 'entrance');
  const tunnel = ssh(server, 'ada', { key, flags: ['-N', '-L', `${entrance}:${join(folder, 'target')}`] });
  await expect.poll(() => existsSync(entrance)).toBe(true);
  connect(entrance).on('error', () => {});
  await tunnel.sees('open failed');
  for (const from of ['127.0.0.1:0', join(folder, 'listening')]) {
    const flags = ['-N', '-o', 'ExitOnForwardFailure=yes', '-R', `${from}:127.0.0.1:${port.port}`];
    expect((await sshBatch(server, 'ada', { key, flags })).stderr).toContain('remote port forwarding failed');
  }
  expect([port.reached, socket.reached, readdirSync(folder)]).toEqual([0, 0, ['target']]);
  await expect.poll(() => server.log().match(/refused: forwarding/g)).toHaveLength(4);
});

withOpenSsh('Ctrl-Z stops nothing, and no screen offers other players or programs', async () => {
  const game = await atMenu(await startServer());
  expect(game.screen()).not.toContain('[P]layers');
  await game.press('ctrl-z', 'i');
  expect(await game.sees(/Key that types[\s\S]*F1/)).not.toContain('command');
  await game.press('escape', 'l', 'm');
  expect(await game.sees(/Turn timer[\s\S]*F1/)).not.toContain('Input');
});

withOpenSsh('a profile that names a file and a program still reads and runs neither', async () => {
  const server = await startServer();
  const [key, marker] = [await keyOf(server, 'ada'), join(scratchFolder(), 'marker')];
  await (await atMenu(server, key)).kill();
  await changeProfile(server, (profile) => ({
    ...profile,
    settings: { ...profile.settings, speakCommand: `touch ${marker}` },
    progress: {
      race: { kind: 'text', file: scratchFile('private.txt', 'Nobody else should read this.') },
      chain: { voice: true },
    },
  }));
  const game = await atMenu(server, key);
  await game.press('t');
  await game.sees('Race on');
  await game.press('enter');
  await game.sees('offers no file called');
  await game.press('escape', 'l');
  await game.sees('Word list');
  await game.press('enter');
  await game.sees('not on offer here');
  expect(game.reader.raw).not.toContain('Nobody else');
  expect(existsSync(marker)).toBe(false);
});

withOpenSsh("a friend at a guest's keyboard gets no profile, and nobody else's is touched", async () => {
  const server = await startServer();
  await guest(server, 'Bob');
  const key = await keyOf(server, 'Ada');
  await (await atMenu(server, key)).kill();
  const store = new FolderStore(server.saves);
  const { id } = await store.findOrCreatePlayer('Ada');
  const chain = { players: ['human', 'human', 'human'], companions: [{ name: '' }, { name: 'Bob' }, { name: 'Eve' }] };
  await store.changeProfile(id, (profile) => ({ ...profile, progress: { chain } }));
  const game = await atMenu(server, key);
  await game.press('l');
  await game.sees('Word list');
  await game.press('enter');
  for (const name of ['Ada', 'Bob']) {
    await game.sees(`Your turn, ${name}`);
    await game.press('f8', 'enter');
  }
  await game.sees('What next?');
  expect(JSON.parse((await run(['guests', '--json'], server)).stdout)).toMatchObject([
    { results: 1 },
    { name: 'Bob', results: 0 },
  ]);
  expect(await store.players()).toHaveLength(2);
});

test.each([
  [['--content', '.'], 'needs --ssh'],
  [['--ssh', '0', '--join-code', 'otter', '--open'], 'not both'],
  [['--ssh', '0', '--join-code', ' '], 'needs a word'],
  [['--ssh', '0', '--content', 'no-such-folder'], 'no such file or folder'],
  [['--ssh', '0', '--content', 'SAVES'], 'must not be the saves folder'],
])('serve %j is refused', async (flags, message) => {
  const saves = scratchFolder();
  const refused = await run(['serve', '--port', '0', ...flags.map((flag) => flag.replace('SAVES', saves))], { saves });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
