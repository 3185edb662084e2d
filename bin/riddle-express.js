#!/usr/bin/env node
// CommonJS (see package.json here), as Node's loader of ES modules is itself slow to start.
const { join } = require('node:path');
const { load } = require('./code-cache.js');

load(join(__dirname, '../dist/js/main.js')).launch();
