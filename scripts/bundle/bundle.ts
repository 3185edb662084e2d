import { cpSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type BuildOptions, build, type Metafile, transform } from 'esbuild';
import { deferred } from './deferred.ts';
import { standIns } from './stand-ins.ts';

/** `main` is the game; the others run as a child process and a thread. */
const ENTRY_POINTS = { main: 'src/main.ts', matcher: 'src/matcher/child.ts', dealer: 'src/dealer-thread.ts' };

const TARGET = { platform: 'node', target: 'node20.19', minify: true, logLevel: 'error' } satisfies BuildOptions;

/** A chunk of this size stays out of `start.js`, as one very long source takes megabytes more memory. */
const LARGE_CHUNK_BYTES = 30_000;

interface Chunk {
  path: string;
  code: string;
}

export interface Bundle {
  metafile: Metafile;
  /** Every file written to `dist/js`. */
  files: string[];
}

/** esbuild splits only ES modules, but only CommonJS can be loaded from a code cache. */
async function asCommonJs(chunk: string): Promise<string> {
  const { code } = await transform(chunk, {
    ...TARGET,
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.dirname': '__dirname', 'import.meta.url': '__fileUrl' },
  });
  const url = code.includes('__fileUrl') ? "const __fileUrl=require('node:url').pathToFileURL(__filename).href;" : '';
  return `'use strict';${url}${code}`;
}

/** One file for the launcher, with the dozens of small chunks that `main` imports, as each file is slow to open. */
function startFile(chunks: readonly Chunk[], { outputs }: Metafile): string {
  const importsOf = new Map(Object.entries(outputs).map(([path, { imports }]) => [basename(path), imports]));
  const needed = new Set(['main.js']);
  for (const name of needed) {
    for (const { path, kind } of importsOf.get(name) ?? []) if (kind === 'import-statement') needed.add(basename(path));
  }
  const members = chunks
    .filter(({ path, code }) => needed.has(basename(path)) && code.length < LARGE_CHUNK_BYTES)
    .map(({ path, code }) => `'./${basename(path)}'(module,require,__filename,__dirname){${code}}`);
  return `module.exports={${members.join(',\n')}};\n`;
}

/** Splits at each late import, so that a start loads only what its first frame needs. */
export async function bundle(root: string, dist: string): Promise<Bundle> {
  const folder = join(dist, 'js');
  const { metafile, outputFiles } = await build({
    ...TARGET,
    absWorkingDir: root,
    entryPoints: ENTRY_POINTS,
    outdir: folder,
    bundle: true,
    splitting: true,
    format: 'esm',
    metafile: true,
    write: false,
    legalComments: 'none',
    plugins: [standIns, deferred],
    // ws and ssh2 try these native add-ons, and do without them.
    external: ['bufferutil', 'utf-8-validate', 'cpu-features', '*/sshcrypto.node'],
  });
  const chunks = await Promise.all(outputFiles.map(async ({ path, text }) => ({ path, code: await asCommonJs(text) })));
  const files = new Map<string, string>([[join(folder, 'package.json'), '{ "type": "commonjs" }\n']]);
  // An entry point has no hash in its name, so it is written last, after the chunks that it imports.
  const isEntry = (path: string): boolean =>
    Object.keys(ENTRY_POINTS).some((name) => path === join(folder, `${name}.js`));
  for (const { path, code } of chunks.sort((one, other) => Number(isEntry(one.path)) - Number(isEntry(other.path)))) {
    files.set(path, code);
  }
  files.set(join(folder, 'start.js'), startFile(chunks, metafile));
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of files) {
    const temporary = join(dist, `${process.pid}.tmp`);
    writeFileSync(temporary, content);
    renameSync(temporary, path);
  }
  // blessed looks for its own terminfo entries in ../usr.
  for (const entry of ['xterm', 'xterm-256color', 'linux']) {
    cpSync(join(root, 'node_modules/blessed/usr', entry), join(dist, 'usr', entry));
  }
  return { metafile, files: [...files.keys()] };
}
