import { arrowsBetween, bold, LEFT_RIGHT, lineWidth, type Span, span } from '../../ui/line.ts';

/** The tabs, with the selected one in brackets. Those furthest from it give way to `<` and `>` until the rest fit. */
export function tabLine(titles: readonly string[], selected: number, width: number): Span[] {
  const tabs = titles.map((title, index) =>
    index === selected
      ? bold(`[${title}]`, 'accent')
      : span(` ${title} `, 'dim', { click: arrowsBetween(selected, index, LEFT_RIGHT) }),
  );
  let [first, last] = [0, tabs.length - 1];
  const shown = (): Span[] => [
    { ...bold(first > 0 ? '<' : '', 'key'), click: ['left'] },
    ...tabs.slice(first, last + 1),
    { ...bold(last < tabs.length - 1 ? '>' : '', 'key'), click: ['right'] },
  ];
  while (first < last && lineWidth(shown()) > width) {
    if (selected - first > last - selected) first++;
    else last--;
  }
  return shown();
}
