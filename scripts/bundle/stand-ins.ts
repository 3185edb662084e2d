import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/** Each module that a file in `stand-ins/` replaces, and for which packages. The file gives the reason. */
export const REPLACED: Record<string, readonly string[]> = {
  assert: ['blessed', 'yargs'],
  blessed: ['blessed-contrib'],
  child_process: ['blessed'],
  cliui: ['yargs'],
  'gl-matrix': ['drawille-canvas-blessed-contrib'],
  lodash: ['blessed-contrib'],
  'string-width': ['yargs'],
};

const packageOf = (path: string): string => /.*node_modules[\\/]([^\\/]+)/.exec(path)?.[1] ?? '';

export const standIns: Plugin = {
  name: 'stand-ins',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(${Object.keys(REPLACED).join('|')})$`) }, ({ path, importer }) =>
      REPLACED[path]?.includes(packageOf(importer))
        ? { path: join(import.meta.dirname, 'stand-ins', `${path}.cjs`) }
        : undefined,
    );
    // blessed requires its own index only to probe character widths, an option that the game leaves off.
    bundler.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      packageOf(importer) === 'blessed' ? { path: 'blessed', external: true } : undefined,
    );
  },
};
