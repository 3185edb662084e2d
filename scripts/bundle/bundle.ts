import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { build, type OutputChunk } from 'rolldown';
import { blessedPatches, noAddOns } from './patches.ts';

/** `main` is the game, and `worker` the program of its worker processes. */
const ENTRY_POINTS = { worker: 'src/worker.ts', main: 'src/main.ts' };

/** The source files in each chunk, relative to the project, by the chunk's file name. */
export type Bundle = Map<string, string[]>;

/** Each entry point is built alone, as code shared with another would be split off into more files to open. */
async function chunksOf(root: string, name: string, input: string): Promise<OutputChunk[]> {
  const { output } = await build({
    cwd: root,
    input: { [name]: input },
    platform: 'node',
    // yargs needs `import.meta.resolve` only for configuration files, which the game has none of.
    transform: { target: 'node20.19', define: { 'import.meta.resolve': 'undefined' } },
    preserveEntrySignatures: 'allow-extension',
    plugins: [blessedPatches, noAddOns],
    write: false,
    // Node starts CommonJS sooner than ES modules.
    output: { format: 'cjs', dynamicImportInCjs: false, strict: true, minify: true, comments: false },
  });
  return output.filter((file) => file.type === 'chunk');
}

/** Splits at each late import, so that a start loads only what its first frame needs. */
export async function bundle(root: string, dist: string): Promise<Bundle> {
  const folder = join(dist, 'js');
  const built = await Promise.all(Object.entries(ENTRY_POINTS).map(([name, input]) => chunksOf(root, name, input)));
  // An entry point has no hash in its name, so it is written last, after the chunks that it imports.
  const chunks = built.flat().sort((one, other) => Number(one.isEntry) - Number(other.isEntry));
  mkdirSync(folder, { recursive: true });
  for (const { fileName, code } of [{ fileName: 'package.json', code: '{ "type": "commonjs" }\n' }, ...chunks]) {
    const temporary = join(dist, `${process.pid}.tmp`);
    writeFileSync(temporary, code);
    renameSync(temporary, join(folder, fileName));
  }
  const sourcesOf = (ids: string[]): string[] =>
    ids.filter((id) => isAbsolute(id)).map((id) => relative(root, id).replaceAll('\\', '/'));
  return new Map(chunks.map(({ fileName, moduleIds }) => [fileName, sourcesOf(moduleIds)]));
}
