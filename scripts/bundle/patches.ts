import { transform } from 'esbuild';
import type { Plugin } from 'rolldown';

/** A NUL marks a module that is no file. */
const BLESSED_INDEX = '\0blessed-index';
const NO_ADD_ON = '\0no-add-on';

const WIDGETS = `
  const Box = require('blessed/lib/widgets/box.js');
  const List = require('blessed/lib/widgets/list.js');
  const Node = require('blessed/lib/widgets/node.js');
  module.exports = { Node, Box, box: Box, list: List };`;

/** What blessed and blessed-contrib need in order to be bundled. */
export const blessedPatches: Plugin = {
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
export const noAddOns: Plugin = {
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
