import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundle } from '../scripts/bundle/bundle.ts';
import { scratchFolder } from './support/files.ts';
import { inPty } from './support/real-game.ts';

const ROOT = join(import.meta.dirname, '..');

describe('start-up', () => {
  /** Notes each file that is read, and each script that V8 had to compile for want of a cache that it accepts. */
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

  /** Bundles afresh, to know what is in each chunk, then starts the game and lists what it has loaded. */
  async function loadedBy(args, expected, prepare = (_folder) => {}) {
    const folder = scratchFolder();
    const { metafile } = await bundle(ROOT, join(folder, 'dist'));
    cpSync(join(ROOT, 'bin'), join(folder, 'bin'), { recursive: true });
    for (const path of ['assets', 'dist/words']) symlinkSync(join(ROOT, path), join(folder, path));
    writeFileSync(join(folder, 'spy.cjs'), SPY);
    prepare(folder);
    const env = { NOTES: join(folder, 'notes'), RIDDLE_EXPRESS_SAVES: join(folder, 'saves') };
    const game = inPty(process.execPath, ['-r', './spy.cjs', 'bin/riddle-express.js', ...args], { env, cwd: folder });
    await game.sees(expected);
    await game.kill();
    const notes = readFileSync(env.NOTES, 'utf8').split('\n');
    const modules = Object.entries(metafile.outputs)
      .filter(([chunk]) => notes.some((path) => basename(path) === basename(chunk)))
      .flatMap(([, { inputs }]) => Object.keys(inputs));
    return (pattern) => [...notes, ...modules].filter((line) => pattern.test(line));
  }

  test('with no arguments loads no game, word list, yargs, chart or network code, and compiles nothing', async () => {
    const loaded = await loadedBy([], 'Tickets, please');
    expect(loaded(/^src\/games\/riddles\//)).toEqual(['src/games/riddles/entry.ts']);
    expect(loaded(/^src\/games\/(?!index\.ts|[^/]+\/entry\.ts)/)).toEqual([]);
    expect(loaded(/dist\/words|wordlist|yargs|socket\.io|blessed-contrib|^src\/voice\//)).toEqual([]);
    expect(loaded(/^compiled /)).toEqual([]);
  });

  test('of one game loads yargs and that game alone', async () => {
    const loaded = await loadedBy(['riddles'], '1 of 5');
    expect(loaded(/yargs/)).not.toEqual([]);
    expect(loaded(/^src\/games\/(?!index\.ts|[^/]+\/entry\.ts|riddles\/)/)).toEqual([]);
    expect(loaded(/dist\/words|wordlist|socket\.io|blessed-contrib/)).toEqual([]);
  });

  test('runs a changed chunk as it now reads, not as it was cached', async () => {
    const loaded = await loadedBy([], 'Tickets, PLEASE', (folder) => {
      for (const name of readdirSync(join(folder, 'dist/js')).filter((each) => each.endsWith('.js'))) {
        const path = join(folder, 'dist/js', name);
        writeFileSync(path, readFileSync(path, 'utf8').replace('Tickets, please', 'Tickets, PLEASE'));
      }
    });
    expect(loaded(/^compiled /)).toHaveLength(1);
  });
});
