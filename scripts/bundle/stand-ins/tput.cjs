// blessed's reader of terminfo is slow to load, and src/terminal/control-codes.ts takes its place.
module.exports = undefined;
