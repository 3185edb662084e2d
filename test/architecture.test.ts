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

const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];
const PURE = /^(core|games)\//;

describe('imports run one way', () => {
  test('core imports nothing of ours', () => {
    expect(importsOf(/^core\//).filter(({ to, ours }) => ours && !to.startsWith('core/'))).toEqual([]);
  });

  test('a game imports only core and its own folder', () => {
    const allowed = ({ from, to }) => to.startsWith('core/') || gameOf(to) === gameOf(from);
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

  test('no file of the shell imports itself, however indirectly', () => {
    const within = importsOf(/^shell\//);
    const isInCircle = (start) => {
      const reached = new Set(within.filter(({ from }) => from === start).map(({ to }) => to));
      for (const path of reached) for (const { from, to } of within) if (from === path) reached.add(to);
      return reached.has(start);
    };
    expect([...new Set(within.map(({ from }) => from))].filter(isInCircle)).toEqual([]);
  });

  test('online imports no game and names none', () => {
    expect(importsOf(/^online\//).filter(({ to, ours }) => ours && !/^(core|online)\//.test(to))).toEqual([]);
    const names = new RegExp(`\\b(${GAMES.map(({ id }) => id).join('|')}|duel|quiz)\\b`, 'i');
    const naming = sources.filter(({ path, code }) => path.startsWith('online/') && names.test(code));
    expect(naming.map(({ path, code }) => `${path}: ${names.exec(code)[0]}`)).toEqual([]);
  });

  test.each([
    ['terminal', /^blessed/],
    ['storage', /^lowdb/],
    ['server', /^socket\.io$/],
    ['online', /^socket\.io-client/],
    ['server', /^ssh2/],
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
