import { once } from 'node:events';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { keyFingerprint } from '../../src/server/ssh/keys.ts';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFile, scratchFolder } from '../support/files.ts';
import { bareClient } from '../support/online.ts';
import { play, run } from '../support/play.ts';
import { answer, choosePassword, DENIED, guest, guestsJson, MENU, ssh, startServer, withOpenSsh } from './clients.ts';
import { logIn, newKey } from './server-process.ts';

const create = (name) => ({ type: 'create', name, seats: 2, setup: { game: 'race' } });

async function inMidRiddles(server, options = {}) {
  const game = await guest(server, 'Ada', options);
  game.type('rh');
  await game.sees('1 of 5');
  return game;
}

withOpenSsh('a name that was added opens only by its own code, once', async () => {
  const server = await startServer(['--join-code', 'otter']);
  const [ada, bob] = await guestsJson(server, '--add', 'Ada', 'Bob');
  expect([ada.name, bob.name]).toEqual(['Ada', 'Bob']);
  for (const claim of ['otter', bob.code, ''])
    await expect(logIn(server, 'ada', { answers: { join: 'otter', claim } })).rejects.toThrow(DENIED);
  const session = ssh(server, 'ada');
  await answer(session, 'Claim code', ada.code.toLowerCase().replace('-', ''));
  await choosePassword(session);
  await session.sees(MENU);
  await expect(logIn(server, 'ada', { password: 'second-comer', answers: { claim: ada.code } })).rejects.toThrow(
    DENIED,
  );
  expect(await guestsJson(server)).toMatchObject([
    { password: true, claimPending: false },
    { password: false, claimPending: true },
  ]);
  expect(readFileSync(join(server.saves, 'ssh', 'guests.json'), 'utf8')).not.toContain(bob.code);
});

test('--add reads a class list, leaves names that exist alone, and reserves nothing from a faulty one', async () => {
  const saves = scratchFolder();
  const pupils = Array.from({ length: 25 }, (_, index) => `Pupil;N${index}\r\n`).join('');
  const list = scratchFile('7b.csv', `\ufeffFirst name;Last name\r\nAda;O'Brien\r\n${pupils}`);
  const claims = await guestsJson({ saves }, '--add', '--from', list);
  expect([claims[0].name, new Set(claims.map(({ code }) => code)).size]).toEqual(["Ada O'Brien", 26]);
  const again = await run(['guests', '--add', "ada o'brien", '007'], { saves });
  expect(again).toMatchObject({ status: 0, stderr: expect.stringContaining("left as they are: ada o'brien") });
  expect(again.stdout).toMatch(/^Name +Claim code\n007 +\w{5}-\w{5}\n$/);
  for (const names of [['Cy', 'CY'], ['Cy', 'x'.repeat(25)], ['Cy', '\u0420upil N1'], []])
    expect(await run(['guests', '--add', ...names], { saves })).toMatchObject({ status: 2, stdout: '' });
  expect(await guestsJson({ saves })).toHaveLength(27);
});

test('a reset closes the windows, and only the new code opens the name, with its saves', async () => {
  const [server, privateKey] = [await startServer(['--join-code', 'otter']), newKey()];
  const before = await inMidRiddles(server, { privateKey, answers: { join: 'otter' } });
  const closed = [once(before.channel, 'close'), once(await logIn(server, 'Ada', { privateKey }), 'close')];
  const [{ name, code }] = await guestsJson(server, '--reset', 'ada');
  await Promise.all(closed);
  await before.sees('Your login has been reset');
  await expect(logIn(server, name, { privateKey, answers: { join: 'otter', claim: 'otter' } })).rejects.toThrow(DENIED);
  await (await guest(server, name, { password: 'remembered', answers: { claim: code } })).sees('resume 1 of 5');
  await expect(logIn(server, name, { privateKey })).rejects.toThrow(DENIED);
});

test('a removal closes the window, and the name stays shut at both doors until a reset', async () => {
  const server = await startServer();
  const ada = await inMidRiddles(server);
  expect(await run(['guests', '--remove', 'ada'], server)).toMatchObject({ status: 0 });
  await ada.sees('You have been removed');
  await expect(logIn(server, 'Ada')).rejects.toThrow(DENIED);
  const installed = bareClient({ address: server.roomsAddress });
  expect((await installed.ask(create('Ada'), 'refused')).reason).toBe('name-taken');
  expect(await guestsJson(server)).toEqual([]);
  const [{ code }] = await guestsJson(server, '--reset', 'Ada');
  await (await guest(server, 'Ada', { answers: { claim: code } })).sees('resume 1 of 5');
});

