import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix } from 'node:path';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../src/game-list.ts';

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

const folderOf = (path) => /^(games\/[^/]+|[^/]+)\//.exec(path)?.[1];
const PURE = /^(common|core|ui|content|course|games|journeys)\//;

const SCREENS = ['common', 'core', 'ui'];
const PLAY = [...SCREENS, 'content', 'course'];
/** What each folder may import besides itself. The files at the top of `src/` wire the folders together. */
const MAY_IMPORT = {
  common: [],
  core: ['common'],
  ui: ['common', 'core'],
  content: ['common', 'core'],
  course: [...SCREENS, 'content'],
  ...Object.fromEntries(['riddles', 'regex', 'race', 'chain', 'shell'].map((game) => [`games/${game}`, PLAY])),
  journeys: PLAY,
  app: PLAY,
  rooms: [...SCREENS, 'content'],
  storage: ['common', 'core', 'content'],
  terminal: SCREENS,
  voice: ['common', 'core'],
  workers: ['common', 'core'],
  server: [...SCREENS, 'content', 'app', 'rooms', 'storage', 'terminal', 'workers'],
  cli: [...PLAY, 'games/regex', 'app', 'rooms', 'server', 'storage', 'terminal', 'voice', 'workers'],
};

/** Every file that `start` imports, however indirectly. */
function reachedFrom(start) {
  const reached = new Set(start.flatMap((path) => importedBy.get(path)));
  for (const path of reached) for (const next of importedBy.get(path)) reached.add(next);
  return reached;
}
const importedBy = new Map(
  sources.map(({ path }) => [path, imports.filter(({ from, ours }) => ours && from === path).map(({ to }) => to)]),
);

describe('imports run one way', () => {
  test('every folder has its rule', () => {
    const folders = new Set(sources.map(({ path }) => folderOf(path)).filter(Boolean));
    expect([...folders].sort()).toEqual(Object.keys(MAY_IMPORT).sort());
  });

  test.each(Object.entries(MAY_IMPORT))('%s imports only %j', (folder, allowed) => {
    const ours = importsOf(new RegExp(`^${folder}/`)).filter(({ ours }) => ours);
    const broken = ours.filter(({ to }) => ![folder, ...allowed].includes(folderOf(to)));
    expect(broken.map(({ from, to }) => `${from} -> ${to}`)).toEqual([]);
  });

  test('no file imports itself, however indirectly', () => {
    expect(sources.map(({ path }) => path).filter((path) => reachedFrom([path]).has(path))).toEqual([]);
  });

  test("a game's rules never reach a view, however indirectly", () => {
    const reached = reachedFrom(importsOf(/(^|[/-])rules(\.ts$|\/)/).map(({ from }) => from));
    expect([...reached].filter((path) => /(^|[/-])views?(\.ts$|\/)/.test(path))).toEqual([]);
  });

  test('rooms name no game', () => {
    const names = new RegExp(`\\b(${GAMES.map(({ id }) => id).join('|')}|duel|quiz)\\b`, 'i');
    const naming = sources.filter(({ path, code }) => path.startsWith('rooms/') && names.test(code));
    expect(naming.map(({ path, code }) => `${path}: ${names.exec(code)[0]}`)).toEqual([]);
  });

  test.each([
    ['terminal', /^blessed/],
    ['storage', /^lowdb/],
    ['server', /^socket\.io$/],
    ['rooms', /^socket\.io-client/],
    ['server', /^ssh2/],
    ['games/shell/machine', /^just-(bash|git)/],
  ])('only %s imports %s', (folder, library) => {
    expect(imports.filter(({ from, to }) => library.test(to) && !from.startsWith(`${folder}/`))).toEqual([]);
  });
});

describe('the games, and all that they import, are pure', () => {
  test("they import none of Node's modules", () => {
    // The shell's commands run only in a worker. These two modules reach nothing outside it.
    const isHarmless = ({ from, to }) => from.startsWith('games/shell/machine/') && /^node:(util|zlib)$/.test(to);
    expect(importsOf(PURE).filter((each) => isBuiltin(each.to) && !isHarmless(each))).toEqual([]);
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
