// Node's module is slow to load, and is needed only to word a failure.
const failing = () => process.getBuiltinModule('node:assert');
const ok = (value, message) => value || failing().ok(value, message ?? 'Assertion failed');

module.exports = Object.assign(ok, {
  ok,
  equal: (one, other, message) => one === other || failing().equal(one, other, message),
  strictEqual: (one, other, message) => one === other || failing().strictEqual(one, other, message),
  notStrictEqual: (one, other, message) => one !== other || failing().notStrictEqual(one, other, message),
});
