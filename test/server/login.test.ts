import { execFileSync } from 'node:child_process';
import { scryptSync } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { result, savesWith } from '../storage/saves.ts';
import { scratchFolder } from '../support/files.ts';
import { run } from '../support/play.ts';
import { testWith } from '../support/programs.ts';
import { inPty } from '../support/real-game.ts';
import { pasted } from '../support/screen-reader.ts';
import {
  answer,
  choosePassword,
  DENIED,
  guest,
  guestsJson,
  keyFile,
  keyOf,
  MENU,
  ssh,
  sshBatch,
  startServer,
  withOpenSsh,
} from './clients.ts';
import { logIn, newKey, PASSWORD } from './server-process.ts';

withOpenSsh('it prints what to type, and keeps one host key that only its owner can read', async () => {
  const first = await startServer();
  const path = join(first.saves, 'ssh', 'host-key');
  const [fingerprint] = /SHA256:\S+/.exec(execFileSync('ssh-keygen', ['-l', '-f', path], { encoding: 'utf8' }));
  expect(first.printed).toContain(`ssh -p ${first.port} NAME@127.0.0.1\nThe host key's fingerprint is ${fingerprint}`);
  expect([statSync(path).mode & 0o777, statSync(join(first.saves, 'ssh')).mode & 0o777]).toEqual([0o600, 0o700]);
  await first.kill();
  expect((await startServer([], first.saves)).printed).toContain(fingerprint);
});

withOpenSsh.each(['ed25519', 'rsa'])(
  'an %s key that is remembered opens that name alone, in any case',
  async (type) => {
    const [server, key] = [await startServer(), keyFile(type)];
    const first = ssh(server, 'Ada', { key });
    await choosePassword(first);
    await answer(first, 'Remember', 'y');
    await first.sees('Welcome aboard, Ada');
    await ssh(server, 'ADA', { key }).sees('Welcome aboard, Ada');
    const other = ssh(server, 'Bob', { key });
    await choosePassword(other);
    await other.sees('Welcome aboard, Bob');
    await ssh(server, 'Bob', { key }).sees('Password for Bob');
    await ssh(server, 'ada', { key: keyFile() }).sees('Password for Ada');
  },
);

withOpenSsh("on a shared account, a guest who logs in as another is asked for that one's password", async () => {
  const [server, key] = [await startServer(), keyFile()];
  for (const [name, reply] of [
    ['Ada', ''],
    ['Bob', 'n'],
  ]) {
    const session = ssh(server, name, { key });
    await choosePassword(session, `${name}'s own`);
    await answer(session, 'Remember', reply);
    await session.sees(MENU);
  }
  const bob = ssh(server, 'Ada', { key });
  await answer(bob, 'Password for Ada', "Bob's own");
  await bob.sees('Wrong password');
  expect(await guestsJson(server)).toMatchObject(Array(2).fill({ keys: [], password: true }));
});

withOpenSsh('several keys, of which one is right, leave one line in the log', async () => {
  const server = await startServer();
  const flags = [keyFile(), keyFile(), keyFile(), await keyOf(server, 'Ada')].flatMap((key) => ['-i', key]);
  await expect.poll(server.log).toContain('remembered');
  const before = server.log().length;
  await ssh(server, 'Ada', { key: keyFile(), flags }).sees(MENU);
  await expect.poll(() => server.log().slice(before)).toMatch(/^[^\n]* 127\.0\.0\.1 "Ada" arrived\n$/);
});

withOpenSsh('a short RSA key is not offered a place', async () => {
  const session = ssh(await startServer(), 'Ada', { key: keyFile('rsa', '-b', '1024') });
  await choosePassword(session);
  await session.sees(MENU);
  expect(session.reader.raw).not.toContain('Remember');
});

testWith('dbclient', 'dropbearkey')('Dropbear logs in, with a password and then with its key', async () => {
  const [server, HOME] = [await startServer(['--join-code', 'otter']), scratchFolder()];
  const key = join(HOME, 'key');
  execFileSync('dropbearkey', ['-t', 'ed25519', '-f', key], { stdio: 'ignore' });
  const connect = () =>
    inPty('dbclient', ['-y', '-y', '-i', key, '-p', `${server.port}`, 'ada@127.0.0.1'], { env: { HOME } });
  const first = connect();
  await answer(first, 'Join code', 'otter');
  await choosePassword(first);
  await answer(first, 'Remember', 'y');
  await first.sees(MENU);
  await connect().sees(MENU);
});

test("the right public key with another key's signature neither logs in nor claims", async () => {
  const [server, privateKey] = [await startServer(), newKey()];
  await guest(server, 'Ada', { privateKey });
  for (const [name, shown] of Object.entries({ Ada: privateKey, Bob: newKey() })) {
    const agent = Object.assign(new ssh2.BaseAgent(), {
      getIdentities: (done) => done(null, [ssh2.utils.parseKey(shown)]),
      sign: (_key, data, _options, done) => done(null, ssh2.utils.parseKey(newKey()).sign(data)),
    });
    await expect(logIn(server, name, { agent, tryKeyboard: false })).rejects.toThrow(DENIED);
  }
  await expect.poll(() => server.log().match(/refused: wrong signature/g)).toHaveLength(2);
  expect(await guestsJson(server)).toMatchObject([{ name: 'Ada' }]);
});

