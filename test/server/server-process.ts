// Benchmarks use this too, so it knows nothing of vitest.
import { spawn } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import ssh2 from 'ssh2';
import { LAUNCHER, pause } from '../support/pty.ts';
import { ScreenReader } from '../support/screen-reader.ts';

export const PASSWORD = 'night-mail';

/** Starts the built `serve --ssh`, on loopback unless `flags` say otherwise. `prefix` is a command to run it under. */
export async function spawnServer(saves, flags = [], prefix = []) {
  const [program, ...args] = [...prefix, process.execPath, LAUNCHER, 'serve', '--port', '0', '--ssh', '0'];
  const child = spawn(program, [...args, '--saves', saves, ...flags], { env: { PATH: process.env.PATH } });
  const texts = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (texts[name] += text));
  const exited = once(child, 'close');
  while (!texts.stdout.includes('fingerprint')) {
    if (child.exitCode !== null) throw new Error(`The server did not start: ${texts.stderr}`);
    await pause(10);
  }
  return {
    child,
    saves,
    printed: texts.stdout,
    port: Number(/ssh -p (\d+)/.exec(texts.stdout)[1]),
    roomsAddress: /Listening on (\S+)/.exec(texts.stdout)[1],
    /** It can lag behind what a client has been told, so wait for a line instead of asserting on it at once. */
    log: () => texts.stderr,
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** ECDSA, as ssh2 cannot read some of the Ed25519 keys that it makes. */
export function newKey() {
  return generateKeyPairSync('ec', { namedCurve: 'prime256v1' }).privateKey.export({ type: 'sec1', format: 'pem' });
}

/**
 * Logs in with ssh2's client, which answers prompts as a guest on an account of their own would.
 * `answers` replaces some of those answers, by a word of the prompt. The client's `prompts` are those that came.
 */
export function logIn({ port }, username, { answers = {}, ...options } = {}) {
  const client = Object.assign(new ssh2.Client(), { prompts: [] });
  const password = options.password ?? PASSWORD;
  const known = Object.entries({ password, again: password, remember: 'y', ...answers });
  client.on('keyboard-interactive', (_name, _text, _language, prompts, finish) => {
    client.prompts.push(...prompts.map(({ prompt }) => prompt));
    finish(prompts.map(({ prompt }) => known.find(([word]) => prompt.toLowerCase().includes(word))?.[1] ?? ''));
  });
  return new Promise((resolve, reject) => {
    client.on('ready', () => resolve(client.setNoDelay(true)));
    client.on('error', reject).on('close', () => reject(new Error('The server hung up.')));
    client.connect({ host: '127.0.0.1', port, username, readyTimeout: 120_000, tryKeyboard: true, ...options });
  });
}

/** Opens the game on a client that has logged in. */
export async function openGame(client, window = {}) {
  const channel = await new Promise((resolve, reject) =>
    client.shell({ term: 'xterm-256color', cols: 80, rows: 24, ...window }, (error, opened) =>
      error ? reject(error) : resolve(opened),
    ),
  );
  const reader = new ScreenReader(80, 24);
  const decoder = new TextDecoder();
  const read = (bytes) => reader.write(decoder.decode(bytes, { stream: true }));
  channel.on('data', read);
  const game = {
    client,
    channel,
    reader,
    screen: () => reader.text(),
    type: (text) => channel.write(text),
    enter: (text = '') => channel.write(`${text}\r`),
    /** Spares the cost of emulating a terminal. */
    stopReading: () => channel.off('data', read),
    async sees(expected, patienceMs = 60_000) {
      const shows = () =>
        typeof expected === 'string' ? game.screen().includes(expected) : expected.test(game.screen());
      for (const deadline = Date.now() + patienceMs; !shows(); await pause(10))
        if (Date.now() > deadline) throw new Error(`Never saw ${expected}:\n${game.screen()}`);
    },
  };
  return game;
}
