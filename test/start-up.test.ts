import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { bundle } from '../scripts/bundle/bundle.ts';
import { scratchFolder } from './support/files.ts';
import { inPty } from './support/real-game.ts';

const ROOT = join(import.meta.dirname, '..');

/** Notes each file that is read and each script compiled for want of a cache. */
const SPY = `
  const [fs, vm] = [require('node:fs'), require('node:vm')];
  const note = (line) => fs.appendFileSync(process.env.NOTES, line + '\\n');
  const { readFileSync } = fs;
  fs.readFileSync = (path, options) => (note(path), readFileSync(path, options));
  vm.Script = class extends vm.Script {
    constructor(code, options) {
      super(code, options);
      if (this.cachedDataRejected !== false) note('compiled ' + options.filename);
    }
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
function install(moreEnv = {}) {
  const [folder, home] = [scratchFolder(), scratchFolder()];
  cpSync(built, folder, { recursive: true });
  const env = { HOME: home, NOTES: join(home, 'notes'), RIDDLE_EXPRESS_SAVES: join(home, 'saves'), ...moreEnv };
  const launcher = ['-r', './spy.cjs', 'bin/riddle-express.js'];
  const cache = join(home, process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'riddle-express');

  /** Lists the notes of the last start, and the modules that it loaded, that match. */
  function loaded(pattern) {
    const notes = readFileSync(env.NOTES, 'utf8').split('\n');
    const modules = notes.flatMap((path) => sourcesByChunk.get(basename(path)) ?? []);
    return [...notes, ...modules].filter((line) => pattern.test(line));
  }

  return {
    folder,
    cache,
    loaded,
    async open(args, expected) {
      writeFileSync(env.NOTES, '');
      const game = inPty(process.execPath, [...launcher, ...args], { env, cwd: folder });
      await game.sees(expected);
      return game;
    },
    /** Runs `--version`, which must work, and returns how many chunks had to be compiled. */
    countCompiled() {
      writeFileSync(env.NOTES, '');
      const run = spawnSync(process.execPath, [...launcher, '--version'], { env, cwd: folder, encoding: 'utf8' });
      expect([run.status, run.stdout, run.stderr]).toEqual([0, `${manifest.version}\n`, '']);
      return loaded(/^compiled /).length;
    },
  };
}

/** A game's entry, the values of its flags, and its notes for the station, of which the Daily's need its streaks. */
const STATION_PARTS = String.raw`index\.ts|[^/]+/(entry|choices|station)\.ts|daily/(progress|streaks|calendar|details)\.ts`;

describe('a start', () => {
  test('with no arguments loads no game, word list, yargs, chart or network code', async () => {
    const { open, loaded } = install();
    await open([], 'Tickets, please');
    expect(loaded(/^src\/games\/riddles\//)).toContain('src/games/riddles/entry.ts');
    expect(loaded(new RegExp(`^src/games/(?!${STATION_PARTS})`))).toEqual([]);
    expect(loaded(/dist\/words|wordlist|yargs|socket\.io|ssh2|blessed-contrib|^src\/voice\//)).toEqual([]);
  });

  test.each([
    [['riddles'], false],
    [['riddles', '--mode', 'easy'], true],
  ])('with %j loads that game alone, and yargs: %s', async (args, needsYargs) => {
    const { open, loaded } = install();
    await open(args, '1 of 5');
    expect(loaded(/yargs/).length > 0).toBe(needsYargs);
    expect(loaded(new RegExp(`^src/games/(?!${STATION_PARTS}|riddles/)`))).toEqual([]);
    expect(loaded(/dist\/words|wordlist|socket\.io|ssh2|blessed-contrib/)).toEqual([]);
  });
});

describe('the bytecode cache', () => {
  test('is written during play, so the second start compiles nothing even if the first was killed', async () => {
    const { open, loaded, cache } = install();
    const first = await open([], 'Tickets, please');
    const chunks = loaded(/^compiled /).length;
    expect(chunks).toBeGreaterThan(0);
    await expect.poll(() => existsSync(cache) && readdirSync(cache).length).toBe(chunks);
    // An echo shows that the last file is whole, as the writing is synchronous.
    first.type('Ada');
    await first.sees('Ada');
    await first.kill();
    await open([], 'Tickets, please');
    expect(loaded(/^compiled /)).toEqual([]);
  });

  test('is not used for a chunk that has changed, even to one of the same length', async () => {
    const { open, loaded, folder } = install();
    const first = await open([], 'Tickets, please');
    await first.press('ctrl-c');
    await first.exited;
    for (const name of readdirSync(join(folder, 'dist/js'))) {
      const path = join(folder, 'dist/js', name);
      writeFileSync(path, readFileSync(path, 'utf8').replace('Tickets, please', 'Tickets, PLEASE'));
    }
    await open([], 'Tickets, PLEASE');
    expect(loaded(/^compiled /)).toHaveLength(1);
  });

  test('is made again when a byte is changed or the end is cut off', () => {
    const { countCompiled, cache } = install();
    const chunks = countCompiled();
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (place, cut) => {
        for (const name of readdirSync(cache)) {
          const content = readFileSync(join(cache, name));
          content[place % content.length] ^= 0xff;
          writeFileSync(join(cache, name), cut ? content.subarray(0, place % content.length) : content);
        }
        expect(countCompiled()).toBe(chunks);
      }),
      { numRuns: 6 },
    );
    expect(countCompiled()).toBe(0);
  });

  test('costs only speed when it cannot be written', () => {
    const { countCompiled, cache } = install();
    mkdirSync(join(cache, '..'), { recursive: true });
    writeFileSync(cache, 'a file where the folder belongs');
    expect(Math.min(countCompiled(), countCompiled())).toBeGreaterThan(0);
  });

  test('is not read from a folder that others can write to', () => {
    const { countCompiled, cache } = install();
    const chunks = countCompiled();
    chmodSync(cache, 0o777);
    expect(countCompiled()).toBe(chunks);
  });

  test.runIf(process.platform === 'linux')('follows XDG_CACHE_HOME, and drops only its own old files', () => {
    const XDG_CACHE_HOME = scratchFolder();
    const cache = join(XDG_CACHE_HOME, 'riddle-express');
    mkdirSync(cache, { mode: 0o700 });
    for (const name of ['old.bytecode', 'recent.bytecode', 'old.txt']) writeFileSync(join(cache, name), '');
    for (const name of ['old.bytecode', 'old.txt']) utimesSync(join(cache, name), 0, 0);
    install({ XDG_CACHE_HOME }).countCompiled();
    expect(readdirSync(cache).filter((name) => !name.includes('.js.'))).toEqual(['old.txt', 'recent.bytecode']);
  });
});
