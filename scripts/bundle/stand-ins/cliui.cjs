// yargs lays out its help at every parse, though src/cli/help.ts writes the one that is shown.
module.exports = () => ({ div() {}, span() {}, toString: () => '' });
