#!/usr/bin/env node
// CommonJS (see package.json here), like the bundle that it loads.
const { HOME, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
const caches = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && `${HOME}/.cache`);

// Node has this from version 22.8. Its default folder is in /tmp, where another user could plant code.
if (caches) require('node:module').enableCompileCache?.(`${caches}/riddle-express`);
require('../dist/js/main.js').launch();
