#!/usr/bin/env node
// CommonJS (see package.json here), as Node's loader of ES modules is itself slow to start.
const { dirname, join, sep } = require('node:path');
const { chunkCompiler } = require('./code-cache.js');

const root = dirname(__dirname);
const folder = join(root, 'dist', 'js');
const compile = chunkCompiler(root);
const loaded = new Map();
let startChunks = {};

/** The `require` of the chunks in `dist/js`. Node's own cannot take cached bytecode. */
function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!loaded.has(name)) {
    const fileName = name.slice(2);
    const path = folder + sep + fileName;
    const chunk = { exports: {} };
    const run = startChunks[name] ?? compile(path, fileName).runInThisContext();
    run(chunk, load, path, folder);
    loaded.set(name, chunk.exports);
  }
  return loaded.get(name);
}

startChunks = load('./start.js');
load('./main.js').launch();
