import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/** Changes whenever the word lists could: with their scripts and all these import, their assets or a package. */
export async function wordInputsHash(root: string): Promise<string> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['scripts/words/build.ts'],
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const assets = readdirSync(join(root, 'assets/words')).map((name) => `assets/words/${name}`);
  const hash = createHash('sha256');
  for (const path of [...Object.keys(metafile.inputs), ...assets, 'package-lock.json'].sort()) {
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}
