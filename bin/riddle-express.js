#!/usr/bin/env node
// Loads the game's chunks, and keeps the bytecode that V8 compiles during one start for the later ones.
// It is one file, and CommonJS (see package.json here), as a second file or an ES module would slow every start.
//
// V8 checks only the length of a source, and can crash on damaged bytecode. So a chunk's cache file holds the source
// and then the bytecode twice: comparing copies is far quicker than loading a module that can make a checksum.
const fs = require('node:fs');
const { dirname, isAbsolute, join, sep } = require('node:path');
const { Script } = require('node:vm');

/** Long enough for the screen that needed a chunk to have been drawn, so that its functions are compiled. */
const SAVE_AFTER_MS = 1000;
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
const LARGEST_BYTECODE_BYTES = 8 * 1024 * 1024;
const EXTENSION = '.bytecode';
const SUFFIX = `.${process.version}-${process.platform}-${process.arch}${EXTENSION}`;

/** Nothing if there is no home folder. */
function cacheFolderFor(root) {
  const { HOME, LOCALAPPDATA, XDG_CACHE_HOME = '' } = process.env;
  if (fs.existsSync(join(root, 'src'))) return join(root, 'dist', 'cache');
  if (process.platform === 'win32') return LOCALAPPDATA && join(LOCALAPPDATA, 'riddle-express', 'Cache');
  if (process.platform === 'darwin') return HOME && join(HOME, 'Library/Caches/riddle-express');
  if (isAbsolute(XDG_CACHE_HOME)) return join(XDG_CACHE_HOME, 'riddle-express');
  return HOME && join(HOME, '.cache/riddle-express');
}

/** Bytecode is code, so none is taken from a folder that another user could have written to. */
function isPrivate(folder) {
  try {
    const { uid, mode } = fs.statSync(folder);
    return !process.getuid || (uid === process.getuid() && (mode & 0o022) === 0);
  } catch {
    return false;
  }
}

/** Holds one chunk's bytecode at a time. Shrinking it gives the memory back at once, which dropping a Buffer does not. */
const scratch = new ArrayBuffer(0, { maxByteLength: LARGEST_BYTECODE_BYTES });
/** Copies are compared a piece at a time, as fresh memory is slow to touch. */
const piece = Buffer.allocUnsafeSlow(64 * 1024);

function continuesWith(descriptor, expected) {
  for (let at = 0; at < expected.length; at += piece.length) {
    const length = Math.min(piece.length, expected.length - at);
    if (fs.readSync(descriptor, piece, 0, length) !== length) return false;
    if (piece.compare(expected, at, at + length, 0, length) !== 0) return false;
  }
  return true;
}

function readBytecode(file, source) {
  let descriptor;
  try {
    descriptor = fs.openSync(file, 'r');
    const length = (fs.fstatSync(descriptor).size - source.length) >> 1;
    if (length <= 0 || !continuesWith(descriptor, source)) return undefined;
    scratch.resize(length);
    const bytecode = new Uint8Array(scratch, 0, length);
    return fs.readSync(descriptor, bytecode) === length && continuesWith(descriptor, bytecode) ? bytecode : undefined;
  } catch {
    return undefined;
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Files of earlier versions of the game or of Node would otherwise pile up. One still in use is made again. */
function removeOldFiles(folder) {
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith(EXTENSION))) {
    if (fs.statSync(join(folder, name)).mtimeMs < Date.now() - KEEP_MS) fs.rmSync(join(folder, name));
  }
}

function save(folder, chunks) {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (!isPrivate(folder)) return;
    for (const chunk of chunks) {
      const bytecode = chunk.script.createCachedData();
      // In a long run V8 discards the bytecode of functions that only the start called.
      if (bytecode.length <= chunk.savedBytes) continue;
      fs.writeFileSync(chunk.file, Buffer.concat([chunk.source, bytecode, bytecode]));
      chunk.savedBytes = bytecode.length;
    }
    removeOldFiles(folder);
  } catch {
    // Without a cache the game only starts more slowly.
  }
}

/** The build writes only ASCII, for which latin1 is the quickest decoding. */
function compile(filename, source, cachedData) {
  const code = source.toString('latin1');
  return new Script(`(function (exports, require, module, __filename, __dirname) {${code}\n})`, {
    filename,
    cachedData,
  });
}

/** Returns a function that compiles a chunk of the game installed at `root`, from the cache where it can. */
function chunkCompiler(root) {
  const folder = cacheFolderFor(root);
  if (!folder) return (path) => compile(path, fs.readFileSync(path));
  const readable = isPrivate(folder);
  const chunks = [];
  let timer;

  // All the chunks, as a new one calls functions of the others that no earlier start compiled.
  function saveNow() {
    process.off('exit', saveNow);
    save(folder, chunks);
  }

  return (path, fileName) => {
    const source = fs.readFileSync(path);
    const file = folder + sep + fileName + SUFFIX;
    const bytecode = readable ? readBytecode(file, source) : undefined;
    const script = compile(path, source, bytecode);
    const accepted = script.cachedDataRejected === false;
    chunks.push({ file, source, script, savedBytes: accepted ? bytecode.length : 0 });
    scratch.resize(0);
    if (!accepted) {
      clearTimeout(timer);
      timer = setTimeout(saveNow, SAVE_AFTER_MS).unref();
      process.off('exit', saveNow).on('exit', saveNow);
    }
    return script;
  };
}

const root = dirname(__dirname);
const chunkFolder = join(root, 'dist', 'js');
const compileChunk = chunkCompiler(root);
const loaded = new Map();

/** The `require` of the chunks in `dist/js`. Node's own cannot take cached bytecode. */
function load(name) {
  if (!name.startsWith('./')) return require(name);
  if (!loaded.has(name)) {
    const fileName = name.slice(2);
    const path = chunkFolder + sep + fileName;
    const chunk = { exports: {} };
    // Known before it runs, as two chunks may require each other.
    loaded.set(name, chunk);
    compileChunk(path, fileName).runInThisContext()(chunk.exports, load, chunk, path, chunkFolder);
  }
  return loaded.get(name).exports;
}

load('./main.js').launch();
