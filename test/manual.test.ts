import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFile } from './support/files.ts';
import { play, run } from './support/play.ts';

const ROOT = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => posix.join(folder, name));

const PAGES = ['README.md', ...filesIn('docs', '.md')];
const proseOf = (page) => read(page).replace(/^```.*?^```/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g), ([, file, anchor]) => ({
    page,
    target: file ? posix.join(posix.dirname(page), file) : page,
    anchor,
  }));

test("the README's picture is the station; `npm run docs` draws it", async () => {
  const game = await play(['--player', 'Ada', '--no-animation']);
  const readme = read('README.md').replace(/(?<=```text\n).*?(?=```)/s, () => `${game.screen()}\n`);
  expect(readme).toContain('[R]iddles');
  await expect(readme).toMatchFileSnapshot('../README.md');
});

test('every link leads to a page and a heading', () => {
  const broken = PAGES.flatMap(linksOf).filter(
    ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page', () => {
  const linked = new Set(linksOf('README.md').map(({ target }) => target));
  expect(PAGES.filter((page) => !linked.has(page))).toEqual(['README.md']);
});

test('every page that the code names exists', () => {
  const code = [...filesIn('src', '.ts'), ...filesIn('scripts', '.ts')];
  const named = code.flatMap((path) => read(path).match(/docs\/[\w-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !PAGES.includes(page))).toEqual([]);
});

test.each([
  ['riddles', 'riddle-packs', 'csv'],
  ['regex', 'regex-packs', 'json'],
  ['shell', 'shell-packs', 'json'],
])("the manual's first %s pack passes check", async (game, page, form) => {
  const [, pack] = new RegExp(`\`\`\`${form}\n(.*?)\`\`\``, 's').exec(read(`docs/${page}.md`));
  const { status, stdout, stderr } = await run(['check', scratchFile(`pack.${form}`, pack), '--game', game]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('is fine');
});
