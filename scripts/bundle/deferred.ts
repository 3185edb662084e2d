import type { Plugin } from 'esbuild';

/**
 * Libraries that build large tables as they load. Only a player's own file needs them, and its reader
 * cannot wait for an `import()`, so each runs when one of its names is first used.
 */
const DEFERRED = /^(entities\/decode|marked)$/;

const namespace = 'deferred';

export const deferred: Plugin = {
  name: namespace,
  setup(bundler) {
    bundler.onResolve({ filter: DEFERRED }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace }, async ({ path }) => {
      const getters = Object.keys(await import(path)).map(
        (name) => `get ${name}() { return require('${path}').${name}; }`,
      );
      return { contents: `module.exports = { ${getters} };`, resolveDir: import.meta.dirname };
    });
  },
};
