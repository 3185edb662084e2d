import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { expect, test } from 'vitest';
import { result, savesWith } from '../storage/saves.ts';
import { run } from '../support/play.ts';
import { pasted } from '../support/screen-reader.ts';
import { guest, keyFile, MENU, ssh, sshBatch, startServer } from './clients.ts';
import { logIn, newKey } from './server-process.ts';

const DENIED = 'authentication methods failed';
const guestsOf = async ({ saves }) => JSON.parse((await run(['guests', '--json'], { saves })).stdout);

async function answer(session, prompt, text) {
  await session.sees(new RegExp(`${prompt}:\\s*$`));
  session.enter(text);
}

test('it prints what to type, and keeps one host key that only its owner can read', async () => {
  const first = await startServer();
  const path = join(first.saves, 'ssh', 'host-key');
  const [fingerprint] = /SHA256:\S+/.exec(execFileSync('ssh-keygen', ['-l', '-f', path], { encoding: 'utf8' }));
  expect(first.printed).toContain(`ssh -p ${first.port} NAME@127.0.0.1\nThe host key's fingerprint is ${fingerprint}`);
  expect([statSync(path).mode & 0o777, statSync(join(first.saves, 'ssh')).mode & 0o777]).toEqual([0o600, 0o700]);
  await first.kill();
  expect((await startServer([], first.saves)).printed).toContain(fingerprint);
});

test.each(['ed25519', 'rsa'])(
  'the first %s key claims a name in any case, and another key is told that it is taken',
  async (type) => {
    const [server, key] = [await startServer(), keyFile(type)];
    await ssh(server, 'Ada', { key }).sees('Welcome aboard, Ada');
    await ssh(server, 'ADA', { key }).sees('Welcome aboard, Ada');
    const stranger = ssh(server, 'ada', { key: keyFile() });
    await stranger.sees(/That name is taken[\s\S]*Permission denied/);
    expect((await stranger.exited).exitCode).toBe(255);
    await expect.poll(server.log).toMatch(/127\.0\.0\.1 "Ada" arrived[\s\S]*"ada" refused: wrong key/);
  },
);

test("the right public key with another key's signature neither logs in nor claims", async () => {
  const [server, privateKey] = [await startServer(), newKey()];
  await guest(server, 'Ada', { privateKey });
  const [right, wrong] = [privateKey, newKey()].map((key) => ssh2.utils.parseKey(key));
  const agent = Object.assign(new ssh2.BaseAgent(), {
    getIdentities: (done) => done(null, [right]),
    sign: (_key, data, _options, done) => done(null, wrong.sign(data)),
  });
  for (const name of ['Ada', 'Bob']) await expect(logIn(server, name, { agent })).rejects.toThrow(DENIED);
  await expect.poll(() => server.log().match(/refused: wrong signature/g)).toHaveLength(2);
  expect(await guestsOf(server)).toMatchObject([{ name: 'Ada' }]);
});

test('with no key a guest chooses a password, which is needed from then on and is written nowhere', async () => {
  const server = await startServer();
  const first = ssh(server, 'bob');
  await answer(first, 'New password', 'night-mail');
  await answer(first, 'The same again', 'night-male');
  await first.sees('The two passwords differ');
  await answer(first, 'New password', 'night-mail');
  await answer(first, 'The same again', 'night-mail');
  await first.sees(MENU);
  const second = ssh(server, 'Bob', { key: keyFile() });
  await answer(second, 'Password for bob', 'day-return');
  await second.sees('Wrong password');
  await answer(second, 'Password for bob', 'night-mail');
  await second.sees(MENU);
  const stored = readFileSync(join(server.saves, 'ssh', 'guests.json'), 'utf8');
  expect(stored).toContain('scrypt$');
  expect(stored + server.log()).not.toMatch(/night-ma|day-return/);
});

test('of first visits that race for one name, exactly one gets it', async () => {
  const server = await startServer();
  const logins = [{ password: 'one-way' }, ...Array.from({ length: 5 }, () => ({ privateKey: newKey() }))];
  const tryAll = async () => {
    const outcomes = await Promise.allSettled(
      logins.map((login, index) => logIn(server, index % 2 ? 'ADA' : 'ada', login)),
    );
    return outcomes.map(({ value }) => Boolean(value?.end()));
  };
  const won = await tryAll();
  expect(won.filter(Boolean)).toHaveLength(1);
  expect(await tryAll()).toEqual(won);
  expect(await guestsOf(server)).toHaveLength(1);
});

test("a local player's name cannot be claimed, or reset", async () => {
  const server = await startServer([], savesWith({ Teacher: [result('first')] }));
  await ssh(server, 'teacher', { key: keyFile() }).sees(
    /belongs to a player on the server itself[\s\S]*Permission denied/,
  );
  await expect(logIn(server, 'Teacher', { password: 'let-me-in' })).rejects.toThrow(DENIED);
  expect(await run(['guests', '--reset', 'Teacher'], server)).toMatchObject({ status: 2 });
  expect(await guestsOf(server)).toEqual([]);
});

test('with --join-code a new name gives the word first, and a known one does not', async () => {
  const [server, key] = [await startServer(['--join-code', 'Otter']), keyFile()];
  expect(await sshBatch(server, 'ada', { key })).toMatchObject({ status: 255 });
  await expect(logIn(server, 'ada', { password: 'no-code' })).rejects.toThrow(DENIED);
  const first = ssh(server, 'ada', { key });
  await answer(first, 'Join code', 'badger');
  await first.sees('That is not the join code');
  expect(await guestsOf(server)).toEqual([]);
  await answer(first, 'Join code', 'otter');
  await first.sees(MENU);
  await ssh(server, 'ada', { key }).sees(MENU);
  const keyless = ssh(server, 'bob');
  await answer(keyless, 'Join code', 'otter');
  await keyless.sees('New password');
});

test('a guest adds a password and a second key from inside', async () => {
  const [server, second] = [await startServer(), keyFile()];
  const ada = await guest(server, 'Ada');
  ada.type('p');
  await ada.sees('You have 1 key and no password');
  ada.type('night-mail\rnight-mail');
  await ada.sees(/\*{10}[\s\S]*\*{10}/);
  ada.enter();
  await ada.sees('Your password is set');
  ada.type(`\t\tnonsense\r`);
  await ada.sees('That is not a public key');
  ada.enter(pasted(readFileSync(`${second}.pub`, 'utf8')));
  await ada.sees('You have 2 keys and a password');
  expect(ada.reader.raw).not.toContain('night');
  await ssh(server, 'ada', { key: second }).sees(MENU);
  await guest(server, 'ada', { password: 'night-mail' });
  expect((await run(['guests'], server)).stdout).toMatch(/Ada +2 keys and password +0 +never/);
});

test('guests --reset frees a name on a running server, with its saves, and shuts out whoever held it', async () => {
  const server = await startServer();
  const before = await guest(server, 'Ada', { password: 'forgotten' });
  before.type('rh');
  await before.sees('1 of 5');
  before.type('\x1b');
  await before.sees('resume');
  expect(await run(['guests', '--reset', 'ada'], server)).toMatchObject({ status: 0 });
  before.type('p');
  await before.sees('You have');
  before.type('sneaking\rsneaking\r');
  await before.sees('changed or reset elsewhere');
  await (await guest(server, 'ada', { password: 'remembered' })).sees('resume 1 of 5');
  await expect(logIn(server, 'ada', { password: 'forgotten' })).rejects.toThrow(DENIED);
});