withOpenSsh("a password is typed twice, hashed to OWASP's minimum, and written nowhere", async () => {
  const server = await startServer();
  const first = ssh(server, 'bob');
  await choosePassword(first, 'night-mail', 'night-male');
  await first.sees('The two passwords differ');
  await choosePassword(first, 'seven-7');
  await first.sees('needs 8 to 200 characters');
  await choosePassword(first, 'night-mail');
  await first.sees(MENU);
  const second = ssh(server, 'Bob');
  await answer(second, 'Password for bob', 'day-return');
  await second.sees('Wrong password');
  await answer(second, 'Password for bob', 'night-mail');
  await second.sees(MENU);
  const stored = readFileSync(join(server.saves, 'ssh', 'guests.json'), 'utf8');
  const [, salt, hash] = /scrypt\$\d+\$(.*?)\$(.*?)"/.exec(stored);
  const owasp = { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 };
  expect(scryptSync('night-mail', Buffer.from(salt, 'base64'), 32, owasp).toString('base64')).toBe(hash);
  expect(stored + server.log()).not.toMatch(/night-ma|day-return/);
});

withOpenSsh('when the rounds are used up, one entry does not become the password', async () => {
  const server = await startServer();
  const session = ssh(server, 'bob');
  for (let round = 0; round < 3; round++) await choosePassword(session, 'night-mail', 'night-male');
  await session.sees('Permission denied');
  await expect(logIn(server, 'bob', { password: PASSWORD, tryKeyboard: false })).rejects.toThrow(DENIED);
  expect(await guestsJson(server)).toEqual([]);
});

test('of first visits that race for one name, exactly one gets it', async () => {
  const server = await startServer();
  const tryAll = async () => {
    const outcomes = await Promise.allSettled(
      ['ada', 'ADA', '\u0430da', 'ada'].map((name, index) => logIn(server, name, { password: `password ${index}` })),
    );
    return outcomes.map(({ value }) => Boolean(value?.end()));
  };
  const won = await tryAll();
  expect(won.filter(Boolean)).toHaveLength(1);
  expect(await tryAll()).toEqual(won);
  expect(await guestsJson(server)).toHaveLength(1);
});

test('a name that only looks like another is taken, and an invisible one is blank', async () => {
  const server = await startServer();
  await guest(server, 'ada');
  for (const name of ['ada\u3164', '\u0430da', '\u2800']) await expect(logIn(server, name)).rejects.toThrow(DENIED);
  await expect.poll(server.log).toMatch(/is taken[\s\S]*is taken[\s\S]*one visible character/);
  expect(await guestsJson(server)).toHaveLength(1);
});

withOpenSsh("a local player's name cannot be taken", async () => {
  const server = await startServer([], savesWith({ Teacher: [result('first')] }));
  await ssh(server, 'teacher', { key: keyFile() }).sees(
    /belongs to a player on the server itself[\s\S]*Permission denied/,
  );
  await expect(logIn(server, 'Teacher', { password: 'let-me-in' })).rejects.toThrow(DENIED);
  expect(await run(['guests', '--remove', 'Teacher'], server)).toMatchObject({ status: 2 });
  expect(await guestsJson(server)).toEqual([]);
});

withOpenSsh('with --join-code a new name gives the word first, and a known one does not', async () => {
  const [server, key] = [await startServer(['--join-code', 'Otter']), keyFile()];
  expect(await sshBatch(server, 'ada', { key })).toMatchObject({ status: 255 });
  await expect(logIn(server, 'ada', { password: 'no-code-at-all' })).rejects.toThrow(DENIED);
  const first = ssh(server, 'ada', { key });
  await answer(first, 'Join code', 'badger');
  await first.sees('That is not the join code');
  expect(await guestsJson(server)).toEqual([]);
  await answer(first, 'Join code', 'otter');
  await choosePassword(first);
  await answer(first, 'Remember', 'y');
  await first.sees(MENU);
  await ssh(server, 'ada', { key }).sees(MENU);
  expect((await guest(server, 'ada')).client.prompts).toEqual(['Password for ada: ']);
});

withOpenSsh('a guest changes the password, and adds and removes keys, from inside', async () => {
  const server = await startServer();
  const [privateKey, second, bobs] = [newKey(), keyFile(), await keyOf(server, 'Bob')];
  const ada = await guest(server, 'Ada', { privateKey });
  ada.type('p');
  await ada.sees('You have 1 key and a password');
  ada.type('day-return\rday-return');
  await ada.sees(/\*{10}[\s\S]*\*{10}/);
  ada.enter();
  await ada.sees('Your password is set');
  ada.type(`\t\tnonsense\r`);
  await ada.sees('That is not a public');
  ada.enter(pasted(readFileSync(`${bobs}.pub`, 'utf8')));
  await ada.sees('already opens another name');
  ada.enter(pasted(readFileSync(`${second}.pub`, 'utf8')));
  await ada.sees('You have 2 keys and a password');
  expect((await run(['guests'], server)).stdout).toMatch(/Ada +2 keys and password +0 +never/);
  ada.enter('\t');
  await ada.sees(/You have 1 key and[\s\S]*That key is removed/);
  expect(ada.reader.raw).not.toContain('day-return');
  await expect(logIn(server, 'ada', { privateKey })).rejects.toThrow(DENIED);
  await ssh(server, 'ada', { key: second }).sees(MENU);
  await guest(server, 'ada', { password: 'day-return' });
});
