// Stands in for blessed's index, which loads every widget by a computed path and asks for term.js and pty.js.
const Box = require('blessed/lib/widgets/box.js');
const List = require('blessed/lib/widgets/list.js');
const Node = require('blessed/lib/widgets/node.js');

module.exports = { Node, Box, box: Box, list: List };
