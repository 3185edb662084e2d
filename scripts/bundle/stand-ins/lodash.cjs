// The line chart loads all of an old lodash, with its known vulnerabilities, for this one function.
module.exports = { max: (values) => Math.max(...values) };
