// blessed asks for this module as it loads, and uses it only on Windows.
module.exports = new Proxy({}, { get: (_, name) => process.getBuiltinModule('node:child_process')[name] });
