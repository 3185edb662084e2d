import font from '../../assets/art/banner-font.json' with { type: 'json' };
import { ART_COLOURS, bold, centred } from './line.ts';
import { body, type Rect, rows, type Size, type TextPane, unboxed } from './pane.ts';

const GLYPHS: Record<string, readonly string[]> = font;
const HEIGHT = 3;

/** The rows that an 80x24 window has under a banner and its usual gap. */
export const USUAL_HEIGHT_UNDER_BANNER = 18;

/** A section's name in coloured ASCII letters, and the room that is left beneath it. */
export function underBanner(name: string, size: Size, gap = 1): [banner: TextPane, rest: Rect] {
  const [top, rest] = rows(body(size), [HEIGHT + gap, 'rest']);
  const lines = Array.from({ length: HEIGHT }, (_, row) =>
    [...name.toUpperCase()].map((letter, index) =>
      bold(`${GLYPHS[letter]?.[row] ?? '  '} `, ART_COLOURS[index % ART_COLOURS.length]),
    ),
  );
  return [
    unboxed(
      top,
      lines.map((line) => centred(line, top.width)),
    ),
    rest,
  ];
}
