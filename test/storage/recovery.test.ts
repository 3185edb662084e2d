import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FolderStore } from '../../src/storage/store.ts';
import { scratchFolder } from '../support/files.ts';
import { asNewerVersion, contentsOf, inAmber, result, savesOfAda } from './saves.ts';

const FILES = ['profile.json', 'profile.json.bak', 'results.json', 'results.json.bak'];
const FATES = ['whole', 'damaged', 'deleted'];
const everyCombination = FILES.reduce(
  (combinations) => combinations.flatMap((fates) => FATES.map((fate) => [...fates, fate])),
  [[]],
).filter((fates) => fates.some((fate) => fate !== 'whole') && fates.some((fate) => fate !== 'deleted'));

const setAside = (folder) =>
  Object.entries(contentsOf(folder)).flatMap(([name, text]) => (name.includes('.damaged-') ? [text] : []));

test('whichever of the four files are damaged or deleted, all that survives comes back, with a notice', async () => {
  const { folder: original, id } = savesOfAda();
  expect(everyCombination).toHaveLength(79);
  for (const fates of everyCombination) {
    const folder = scratchFolder();
    cpSync(original, folder, { recursive: true });
    for (const [index, fate] of fates.entries()) {
      const path = join(folder, `${id}.${FILES[index]}`);
      if (fate === 'deleted') rmSync(path);
      if (fate === 'damaged') writeFileSync(path, `{"wreck ${index}`);
    }
    const [profileLeft, resultsLeft] = [fates.slice(0, 2), fates.slice(2)].map((pair) => pair.includes('whole'));
    const faultyPairs = [fates.slice(0, 2), fates.slice(2)].filter((pair) => pair.some((fate) => fate !== 'whole'));

    const store = new FolderStore(folder);
    const found = {
      names: (await store.players()).map(({ name }) => name),
      theme: (await store.profile(id)).settings.theme,
      results: (await store.results(id)).length,
      notices: store.takeNotices().length,
      aside: setAside(folder).sort(),
    };
    expect(found, `${fates}`).toEqual({
      names: [profileLeft || resultsLeft ? 'Ada' : expect.stringMatching(/^Passenger /)],
      theme: profileLeft ? 'amber' : 'colour',
      results: Number(resultsLeft),
      notices: faultyPairs.length,
      aside: fates.flatMap((fate, index) => (fate === 'damaged' ? [`{"wreck ${index}`] : [])),
    });
    const mended = contentsOf(folder);
    expect(Object.keys(mended), `${fates}`).toEqual(expect.arrayContaining(FILES.map((name) => `${id}.${name}`)));
    const next = new FolderStore(folder);
    await next.players();
    expect([next.takeNotices(), contentsOf(folder)], `${fates}`).toEqual([[], mended]);
  }
});

describe.each(FILES)('%s', (file) => {
  test.each([
    ['emptied', () => ''],
    ['cut short', (text) => text.slice(0, 40)],
    ['zeroed at the same size', (text) => '\0'.repeat(text.length)],
    ['null', () => 'null'],
    ['a list', () => '[]'],
    ['of the wrong shape', () => '{"version":1,"name":7}'],
  ])('%s is set aside and never overwritten, even during play', async (_, damage) => {
    const { folder, store, id, pathOf } = savesOfAda();
    const wreck = damage(readFileSync(pathOf(file), 'utf8'));
    writeFileSync(pathOf(file), wreck);
    await store.addResults(id, [result('second')]);
    await store.changeProfile(id, (profile) => profile);
    expect(store.knownProfile(id).settings.theme).toBe('amber');
    expect(setAside(folder)).toEqual([wreck]);
    expect(store.takeNotices()).toEqual([expect.stringMatching(/Ada's .* was damaged and is set aside/)]);
    expect(store.warning()).toBeUndefined();
    expect((await new FolderStore(folder).results(id)).map(({ id }) => id)).toEqual(['first', 'second']);
  });

  test('from a newer version is left byte for byte alone, with a message', async () => {
    const { folder, id, pathOf } = savesOfAda();
    const text = asNewerVersion(pathOf(file));
    const store = new FolderStore(folder);
    expect(await store.selectPlayer('ada')).toEqual({ id, name: 'Ada' });
    await store.addResults(id, [result('second')]);
    await store.changeProfile(id, inAmber);
    expect(await store.rename(id, 'Eve')).toContain('newer version');
    expect(await store.delete(id)).toContain('newer version');
    await store.flush();
    expect(store.takeNotices()).toEqual([expect.stringContaining(`${file} is from a newer version`)]);
    expect(store.warning()).toContain('newer version');
    expect(readFileSync(pathOf(file), 'utf8')).toBe(text);
    expect(Object.keys(contentsOf(folder))).toHaveLength(4);
  });
});

test('a byte-order mark from an editor is no damage', async () => {
  const { folder, id, pathOf } = savesOfAda();
  writeFileSync(pathOf('profile.json'), `\ufeff${readFileSync(pathOf('profile.json'), 'utf8')}`);
  const store = new FolderStore(folder);
  expect([(await store.profile(id)).settings.theme, store.takeNotices()]).toEqual(['amber', []]);
});

test('a spare that a crash left one write behind catches up quietly', async () => {
  const { folder, store, id, pathOf } = savesOfAda();
  const older = readFileSync(pathOf('results.json.bak'));
  await store.addResults(id, [result('second')]);
  writeFileSync(pathOf('results.json.bak'), older);
  const next = new FolderStore(folder);
  await next.players();
  expect(next.takeNotices()).toEqual([]);
  expect(readFileSync(pathOf('results.json.bak'), 'utf8')).toContain('second');
});
