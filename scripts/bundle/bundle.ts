import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { build, type OutputChunk } from 'rolldown';
import { DEFERRED, deferred } from './deferred.ts';
import { oldSyntax } from './old-syntax.ts';
import { standIns } from './stand-ins.ts';

/** `main` is the game; the others run as a child process and a thread. */
const ENTRY_POINTS = { matcher: 'src/workers/child.ts', dealer: 'src/dealer-thread.ts', main: 'src/main.ts' };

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
    // The first frame needs names.ts, but not the large table that it exports from here.
    treeshake: { moduleSideEffects: [{ test: /look-alike\.ts$|unhomoglyph/, sideEffects: false }] },
    plugins: [standIns, deferred, oldSyntax],
    // ws and ssh2 try these native add-ons, and do without them.
    external: ['bufferutil', 'utf-8-validate', 'cpu-features', /\/sshcrypto\.node$/],
    write: false,
    output: {
      // Only CommonJS can be loaded from a code cache.
      format: 'cjs',
      dynamicImportInCjs: false,
      strict: true,
      minify: true,
      comments: false,
      // ASCII is quicker to read, and takes half the memory.
      charset: 'ascii',
    },
  });
  const chunks = output.filter((file) => file.type === 'chunk');
  // `String.raw` can leave other characters unescaped, and the launcher would garble them.
  const faulty = chunks.find(({ code }) => /\P{ASCII}/u.test(code));
  if (faulty) throw new Error(`${faulty.fileName} is not plain ASCII.`);
  return chunks;
}

/** Splits at each late import, so that a start loads only what its first frame needs. */
export async function bundle(root: string, dist: string): Promise<Bundle> {
  const folder = join(dist, 'js');
  const built = await Promise.all(
    Object.entries({ ...DEFERRED, ...ENTRY_POINTS }).map(([name, input]) => chunksOf(root, name, input)),
  );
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
