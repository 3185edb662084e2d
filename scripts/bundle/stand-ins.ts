import { join } from 'node:path';
import type { Plugin } from 'rolldown';

/** Each module that a file in `stand-ins/` replaces, and for which packages. The file gives the reason. */
export const REPLACED: Record<string, readonly string[]> = {
  './tput': ['blessed'],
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
  resolveId: {
    filter: { id: new RegExp(`^(${Object.keys(REPLACED).join('|')}|\\.\\./)$`) },
    handler(name, importer = '') {
      const owner = packageOf(importer);
      // blessed requires its own index only to probe character widths, an option that the game leaves off.
      if (name === '../') return owner === 'blessed' ? { id: 'blessed', external: true } : undefined;
      return REPLACED[name]?.includes(owner) ? join(import.meta.dirname, 'stand-ins', `${name}.cjs`) : undefined;
    },
  },
};
