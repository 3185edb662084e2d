import { cycle } from '../common/numbers.ts';
import { pad } from '../common/text.ts';
import type { Course, CourseItem, CourseProgress } from '../core/course.ts';
import {
  type Binding,
  type Context,
  type Effect,
  type Scene,
  type Screen,
  type Step,
  scene,
  step,
} from '../core/screen.ts';
import { bold, LEFT_RIGHT, type Line, paragraph, type Span, selectable, span, spread } from '../ui/line.ts';
import {
  body,
  box,
  columns,
  type Frame,
  inner,
  type Pane,
  pageStart,
  positionKeys,
  type Rect,
  rows,
} from '../ui/pane.ts';
import { chosenVersion, countDone, nextItem } from './progress.ts';

/** A key that a game adds to its list. */
export interface ListKey extends Pick<Binding<unknown>, 'keys' | 'label' | 'quiet'> {
  effects: readonly Effect[];
}

/** What a game brings to the list of its course. */
interface CourseList {
  title: string;
  versions: readonly Course[];
  help: string[];
  /** What the marks mean here, such as "✓ solved". */
  legend: readonly string[];
  keys?(context: Context): ListKey[];
  /** Stands under the list, in place of the selected item's `about`. */
  below?: { height: number; panes(item: CourseItem, rect: Rect, context: Context): Pane[] };
}

interface ListState {
  list: CourseList;
  /** Without one, the selection is the next item. */
  selected?: CourseItem;
  /** An item was opened from here, and the player may have gone on to others since. */
  away?: boolean;
}

/** Read from the profile each time, as play above this screen changes it. */
interface Shown {
  course: Course;
  progress: CourseProgress;
  selected: CourseItem;
  chapters: (string | undefined)[];
}

const CHAPTERS_WIDTH = 30;
const ABOUT_HEIGHT = 5;
const LOCKED = 'That one is not open yet: pass the ones before it first.';

function shownIn({ list, selected, away }: ListState, { profile }: Context): Shown {
  const course = chosenVersion(list.versions, profile);
  const { items } = course;
  const progress = course.progressOf(profile);
  const played = progress.suspended ?? progress.latest;
  const wanted = items.find((item) => (away ? item.id === played : item === selected));
  return {
    course,
    progress,
    selected: wanted ?? nextItem(items, progress) ?? (items[0] as CourseItem),
    chapters: [...new Set(items.map(({ chapter }) => chapter))],
  };
}

function keys(state: ListState, context: Context): Binding<ListState>[] {
  const { list } = state;
  const { course, progress, selected, chapters } = shownIn(state, context);
  const { items } = course;
  const moveTo = (index: number): Step<ListState> => step({ list, selected: items[index] });
  const turnChapter = (key: string): Step<ListState> => {
    const next = cycle(chapters.indexOf(selected.chapter), key === 'left' ? -1 : 1, chapters.length);
    return moveTo(items.findIndex(({ chapter }) => chapter === chapters[next]));
  };
  const open = (): Step<ListState> =>
    progress.locked?.has(selected.id)
      ? step(state, { type: 'notice', text: LOCKED })
      : step({ list, away: true }, course.play(selected, context.profile));
  const added = (list.keys?.(context) ?? []).map(({ effects, ...binding }) => ({
    ...binding,
    run: () => step({ list }, ...effects),
  }));
  return [
    { keys: ['enter'], label: 'open', run: open },
    ...positionKeys('lesson', { position: items.indexOf(selected), last: items.length - 1, page: 10 }, moveTo),
    { keys: ['left', 'right'], label: 'chapter', run: turnChapter },
    ...added,
  ];
}

const pointer = (isSelected: boolean): Span => bold(isSelected ? '> ' : '  ', 'key');

function chaptersPane({ course, progress, selected, chapters }: Shown, rect: Rect): Pane {
  const { width, height } = inner(rect);
  const position = chapters.indexOf(selected.chapter);
  const lines = chapters.map((name, index) => {
    const isSelected = index === position;
    const items = course.items.filter(({ chapter }) => chapter === name);
    const title = [pointer(isSelected), span(name ?? '', isSelected ? 'title' : 'plain', { bold: isSelected })];
    return spread(title, [span(`${countDone(items, progress)}/${items.length}`, 'dim')], width);
  });
  const first = Math.max(0, position + 1 - height);
  return box(rect, 'Chapters', selectable(lines, position, LEFT_RIGHT).slice(first, first + height));
}

function markOf(id: string, { done, starred }: CourseProgress): Span {
  if (starred?.has(id)) return bold('★', 'key');
  return done.has(id) ? bold('✓', 'good') : span(' ', 'dim');
}

function itemLine(item: CourseItem, progress: CourseProgress, isSelected: boolean): Line {
  const { id, number, par } = item;
  const title = item.shortTitle ?? item.title;
  const best = progress.best?.get(id);
  const isLocked = progress.locked?.has(id);
  return [
    pointer(isSelected),
    markOf(id, progress),
    span(`${String(number).padStart(3)}  ${pad(title, 21)}`, isLocked ? 'dim' : 'plain', { bold: isSelected }),
    span(pad(best === undefined ? '' : `best ${best}`, 9), 'accent'),
    span(isLocked ? 'locked' : par === undefined ? '' : `par ${par}`, 'dim'),
  ];
}

function itemsPane({ course, progress, selected }: Shown, rect: Rect): Pane {
  const { height } = inner(rect);
  const items = course.items.filter(({ chapter }) => chapter === selected.chapter);
  const position = items.indexOf(selected);
  const lines = items.map((item) => itemLine(item, progress, item === selected));
  const first = pageStart(position, height);
  return box(rect, selected.chapter ?? 'Lessons', selectable(lines, position).slice(first, first + height));
}

function view(state: ListState, context: Context): Frame {
  const { title, legend, below } = state.list;
  const shown = shownIn(state, context);
  const { course, progress, selected } = shown;
  const [top, bottom] = rows(body(context.size), ['rest', below?.height ?? ABOUT_HEIGHT]);
  const [left, right] = columns(top, [CHAPTERS_WIDTH, 'rest']);
  const done = `${countDone(course.items, progress)} of ${course.items.length} done`;
  return {
    title,
    status: [done, ...legend].join(context.settings.ascii ? ', ' : ' · '),
    panes: [
      chaptersPane(shown, left),
      itemsPane(shown, right),
      ...(below?.panes(selected, bottom, context) ?? [
        box(bottom, selected.title, paragraph(selected.about ?? '', inner(bottom).width)),
      ]),
    ],
  };
}

const listScreen: Screen<ListState> = { keys, view, help: ({ list }) => list.help };

/** A course's chapters and items, with the next item selected. */
export function courseListScene(list: CourseList): Scene {
  return scene(listScreen, { list });
}
