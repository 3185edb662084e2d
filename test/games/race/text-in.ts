/** The text in the box with this label, as one line. */
export function textIn(game, label) {
  const lines = game.reader.lines();
  const top = lines.findIndex((line) => /^[┌+]/.test(line) && line.includes(` ${label} `));
  const bottom = lines.findIndex((line, index) => index > top && /^[└+]/.test(line));
  return lines
    .slice(top + 1, bottom)
    .map((line) => line.slice(1, -1).trim())
    .filter(Boolean)
    .join(' ');
}
