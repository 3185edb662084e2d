// The chart's canvas is flat, and needs two of this package's nine parts.
module.exports = {
  mat2d: require('gl-matrix/src/gl-matrix/mat2d.js'),
  vec2: require('gl-matrix/src/gl-matrix/vec2.js'),
};
