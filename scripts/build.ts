import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bundle } from './bundle/bundle.ts';
import { licencesText } from './bundle/licences.ts';
import { BUILD_STAMP, buildInputsHash, WORD_PACKAGES, wordInputsHash } from './inputs.ts';

const root = resolve(import.meta.dirname, '..');
const dist = join(root, 'dist');

async function refreshWordLists(folder: string): Promise<void> {
  const hashFile = join(folder, 'inputs.sha256');
  const hash = await wordInputsHash(root);
  if (existsSync(hashFile) && readFileSync(hashFile, 'utf8') === hash) return;
  rmSync(hashFile, { force: true });
  const { buildWordLists } = await import('./words/build.ts');
  await buildWordLists(folder);
  writeFileSync(hashFile, hash);
}

const inputs = buildInputsHash(root);
rmSync(join(root, BUILD_STAMP), { force: true });
const chunks = await bundle(root, dist);
// Old chunks are deleted only after the new ones are written, so that the game can start during a build.
for (const name of readdirSync(join(dist, 'js'))) {
  if (name !== 'package.json' && !chunks.has(name)) rmSync(join(dist, 'js', name));
}
await refreshWordLists(join(dist, 'words'));
writeFileSync(join(dist, 'licences.txt'), licencesText(root, [...new Set([...chunks.values()].flat())], WORD_PACKAGES));
writeFileSync(join(root, BUILD_STAMP), inputs);