test('a guest who is deleted in mid-game is hung up on, and stays deleted', async () => {
  const server = await startServer();
  const ada = await inMidRiddles(server);
  const store = new FolderStore(server.saves);
  await store.delete((await store.players())[0].id);
  ada.enter('piano');
  await ada.sees('has been deleted');
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(await new FolderStore(server.saves).players()).toEqual([]);
});

test('a name can be given back after both copies of the list are lost', async () => {
  const first = await startServer();
  await inMidRiddles(first);
  await first.kill('SIGTERM');
  for (const name of ['guests.json', 'guests.json.bak']) rmSync(join(first.saves, 'ssh', name));
  const server = await startServer([], first.saves);
  await expect(logIn(server, 'Ada')).rejects.toThrow(DENIED);
  const [{ code }] = await guestsJson(server, '--reset', 'Ada');
  await (await guest(server, 'Ada', { answers: { claim: code } })).sees('resume 1 of 5');
});

test("the join code guards the socket too, and a guest's name is theirs there", async () => {
  const server = await startServer(['--join-code', 'otter']);
  const address = server.roomsAddress;
  await guest(server, 'Ada', { answers: { join: 'otter' } });
  for (const joinCode of [undefined, 'badger', 7]) {
    const [error] = await once(bareClient({ address }, { protocol: 1, joinCode }).socket, 'connect_error');
    expect(error.data.reason).toBe('join-code');
  }
  const eve = bareClient({ address }, { protocol: 1, joinCode: ' Otter' });
  for (const name of ['ADA', '\u0410da']) expect((await eve.ask(create(name), 'refused')).reason).toBe('name-taken');
  const { code } = await eve.ask(create('Eve'), 'seated');
  await expect.poll(server.log).toMatch(/needs its join code[\s\S]*"ADA" refused[\s\S]*"Eve" arrived/);

  expect(await run(['scores', '--server', address])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--join-code'),
  });
  expect(await run(['scores', '--server', address, '--join-code', 'otter'])).toMatchObject({ status: 0 });
  await (await play(['join', `${address}/${code}`, '--join-code', 'otter', '--player', 'Bob'])).sees('Eve');
  await (await play(['host', '--server', address, '--join-code', 'otter', '--player', 'Cy'])).sees(address);
  const byForm = await play(['--player', 'Di']);
  await byForm.press(' ', 'o');
  await byForm.sees('[J]oin');
  await byForm.press('j');
  await byForm.sees('Join code');
  await byForm.type(`${address}/${code}`);
  await byForm.press('down', 'right', 'down');
  await byForm.enter('otter');
  await byForm.sees('Eve');
});

/** Ada and Bob share a key, Cy has a short password, Di has a key that a deleted player had too, and Ed was reset. */
function savesOfVersion1(keys) {
  const saves = scratchFolder();
  cpSync(join(import.meta.dirname, '../fixtures/guests-1'), saves, { recursive: true });
  const path = join(saves, 'ssh', 'guests.json');
  const text = readFileSync(path, 'utf8');
  const frozen = [...new Set(text.match(/SHA256:[^"]+/g))];
  const fresh = (old) => keyFingerprint(ssh2.utils.parseKey(keys[frozen.indexOf(old)]));
  writeFileSync(path, text.replace(/SHA256:[^"]+/g, fresh));
  return saves;
}

test('guests of version 1 keep their logins, but a key on two names opens neither', async () => {
  const [shared, own] = [newKey(), newKey()];
  const saves = savesOfVersion1([shared, own]);
  expect((await run(['guests'], { saves })).stderr).toContain('cannot log in: Ada, Bob, Ed.');
  const server = await startServer([], saves);
  const store = new FolderStore(saves);
  await store.delete((await store.findByName('Bob')).id);
  for (const name of ['Ada', 'Ed']) await expect(logIn(server, name, { privateKey: shared })).rejects.toThrow(DENIED);
  const di = await guest(server, 'Di', { privateKey: own, tryKeyboard: false });
  await di.sees('resume 1 of 5');
  di.type('p');
  await di.sees('1 key and no password');
  di.enter('\t\t\t');
  await di.sees('Set a password first');
  for (let visit = 0; visit < 2; visit++) await guest(server, 'Cy', { password: 'sixsix', tryKeyboard: false });
  expect(readFileSync(join(saves, 'ssh', 'guests.json'), 'utf8').match(/scrypt\$\d+/g)).toEqual([`scrypt$${2 ** 17}`]);
  const [{ code }] = await guestsJson(server, '--reset', 'Ada');
  await (await guest(server, 'Ada', { answers: { claim: code } })).sees('resume 1 of 5');
});
