import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bundle } from '../scripts/bundle/bundle.ts';
import { scratchFolder } from './support/files.ts';
import { inPty } from './support/real-game.ts';

const ROOT = join(import.meta.dirname, '..');

/** Paths are from `src/`, and comments are left out of the code. */
const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => ({
    path: path.replaceAll('\\', '/'),
    code: readFileSync(join(ROOT, 'src', path), 'utf8').replace(/^\s*(\/\/|\/?\*).*$/gm, ''),
  }));

/** Static, late and type imports alike. `to` is a path from `src/` if it is code of ours, and else the name as written. */
const imports = sources.flatMap(({ path, code }) =>
  Array.from(
    code.matchAll(/(?:^(?:import|export|\})[^'\n]* from |^import |\b(?:import|require)\()'([^']+)'/gm),
    ([, name]) => {
      const ours = name.startsWith('.') && !name.endsWith('.json');
      return { from: path, to: ours ? posix.join(posix.dirname(path), name) : name, ours };
    },
  ),
);

/** The imports of the files that match `files`, of which there must be some. */
function importsOf(files) {
  const found = imports.filter(({ from }) => files.test(from));
  expect(found.length, `imports in ${files}`).toBeGreaterThan(0);
  return found;
}

const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];
const PURE = /^(core|games)\//;

describe('imports run one way', () => {
  test('core imports nothing of ours', () => {
    expect(importsOf(/^core\//).filter(({ to, ours }) => ours && !to.startsWith('core/'))).toEqual([]);
  });

  test('a game imports only core and its own folder, except that daily composes the others', () => {
    const allowed = ({ from, to }) =>
      to.startsWith('core/') || gameOf(to) === gameOf(from) || (gameOf(from) === 'daily' && gameOf(to));
    expect(importsOf(/^games\/.+\//).filter((each) => each.ours && !allowed(each))).toEqual([]);
  });

  test('rules never reach a view, however indirectly', () => {
    const reached = new Set(importsOf(/(^|[/-])rules(\.ts$|\/)/).map(({ from }) => from));
    for (const path of reached) for (const { from, to, ours } of imports) if (ours && from === path) reached.add(to);
    expect([...reached].filter((path) => /(^|[/-])views?(\.ts$|\/)/.test(path))).toEqual([]);
  });

  test('the shell imports no game and no edge folder', () => {
    expect(importsOf(/^shell\//).filter(({ to, ours }) => ours && !/^(core|shell)\//.test(to))).toEqual([]);
  });

  test.each([
    ['terminal', /^blessed/],
    ['storage', /^lowdb/],
    ['online', /^socket\.io/],
  ])('only %s imports %s', (folder, library) => {
    expect(imports.filter(({ from, to }) => library.test(to) && !from.startsWith(`${folder}/`))).toEqual([]);
  });
});

describe('core and the games are pure', () => {
  test("they import none of Node's modules", () => {
    expect(importsOf(PURE).filter(({ to }) => isBuiltin(to))).toEqual([]);
  });

  test('they read no clock, no chance and no process', () => {
    const impure = /\b(Date\.now|new Date\(\)|performance\.now|Math\.random|set(Timeout|Interval)\(|process\.[a-z])/;
    const found = sources.filter(({ path, code }) => PURE.test(path) && impure.test(code));
    expect(found.map(({ path, code }) => `${path}: ${impure.exec(code)[0]}`)).toEqual([]);
  });
});

test('the top level holds only what it should', () => {
  const known = /^(\..*|package(-lock)?\.json|tsconfig\.json|README\.md|assets|bin|docs|saves|scripts|src|test)$/;
  const ignored = /^(node_modules|dist|.*\.tgz)$/;
  expect(readdirSync(ROOT).filter((name) => !known.test(name) && !ignored.test(name))).toEqual([]);
});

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
