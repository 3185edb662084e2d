import { whenText } from '../common/dates.ts';
import { groupedBy } from '../common/lists.ts';
import { highest, sum } from '../common/numbers.ts';
import { counted, displayWidth, pad, plainText, truncate, wrap } from '../common/text.ts';
import type { Homework } from '../core/course.ts';
import { isBegun, type Mark, type ReportItem, type Section } from '../course/report.ts';
import { tableText } from './output.ts';

const LEGEND = '# done   h done with hints   p done after seeing par   x tried   . not yet';
const GROUP = 10;
const HARDEST_NAMED = 5;
const STUCK_NAMED = 2;

interface Layout {
  width: number;
  now: number;
  courseIds: readonly string[];
}

function markOf(item: ReportItem): string {
  const { done, hints, parSeen } = item;
  if (!done) return isBegun(item) ? 'x' : '.';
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

/** Such as "4, Anchors (RegEx Express tutorial)". */
function placeOf({ title, rows }: Section, index: number): string {
  return plainText(`${index + 1}, ${truncate(rows[0]?.items[index]?.title ?? '', 30)} (${truncate(title, 30)})`);
}

const indented = (text: string, indent: number, width: number): string[] =>
  wrap(text, width - indent).map((line) => ' '.repeat(indent) + line);

/** Each pupil's latest items that gave trouble and are not done. An unsolved riddle holds nobody up, so it is not listed. */
function stuckLines(sections: readonly Section[], { width, now, courseIds }: Layout): string[] {
  const courses = sections.filter(({ subject }) => courseIds.includes(subject.course));
  const lines = (courses[0]?.rows ?? []).flatMap(({ player }, row) => {
    const stuck = courses
      .flatMap((section) => {
        const { items = [], troubles = [] } = section.rows[row] ?? {};
        return troubles.map((index) => ({ ...(items[index] as ReportItem), place: placeOf(section, index) }));
      })
      .filter(({ done }) => !done)
      .sort((one, other) => Date.parse(other.lastAt ?? '') - Date.parse(one.lastAt ?? ''));
    const named = stuck
      .slice(0, STUCK_NAMED)
      .flatMap(({ place, attempts, hints, tries, best, lastAt, lastAttempt }) => {
        const figures = [
          counted(attempts, 'attempt'),
          counted(hints, 'hint'),
          ...(tries > 0 && best === null ? ['gave up'] : []),
          ...(lastAt ? [whenText(lastAt, now)] : []),
        ];
        const last = lastAttempt === null ? '' : `. Last: ${plainText(lastAttempt)}`;
        return [...wrap(`${player}, at ${place}`, width), ...indented(figures.join(', ') + last, 2, width)];
      });
    const more = stuck.length - STUCK_NAMED;
    return more > 0 ? [...named, `  and at ${counted(more, 'earlier item')}`] : named;
  });
  if (courses.length === 0) return [];
  return lines.length > 0 ? ['Who is stuck', '', ...lines] : ['Nobody is stuck.'];
}

function hardestLines(sections: readonly Section[], width: number): string[] {
  const hardest = sections
    .flatMap((section) =>
      [
        ...groupedBy(
          section.rows.flatMap(({ troubles }) => troubles),
          (index) => index,
        ),
      ].map(([index, { length }]) => ({ section, index, count: length })),
    )
    .sort((one, other) => other.count - one.count || one.index - other.index)
    .slice(0, HARDEST_NAMED);
  const lines = hardest.flatMap(({ section, index, count }) => {
    const began = section.rows.filter(({ items }) => isBegun(items[index] as ReportItem)).length;
    return wrap(`${placeOf(section, index)} troubled ${count} of the ${began} who began it.`, width);
  });
  return lines.length > 0 ? ['The hardest items', '', ...lines] : [];
}

const doneText = (items: readonly ReportItem[], { isPartial }: Section): string =>
  isPartial ? `${doneCount(items)}` : `${doneCount(items)} of ${items.length}`;

function classLines(section: Section, width: number): string[] {
  const nameWidth = Math.min(highest(section.rows.map(({ player }) => displayWidth(player))), Math.max(6, width - 40));
  const hasPar = section.rows[0]?.items[0]?.parSeen !== undefined;
  const totals = section.rows.map(({ player, items }) => [
    truncate(player, nameWidth),
    doneText(items, section),
    `${sum(items.map(({ attempts }) => attempts))}`,
    `${sum(items.map(({ hints }) => hints))}`,
    hasPar ? `${items.filter(({ parSeen }) => parSeen).length}` : '',
  ]);
  return [
    tableText([['Player', 'Done', 'Attempts', 'Hints', hasPar ? 'Par seen' : ''], ...totals]),
    ...gridLines(section, nameWidth, width),
  ];
}

function playerLines(section: Section, width: number): string[] {
  const { player = '', items = [] } = section.rows[0] ?? {};
  const begun = [...items.entries()].filter(([, item]) => isBegun(item));
  const table = begun.map(([index, { title, done, best, attempts, hints, parSeen }]) => [
    `${index + 1}`,
    truncate(plainText(title), Math.max(8, width - 46)),
    done ? 'yes' : 'no',
    `${best ?? '-'}`,
    `${attempts}`,
    `${hints}`,
    parSeen ? 'yes' : '',
  ]);
  const heading = [
    '#',
    'Title',
    'Done',
    'Best',
    'Attempts',
    'Hints',
    items[0]?.parSeen === undefined ? '' : 'Par seen',
  ];
  const summary = wrap(`${player} has done ${doneText(items, section)}. Best is ${section.best.meaning}.`, width);
  return [...summary, ...(table.length > 0 ? ['', tableText([heading, ...table])] : [])];
}

/** Who is stuck comes first. Then one player is shown item by item, and several as totals over a grid. */
export function reportText(sections: readonly Section[], layout: Layout): string {
  const { width } = layout;
  const isClass = (sections[0]?.rows.length ?? 0) > 1;
  const key = [LEGEND, 'For bests, item by item, add --player NAME or --csv.'].flatMap((line) => wrap(line, width));
  return [
    stuckLines(sections, layout),
    isClass ? hardestLines(sections, width) : [],
    ...sections.map((section) => [
      truncate(plainText(section.title), width),
      '',
      ...(isClass ? classLines : playerLines)(section, width),
    ]),
    isClass ? key : [],
  ]
    .filter(({ length }) => length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

const MARK_WIDTH = 20;

/** A column for each homework, in as many bands as the width needs. */
export function markBookText(
  homework: readonly Homework[],
  rows: readonly { player: string; homework: readonly Mark[] }[],
  width: number,
): string {
  if (homework.length === 0) return 'The table sets no homework.';
  const cellOf = ({ done, of, onTime }: Mark): string =>
    `${done} of ${of}${done > onTime ? `, ${done - onTime} late` : ''}`;
  const table = [
    ['Player', ...homework.map(({ title }) => truncate(title, MARK_WIDTH))],
    ['', ...homework.map(({ due }) => `due ${due}`)],
    ...rows.map(({ player, homework }) => [player, ...homework.map(cellOf)]),
  ];
  const nameWidth = highest(table.map(([name = '']) => displayWidth(name)));
  const perBand = Math.max(1, Math.floor((width - nameWidth) / (MARK_WIDTH + 2)));
  return Array.from({ length: Math.ceil(homework.length / perBand) }, (_, band) =>
    tableText(table.map(([name = '', ...cells]) => [name, ...cells.slice(band * perBand, (band + 1) * perBand)])),
  ).join('\n\n');
}
