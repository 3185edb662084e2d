// yargs measures only the help that is never shown, and this package's emoji patterns take longer than Node to start.
module.exports = (text) => text.length;
