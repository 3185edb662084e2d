// The build keeps V8's bytecode beside each chunk, which spares every start the compiling.
// Under any other Node than the one that built it, the chunks are compiled as usual.
const { existsSync, readFileSync } = require('node:fs');
const { dirname, join } = require('node:path');
const { Script } = require('node:vm');

const loaded = new Map();

function cachePathOf(path) {
  return `${path}.${process.version}-${process.platform}-${process.arch}.cache`;
}

function compile(filename, source, cachedData) {
  return new Script(`(function (module, require, __filename, __dirname) {${source}\n})`, { filename, cachedData });
}

/** V8 checks only the length of the source, so a cache starts with a copy of the source that it was made from. */
function makeCache(path, source) {
  const { setFlagsFromString } = require('node:v8');
  // V8 otherwise compiles a function at its first call. It refuses a cache saved under other flags, hence the reset.
  setFlagsFromString('--no-lazy');
  const script = compile(path, source);
  setFlagsFromString('--lazy');
  return Buffer.concat([source, script.createCachedData()]);
}

function bytecodeFor(path, source) {
  if (!existsSync(cachePathOf(path))) return undefined;
  const cache = readFileSync(cachePathOf(path));
  return source.equals(cache.subarray(0, source.length)) ? cache.subarray(source.length) : undefined;
}

/** Like `require`, for the chunks in `dist/js`. */
function load(path) {
  if (!loaded.has(path)) {
    const source = readFileSync(path);
    const chunk = { exports: {} };
    const folder = dirname(path);
    const requireFromChunk = (name) => (name.startsWith('./') ? load(join(folder, name)) : require(name));
    compile(path, source, bytecodeFor(path, source)).runInThisContext()(chunk, requireFromChunk, path, folder);
    loaded.set(path, chunk.exports);
  }
  return loaded.get(path);
}

module.exports = { cachePathOf, load, makeCache };
