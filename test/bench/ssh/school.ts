// A server with many guests and their results, and a bystander whose echo is timed.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import ssh2, { type ParsedKey } from 'ssh2';
import { newProfile } from '../../../src/core/profile.ts';
import { hashPassword } from '../../../src/server/secrets.ts';
import { keyFingerprint } from '../../../src/server/ssh/keys.ts';
import { profileFormat, resultsFormat } from '../../../src/storage/player-files.ts';
import { encode } from '../../../src/storage/safe-adapter.ts';
import { logIn, newKey, openGame, PASSWORD, spawnServer } from '../../server/server-process.ts';
import { riddlesResult } from '../timed-game.ts';

export const GUESTS = 200;
export const RESULTS_EACH = 300;

export type Game = Awaited<ReturnType<typeof openGame>>;
export type School = Awaited<ReturnType<typeof openSchool>>;

export const namesOf = (count: number): string[] => Array.from({ length: count }, (_, index) => `guest${index}`);

/** By key, or else by password. */
export async function arrive(
  door: { port: number; keys: Record<string, string> },
  name: string,
  window = {},
): Promise<Game> {
  const privateKey = door.keys[name];
  const game = await openGame(await logIn(door, name, privateKey ? { privateKey } : { password: PASSWORD }), window);
  await game.sees('Departures');
  return game;
}

/** Each guest's id is their name. Returns their private keys. */
async function enrol(saves: string): Promise<Record<string, string>> {
  const passwordHash = await hashPassword(PASSWORD);
  const [keys, logins] = [{}, {}];
  const write = (name: string, text: string): void => {
    for (const ending of ['json', 'json.bak']) writeFileSync(join(saves, `${name}.${ending}`), text);
  };
  for (const [number, name] of [...namesOf(GUESTS), 'bystander'].entries()) {
    const length = number < GUESTS ? RESULTS_EACH : 0;
    const results = Array.from({ length }, (_, index) => riddlesResult(index * GUESTS + number));
    write(`${name}.profile`, encode(profileFormat, newProfile(name)));
    write(`${name}.results`, encode(resultsFormat, { name, results }));
    keys[name] = newKey();
    logins[name] = { passwordHash, keys: [keyFingerprint(ssh2.utils.parseKey(keys[name]) as ParsedKey)] };
  }
  mkdirSync(join(saves, 'ssh'));
  write('ssh/guests', JSON.stringify({ version: 2, logins }));
  return keys;
}

export async function openSchool(parent: string, files: Record<string, string> = {}) {
  const [saves, content] = [mkdtempSync(join(parent, 'saves-')), mkdtempSync(join(parent, 'content-'))];
  for (const [name, text] of Object.entries(files)) writeFileSync(join(content, name), text);
  const keys = await enrol(saves);
  const server = await spawnServer(saves, ['--content', content]);
  const door = { port: server.port, keys };
  const bystander = fork(join(import.meta.dirname, 'bystander.ts'), [
    JSON.stringify({ ...door, keys: { bystander: keys.bystander } }),
  ]);
  await once(bystander, 'message');
  const megabytesOf = (...selection: string[]): number =>
    `${execFileSync('ps', ['-o', 'rss=', ...selection])}`.split('\n').reduce((sum, row) => sum + Number(row) / 1024, 0);
  return {
    ...door,
    server,
    content,
    seat: (names: string[]): Promise<Game[]> => pLimit(10).map(names, (name) => arrive(door, name)),
    cpuSeconds: (): number => Number(execFileSync('ps', ['-o', 'times=', '-p', `${server.child.pid}`])),
    /** Resident, of the server alone and with its workers. */
    megabytes: () => ({
      own: megabytesOf('-p', `${server.child.pid}`),
      all: megabytesOf('-p', `${server.child.pid}`, '--ppid', `${server.child.pid}`),
    }),
    /** The bystander's times from key to echo. */
    async echoesDuring(work: () => Promise<unknown>): Promise<number[]> {
      bystander.send('start');
      await work();
      bystander.send('stop');
      return (await once(bystander, 'message'))[0];
    },
    async close() {
      bystander.kill();
      await server.kill();
    },
  };
}
