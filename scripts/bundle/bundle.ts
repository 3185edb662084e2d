import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';

/** `main` is the game; the others run as child processes. */
const ENTRY_POINTS = { main: 'src/main.ts', matcher: 'src/matcher/child.ts' };

const standIns: Plugin = {
  name: 'stand-ins',
  setup(bundler) {
    const here = (file: string): { path: string } => ({ path: join(import.meta.dirname, file) });
    bundler.onResolve({ filter: /^blessed$/ }, () => here('blessed-index.cjs'));
    bundler.onResolve({ filter: /^lodash$/ }, () => here('lodash-max.cjs'));
    // Reached only with blessed's width probe, which is never switched on.
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /blessed.lib.unicode/.test(importer) ? { path: 'blessed', external: true } : undefined,
    );
  },
};

/** Splits at each late import, so that a start loads only what its first frame needs. */
export async function bundle(root: string, dist: string): Promise<Metafile> {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ENTRY_POINTS,
    outdir: join(dist, 'js'),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.19',
    minify: true,
    metafile: true,
    legalComments: 'none',
    logLevel: 'error',
    plugins: [standIns],
    define: { __dirname: 'import.meta.dirname' },
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });
  // blessed looks for its own terminfo entries in ../usr.
  for (const entry of ['xterm', 'xterm-256color', 'linux']) {
    cpSync(join(root, 'node_modules/blessed/usr', entry), join(dist, 'usr', entry));
  }
  return metafile;
}
