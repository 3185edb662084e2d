import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { transform } from 'esbuild';
import { build, type OutputChunk, type Plugin } from 'rolldown';

/** A NUL marks a module that is no file. */
const BLESSED_INDEX = '\0blessed-index';
const LEFT_OUT = '\0left-out';
const NO_ADD_ON = '\0no-add-on';
const LATE = '\0late:';

const WIDGETS = `
  const Box = require('blessed/lib/widgets/box.js');
  const List = require('blessed/lib/widgets/list.js');
  const Node = require('blessed/lib/widgets/node.js');
  module.exports = { Node, Box, box: Box, list: List };`;

/** What blessed and blessed-contrib need in order to be bundled. */
const blessedPatches: Plugin = {
  name: 'blessed-patches',
  // blessed's index loads every widget by a computed path, so it gives way to a list of those that the charts use.
  resolveId: {
    filter: { id: /^(blessed|\.\.\/)$/ },
    handler: (_, importer = '') => (/node_modules[\\/]blessed/.test(importer) ? BLESSED_INDEX : undefined),
  },
  load: { filter: { id: new RegExp(`^${BLESSED_INDEX}$`) }, handler: () => WIDGETS },
  // They have octal literals, which rolldown refuses. esbuild prints the same values in today's syntax.
  transform: {
    filter: { id: /node_modules[\\/][^\\/]*(blessed|drawille)/ },
    handler: async (source) => (await transform(source)).code,
  },
};

/** ssh2 and ws try native add-ons, and do without them. An installed copy has none, so a checkout must find none. */
const noAddOns: Plugin = {
  name: 'no-add-ons',
  resolveId: {
    filter: { id: /^(bufferutil|utf-8-validate|cpu-features)$|\.node$/ },
    handler: () => NO_ADD_ON,
  },
  load: {
    filter: { id: new RegExp(`^${NO_ADD_ON}$`) },
    handler: () => `module.exports = {}; throw new Error('The game loads no native add-ons.');`,
  },
};

/** Large libraries that few files need, by package: each has a file of its own, loaded when its one export is used. */
const LATE_LIBRARIES: Record<string, string> = { jschardet: 'chardet', 'gift-pegjs': 'parse' };

const lateLibraries: Plugin = {
  name: 'late-libraries',
  resolveId: {
    filter: { id: new RegExp(`^(${Object.keys(LATE_LIBRARIES).join('|')})$`) },
    handler: (name, importer) => (importer ? LATE + name : undefined),
  },
  load: {
    filter: { id: new RegExp(`^${LATE}`) },
    handler(id) {
      const name = id.slice(LATE.length);
      const member = LATE_LIBRARIES[name];
      return `module.exports = { get ${member}() { return require('./${name}.js').${member}; } };`;
    },
  },
};

/** The parts of just-bash that reach the network or run other languages, and large ones that the shell does not offer. */
const leanShell: Plugin = {
  name: 'lean-shell',
  resolveId: {
    filter: {
      id: /\/(curl|js-exec|python3|sqlite3|html-to-markdown|jq|yq|xan|rg|file|flag-coverage)-\w{8}\.js$|^(guarded-fetch|undici|node-liblzma|@mongodb-js\/zstd)$/,
    },
    handler: (_, importer = '') => (/node_modules[\\/]just-bash/.test(importer) ? LEFT_OUT : undefined),
  },
  load: { filter: { id: new RegExp(`^${LEFT_OUT}$`) }, handler: () => 'module.exports = {};' },
};

/** `main` is the game, `worker` the program of its worker processes, and `workbook` the one that reads .xlsx. */
const ENTRY_POINTS = {
  ...Object.fromEntries(Object.keys(LATE_LIBRARIES).map((name) => [name, name])),
  workbook: 'src/workbook.ts',
  worker: 'src/worker.ts',
  main: 'src/main.ts',
};

/** The source files in each chunk, relative to the project, by the chunk's file name. */
type Bundle = Map<string, string[]>;

/** Each entry point is built alone, as code shared with another would be split off into more files to open. */
async function chunksOf(root: string, name: string, input: string): Promise<OutputChunk[]> {
  const { output } = await build({
    cwd: root,
    input: { [name]: input },
    platform: 'node',
    // yargs needs `import.meta.resolve` only for configuration files, which the game has none of.
    transform: { target: 'node20.19', define: { 'import.meta.resolve': 'undefined' } },
    preserveEntrySignatures: 'allow-extension',
    plugins: [blessedPatches, noAddOns, lateLibraries, leanShell],
    external: Object.keys(LATE_LIBRARIES).map((name) => `./${name}.js`),
    makeAbsoluteExternalsRelative: false,
    write: false,
    // Node starts CommonJS sooner than ES modules.
    output: { format: 'cjs', exports: 'named', dynamicImportInCjs: false, strict: true, minify: true, comments: false },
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
