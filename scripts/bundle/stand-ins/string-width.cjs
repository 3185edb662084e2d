// yargs uses this only for its own help, which is never shown, and the real package is very slow to load.
module.exports = (text) => text.length;
