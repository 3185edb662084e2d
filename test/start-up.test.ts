import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import module from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle } from '../scripts/bundle/bundle.ts';
import { scratchFolder } from './support/files.ts';
import { inPty } from './support/real-game.ts';

const ROOT = join(import.meta.dirname, '..');

/** Notes each file that is read, and each that is loaded as code. */
const SPY = `
  const fs = require('node:fs');
  const note = (line) => fs.appendFileSync(process.env.NOTES, line + '\\n');
  const { readFileSync } = fs;
  fs.readFileSync = (path, options) => (note(path), readFileSync(path, options));
  const { prototype } = require('node:module');
  const { load } = prototype;
  prototype.load = function (path) {
    note(path);
    return load.call(this, path);
  };`;

const built = mkdtempSync(join(tmpdir(), 'riddle-express-start-'));
let sourcesByChunk = null;

// Bundled afresh, to know what is in each chunk.
beforeAll(async () => {
  sourcesByChunk = await bundle(ROOT, join(built, 'dist'));
  cpSync(join(ROOT, 'bin'), join(built, 'bin'), { recursive: true });
  for (const path of ['assets', 'dist/words']) symlinkSync(join(ROOT, path), join(built, path));
  writeFileSync(join(built, 'spy.cjs'), SPY);
});
afterAll(() => rmSync(built, { recursive: true }));

/** A copy of the game with a home folder of its own. */
function install() {
  const [folder, home] = [scratchFolder(), scratchFolder()];
  cpSync(built, folder, { recursive: true });
  const env = { HOME: home, NOTES: join(home, 'notes'), RIDDLE_EXPRESS_SAVES: join(home, 'saves') };
  const launcher = ['-r', './spy.cjs', 'bin/riddle-express.js'];
  const cache = join(home, '.cache', 'riddle-express');

  /** Lists the notes of the last start, and the modules that it loaded, that match. */
  function loaded(pattern) {
    const notes = readFileSync(env.NOTES, 'utf8').split('\n');
    const modules = notes.flatMap((path) => sourcesByChunk.get(basename(path)) ?? []);
    return [...notes, ...modules].filter((line) => pattern.test(line));
  }

  return {
    cache,
    loaded,
    async open(args, expected) {
      writeFileSync(env.NOTES, '');
      const game = inPty(process.execPath, [...launcher, ...args], { env, cwd: folder });
      await game.sees(expected);
      return game;
    },
  };
}

/** A game's entry, the values of its flags, and its notes for the station, of which the Daily's need its streaks. */
const STATION_PARTS = String.raw`index\.ts|[^/]+/(entry|choices|station)\.ts|daily/(progress|streaks|calendar|details)\.ts`;

describe('a start', () => {
  test('with no arguments loads no game, word list, chart or network code', async () => {
    const { open, loaded } = install();
    await open([], 'Tickets, please');
    expect(loaded(/^src\/games\/riddles\//)).toContain('src/games/riddles/entry.ts');
    expect(loaded(new RegExp(`^src/games/(?!${STATION_PARTS})`))).toEqual([]);
    expect(loaded(/dist\/words|wordlist|socket\.io|ssh2|blessed-contrib|jschardet|^src\/voice\//)).toEqual([]);
  });

  test("with a game's name loads that game alone", async () => {
    const { open, loaded } = install();
    await open(['riddles', '--mode', 'easy'], '1 of 5');
    expect(loaded(new RegExp(`^src/games/(?!${STATION_PARTS}|riddles/)`))).toEqual([]);
    expect(loaded(/dist\/words|wordlist|socket\.io|ssh2|blessed-contrib|jschardet/)).toEqual([]);
  });

  test('with a file in an old encoding loads the detector', async () => {
    const { open, loaded } = install();
    const path = join(scratchFolder(), 'pack.csv');
    writeFileSync(path, 'riddle,answer\nWhere do you sip a café crème?,bistro\n', 'latin1');
    await open(['riddles', '--pack', path], 'crème');
    expect(loaded(/jschardet/)).not.toEqual([]);
  });
});

test("a start fills Node's compile cache in the player's own folder, where Node has one", async () => {
  const { open, cache } = install();
  const game = await open([], 'Tickets, please');
  await game.press('ctrl-c');
  await game.exited;
  expect(existsSync(cache) && readdirSync(cache, { recursive: true }).length > 1).toBe('enableCompileCache' in module);
});

test("the shell's interpreter is loaded only by its worker, and its network and other languages are not bundled", async () => {
  const { open, loaded } = install();
  await open(['shell'], '~/station');
  expect(loaded(/just-(bash|git)/)).toEqual([]);
  const bundled = [...sourcesByChunk.values()].flat();
  expect(bundled.filter((path) => /just-bash.*\/grep-/.test(path))).toHaveLength(1);
  expect(
    bundled.filter((path) => /\/(curl|python3|js-exec|sqlite3)-|\/(sql\.js|run|undici|guarded-fetch)\//.test(path)),
  ).toEqual([]);
});

test('no chunk can load a native add-on', () => {
  const chunks = readdirSync(join(built, 'dist/js')).map((name) => readFileSync(join(built, 'dist/js', name), 'utf8'));
  const required = chunks.flatMap((code) =>
    Array.from(code.matchAll(/\brequire\(["'`]([^"'`]+)/g), ([, name]) => name),
  );
  expect(required).toContain('crypto');
  expect(required.filter((name) => !module.isBuiltin(name) && !/^\.\/[^/]+\.js$/.test(name))).toEqual([]);
});
