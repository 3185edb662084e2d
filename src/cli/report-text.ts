import { highest, sum } from '../common/numbers.ts';
import { displayWidth, pad, plainText, truncate, wrap } from '../common/text.ts';
import { isBegun, type ReportItem, type Section } from '../course/report.ts';
import { tableText } from './output.ts';

const LEGEND = '# done   h done with hints   p done after seeing par   x tried   . not yet';
const GROUP = 10;
const HARDEST_NAMED = 3;

function markOf({ done, tries, hints, parSeen }: ReportItem): string {
  if (!done) return tries > 0 ? 'x' : '.';
  return parSeen ? 'p' : hints > 0 ? 'h' : '#';
}

const doneCount = (items: readonly ReportItem[]): number => items.filter(({ done }) => done).length;
const everyGroup = (first: number, last: number): number[] =>
  Array.from({ length: Math.ceil((last - first) / GROUP) }, (_, index) => first + index * GROUP);

/** A mark for each item, ten to a group, in as many bands as the width needs. Bands that nobody has reached are left out. */
function gridLines({ rows }: Section, nameWidth: number, width: number): string[] {
  const count = rows[0]?.items.length ?? 0;
  const perBand = GROUP * Math.max(1, Math.floor((width - nameWidth - 1) / (GROUP + 1)));
  const lines: string[] = [];
  for (let first = 0; first < count; first += perBand) {
    const starts = everyGroup(first, Math.min(count, first + perBand));
    const marks = rows.map(({ items }) =>
      starts
        .map((start) =>
          items
            .slice(start, start + GROUP)
            .map(markOf)
            .join(''),
        )
        .join(' '),
    );
    if (first > 0 && !/[^. ]/.test(marks.join(''))) continue;
    const ruler = starts.map((start) => `${start + 1}`.padEnd(GROUP)).join(' ');
    lines.push(
      '',
      `${pad('', nameWidth)}  ${ruler}`.trimEnd(),
      ...rows.map(({ player }, index) => `${pad(player, nameWidth)}  ${marks[index]}`),
    );
  }
  return lines;
}

function hardestLines({ rows }: Section, width: number): string[] {
  const struggles = (rows[0]?.items ?? []).map(({ title }, index) => ({
    label: `${index + 1} ${truncate(title, 30)}`,
    count: rows.filter(({ items }) => /[xhp]/.test(markOf(items[index] as ReportItem))).length,
  }));
  const hardest = struggles
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count)
    .slice(0, HARDEST_NAMED);
  const text = hardest.map(({ label, count }) => `${label} (${count})`).join('; ');
  return hardest.length > 0 ? ['', ...wrap(`Most players needed help on, or have not finished: ${text}.`, width)] : [];
}

function classLines(section: Section, width: number): string[] {
  const nameWidth = Math.min(highest(section.rows.map(({ player }) => displayWidth(player))), Math.max(6, width - 40));
  const hasPar = section.rows[0]?.items[0]?.parSeen !== undefined;
  const totals = section.rows.map(({ player, items }) => [
    truncate(player, nameWidth),
    `${doneCount(items)} of ${items.length}`,
    `${sum(items.map(({ tries }) => tries))}`,
    `${sum(items.map(({ hints }) => hints))}`,
    hasPar ? `${items.filter(({ parSeen }) => parSeen).length}` : '',
  ]);
  return [
    tableText([['Player', 'Done', 'Tries', 'Hints', hasPar ? 'Par seen' : ''], ...totals]),
    ...gridLines(section, nameWidth, width),
    ...hardestLines(section, width),
  ];
}

function playerLines({ syllabus, rows: [row] }: Section, width: number): string[] {
  const { player = '', items = [] } = row ?? {};
  const begun = [...items.entries()].filter(([, item]) => isBegun(item));
  const table = begun.map(([index, { title, done, best, tries, hints, parSeen }]) => [
    `${index + 1}`,
    truncate(plainText(title), Math.max(8, width - 43)),
    done ? 'yes' : 'no',
    `${best ?? '-'}`,
    `${tries}`,
    `${hints}`,
    parSeen ? 'yes' : '',
  ]);
  const heading = ['#', 'Title', 'Done', 'Best', 'Tries', 'Hints', items[0]?.parSeen === undefined ? '' : 'Par seen'];
  const summary = wrap(
    `${player} has done ${doneCount(items)} of ${items.length}. Best is ${syllabus.best.meaning}.`,
    width,
  );
  return [...summary, ...(table.length > 0 ? ['', tableText([heading, ...table])] : [])];
}

/** One player is shown item by item, and several as totals over a grid. */
export function reportText(sections: readonly Section[], width: number): string {
  const isClass = (sections[0]?.rows.length ?? 0) > 1;
  const texts = sections.map((section) =>
    [truncate(section.syllabus.title, width), '', ...(isClass ? classLines : playerLines)(section, width)].join('\n'),
  );
  const key = [LEGEND, 'For bests, item by item, add --player NAME or --csv.']
    .flatMap((line) => wrap(line, width))
    .join('\n');
  return [...texts, ...(isClass ? [key] : [])].join('\n\n');
}
