// Loaded into a server with --require. Its wall clock runs ahead by the milliseconds in the file that CLOCK_FILE names.
const { readFileSync } = require('node:fs');

const { now } = Date;
const file = process.env.CLOCK_FILE;
if (file) Date.now = () => now() + Number(readFileSync(file, 'utf8'));
