// The chart's canvas is 2D, and needs only two of this package's nine modules.
module.exports = {
  mat2d: require('gl-matrix/src/gl-matrix/mat2d.js'),
  vec2: require('gl-matrix/src/gl-matrix/vec2.js'),
};
