// Node's module is slow to load, and yargs fails an assertion, and catches it, at each start outside a Node project.
function ok(value, message) {
  if (!value) throw new Error(message ?? 'Assertion failed');
}

module.exports = Object.assign(ok, {
  ok,
  equal: (one, other, message) => ok(one === other, message),
  strictEqual: (one, other, message) => ok(one === other, message),
  notStrictEqual: (one, other, message) => ok(one !== other, message),
});
