import type { Plugin } from 'rolldown';

/**
 * Large libraries that no first frame needs, and whose users cannot wait for an `import()`. Each is built as a chunk
 * of this name, which is loaded when one of its exports is first used.
 */
export const DEFERRED: Record<string, string> = {
  'lib-csv-parse': 'csv-parse/sync',
  'lib-entities': 'entities/decode',
  'lib-hangul': 'es-hangul',
  'lib-jschardet': 'jschardet',
  'lib-marked': 'marked',
  'lib-regexpp': '@eslint-community/regexpp',
};

/** A NUL marks a module that is no file. */
const PREFIX = '\0deferred:';

export const deferred: Plugin = {
  name: 'deferred',
  resolveId: {
    filter: { id: new RegExp(`^(${Object.values(DEFERRED).join('|')}|\\./lib-[\\w-]+\\.js)$`) },
    handler(name, importer) {
      if (importer?.startsWith(PREFIX)) return { id: name, external: true };
      const chunk = Object.keys(DEFERRED).find((each) => DEFERRED[each] === name);
      return importer && chunk ? PREFIX + chunk : undefined;
    },
  },
  load: {
    filter: { id: new RegExp(`^${PREFIX}`) },
    async handler(id) {
      const chunk = id.slice(PREFIX.length);
      const names = Object.keys(await import(DEFERRED[chunk] as string));
      const getters = names.map((name) => `get ${name}() { return (loaded ??= require('./${chunk}.js')).${name}; }`);
      return `let loaded; module.exports = { ${getters} };`;
    },
  },
};
