import type { Plugin } from 'rolldown';

/**
 * Libraries that build large tables as they load. Only a player's own file needs them, and its reader
 * cannot wait for an `import()`, so each runs when one of its names is first used.
 */
const DEFERRED = /^(@eslint-community\/regexpp|entities\/decode|es-hangul|marked)$/;

/** A NUL marks a module that is no file. */
const PREFIX = '\0deferred:';

export const deferred: Plugin = {
  name: 'deferred',
  resolveId: {
    filter: { id: DEFERRED },
    handler: (name, _, { kind }) => (kind === 'import-statement' ? PREFIX + name : undefined),
  },
  load: {
    filter: { id: new RegExp(`^${PREFIX}`) },
    async handler(id) {
      const name = id.slice(PREFIX.length);
      const getters = Object.keys(await import(name)).map(
        (key) => `get ${key}() { return require('${name}').${key}; }`,
      );
      return `module.exports = { ${getters} };`;
    },
  },
};
