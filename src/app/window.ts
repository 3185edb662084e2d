// What the window shows around any screen: the header, the footer and notices, or that it is too small.
import { sum } from '../common/numbers.ts';
import { displayWidth, truncate, wrap } from '../common/text.ts';
import type { Binding } from '../core/screen.ts';
import { shortKeysText } from '../ui/keys.ts';
import { bold, centred, fitLine, type Line, lineWidth, type Span, span, spread } from '../ui/line.ts';
import { type Frame, type Pane, type Size, unboxed } from '../ui/pane.ts';

const SMALLEST: Size = { width: 80, height: 24 };
const LARGEST: Size = { width: 120, height: 40 };

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST.width || height < SMALLEST.height;
}

/** Screens widen up to a point; in a larger window they are centred. */
export function layoutSize({ width, height }: Size): Size {
  return {
    width: Math.min(LARGEST.width, Math.max(SMALLEST.width, width)),
    height: Math.min(LARGEST.height, Math.max(SMALLEST.height, height)),
  };
}

export function tooSmallPanes({ width, height }: Size): Pane[] {
  const lines = wrap(`Low bridge! 80x24 is needed; this is ${width}x${height}.`, width);
  const y = Math.max(0, (height - lines.length) >> 1);
  return [
    unboxed(
      { x: 0, y, width, height: height - y },
      lines.map((line) => centred(line, width)),
    ),
  ];
}

/** What the header, the footer and the notices show. */
interface Surround {
  size: Size;
  playerName: string;
  bindings: readonly Binding<unknown>[];
  notices: readonly string[];
  warning: string | undefined;
  ascii: boolean;
}

/** Adds the header line, the footer and any notices to a screen's own panes. */
export function withHeaderAndFooter({ title, status, panes }: Frame, surround: Surround): Pane[] {
  const { size, playerName, bindings, ascii } = surround;
  if (title === undefined) return [...panes, ...noticePanes(surround, size.height - 1)];
  const row = (y: number, line: Line): Pane => unboxed({ x: 1, y, width: size.width - 2, height: 1 }, [line]);
  const heading = typeof title === 'string' ? [bold(title, 'title')] : title;
  return [
    row(0, spread(heading, status ?? playerName, size.width - 2)),
    ...panes,
    row(size.height - 1, footer(bindings, size.width - 2, ascii)),
    ...noticePanes(surround, size.height - 2),
  ];
}

const ARROW_NAMES: Record<string, string> = {
  '↑': 'Up',
  '↓': 'Down',
  '←': 'Left',
  '→': 'Right',
  '↑↓': 'Up/Dn',
  '←→': 'Left/Right',
};

/** For plain ASCII, in which an arrow's replacement would read as a character to type. */
export function withArrowsNamed(keysText: string): string {
  return keysText.replace(/[↑↓←→]+/g, (arrows) => ARROW_NAMES[arrows] ?? 'Arrows');
}

function footerEntry({ keys, label }: Binding<unknown>, ascii: boolean, tight: boolean): Span[] {
  const plain = shortKeysText(keys);
  const name = ascii ? withArrowsNamed(plain) : plain;
  const text = tight && name === 'Left/Right' ? 'Lt/Rt' : name;
  // Each of a pair of arrows can be clicked.
  const parts = /^[↑↓←→]{2}$/.test(plain) ? text.split(ascii ? /(?<=\/)/ : '') : [text];
  const named = parts.map((part, index) => span(part, 'key', { bold: true, click: keys.slice(index, index + 1) }));
  return [...named, { text: ` ${label}`, click: named.at(-1)?.click }];
}

/** Drops keys from the end of the list until the rest fit, but never Esc or F1, which lead to all the others. */
function footer(bindings: readonly Binding<unknown>[], width: number, ascii: boolean): Line {
  const entriesOf = (tight: boolean) =>
    bindings
      .filter(({ quiet }) => !quiet)
      .map((binding) => {
        const spans = footerEntry(binding, ascii, tight);
        return {
          spans,
          columns: lineWidth(spans),
          stays: binding.keys.some((key) => key === 'escape' || key === 'f1'),
        };
      });
  let entries = entriesOf(false);
  const fits = (gap: number): boolean => sum(entries.map(({ columns }) => columns + gap)) - gap <= width;
  const gap = fits(3) ? 3 : 2;
  if (ascii && !fits(gap)) entries = entriesOf(true);
  while (!fits(gap)) {
    const spare = entries.findLastIndex(({ stays }) => !stays);
    if (spare < 0) break;
    entries.splice(spare, 1);
  }
  return fitLine(
    entries.flatMap(({ spans }, index) => [{ text: index === 0 ? '' : ' '.repeat(gap) }, ...spans]),
    width,
  );
}

/** Notices are drawn on the bottom border, where one line hides nothing, and stack upward. */
function noticePanes({ size, notices, warning }: Surround, lastRow: number): Pane[] {
  const room = size.width - 6;
  const lines = [
    ...notices.flatMap((notice) =>
      wrap(notice, room)
        .slice(0, 3)
        .map((text) => span(text, 'accent')),
    ),
    ...(warning ? [bold(truncate(`Warning, not saved: ${warning}.`, room), 'warn')] : []),
  ].slice(-10);
  return lines.map((line, index) => {
    const width = displayWidth(line.text) + 2;
    const rect = { x: (size.width - width) >> 1, y: lastRow - lines.length + 1 + index, width, height: 1 };
    return unboxed(rect, [[{ ...line, text: ` ${line.text} `, inverse: true }]]);
  });
}
