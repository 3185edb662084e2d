// Review: one sitting of what is due, from every course. Each item is played in its own game.
import { daysBetween, localDate } from '../common/dates.ts';
import { sum } from '../common/numbers.ts';
import { counted, pad } from '../common/text.ts';
import type { PageInput } from '../core/ports.ts';
import { type Context, type Effect, type MenuItem, type Scene, type Screen, scene, step } from '../core/screen.ts';
import { itemKey } from '../core/study.ts';
import { bold, type Line, paragraph, span } from '../ui/line.ts';
import { box, centredIn, inner, underBanner } from '../ui/pane.ts';
import { type DueItem, dueFor, oneSitting } from './due.ts';

interface ReviewState {
  sitting: readonly DueItem[];
  /** Due too, and left for another sitting. */
  later: readonly DueItem[];
}

const WIDTH = 72;
const COURSE_WIDTH = 24;
const STATUS_WIDTH = 16;
const BACK: Effect = { type: 'back' };

const HELP = [
  'What you have solved comes back just before you would forget it: after a few days at first, and then at ever longer gaps. It comes sooner if it took a hint or many attempts, or if you gave up.',
  'A sitting is about five minutes, however much is due, and starts with what you are most likely to have forgotten. The rest can wait. A suspended game is left as it is.',
];

function inDays(time: string, now: number): string {
  const days = daysBetween(localDate(now), localDate(Date.parse(time)));
  return days === 1 ? 'tomorrow' : `in ${days} days`;
}

/** Nothing until it has been reviewed. */
function nextDueAt({ record, dueAt }: DueItem, { profile }: Context): string | undefined {
  const key = itemKey(record);
  const next = profile.study.find((each) => each.item === record.item && itemKey(each) === key)?.card?.dueAt;
  return next === dueAt ? undefined : next;
}

/** The first item, whose summary leads on to the rest. */
function playEffect([{ game, options }, second, ...rest]: readonly [DueItem, ...DueItem[]]): Effect {
  const next: MenuItem[] = second
    ? [
        { label: '[N]ext review', note: `${rest.length + 1} left`, effects: [playEffect([second, ...rest])] },
        { label: '[B]ack', effects: [BACK] },
      ]
    : [{ label: '[N]ext', note: 'review done', effects: [BACK] }];
  return { type: 'play-aside', game, options, next };
}

const stillToDo = ({ sitting }: ReviewState, context: Context): DueItem[] =>
  sitting.filter((item) => nextDueAt(item, context) === undefined);

function itemLine(item: DueItem, isNext: boolean, width: number, context: Context): Line {
  const dueAt = nextDueAt(item, context);
  return [
    dueAt ? bold('✓ ', 'good') : bold(isNext ? '> ' : '  ', 'key'),
    span(`${pad(item.title, width - COURSE_WIDTH - STATUS_WIDTH - 4)} `, 'plain', { bold: isNext }),
    span(`${pad(item.courseTitle, COURSE_WIDTH)} `, 'dim'),
    span(dueAt ? `next ${inDays(dueAt, context.now)}` : '', 'accent'),
  ];
}

function adviceOf(state: ReviewState, context: Context): string {
  const { sitting, later } = state;
  const left = stillToDo(state, context);
  if (left.length > 0) {
    const minutes = Math.max(1, Math.round(sum(left.map(({ seconds }) => seconds)) / 60));
    const rest = later.length > 0 ? ` The other ${later.length} can wait for another day.` : '';
    return `${left.length} to do, in about ${counted(minutes, 'minute')}.${rest}`;
  }
  if (later.length > 0) return `That will do for today. The other ${later.length} can wait.`;
  const [next] = context.profile.study
    .flatMap(({ card }) => (card && Date.parse(card.dueAt) > context.now ? card.dueAt : []))
    .sort();
  if (!next) return 'Nothing is due. What you solve in a course comes back here, a few days later.';
  return `${sitting.length > 0 ? 'All done' : 'Nothing is due'}. The next review is ${inDays(next, context.now)}.`;
}

function stateOf(items: readonly DueItem[]): ReviewState {
  const sitting = oneSitting(items);
  return { sitting, later: items.slice(sitting.length) };
}

const reviewScreen: Screen<ReviewState> = {
  help: () => HELP,
  keys(state, context) {
    const [first, ...rest] = stillToDo(state, context);
    if (first) return [{ keys: ['enter'], label: 'start', run: () => step(state, playEffect([first, ...rest])) }];
    const more = { keys: ['m'], label: 'five minutes more', run: () => step(stateOf(state.later)) };
    return [
      { keys: ['enter'], label: 'done', run: () => step(state, BACK) },
      ...(state.later.length > 0 ? [more] : []),
    ];
  },
  view(state, context) {
    const [banner, rest] = underBanner('Review', context.size);
    const { width } = inner(centredIn(rest, WIDTH, rest.height));
    const [next] = stillToDo(state, context);
    const items = state.sitting.map((item) => itemLine(item, item === next, width, context));
    const lines = [...items, ...(items.length > 0 ? [''] : []), ...paragraph(adviceOf(state, context), width)];
    return { title: 'REVIEW', panes: [banner, box(centredIn(rest, WIDTH, lines.length + 2), 'Return tickets', lines)] };
  },
};

export async function reviewPage({ games, context }: PageInput): Promise<Scene> {
  const { items, missing } = await dueFor(games, context);
  const newlyMissing = missing.filter(({ isMissing }) => !isMissing);
  if (newlyMissing.length === 0) return scene(reviewScreen, stateOf(items));
  const pack = newlyMissing.find((record) => record.pack)?.pack;
  const notices: Effect[] = pack
    ? [{ type: 'notice', text: `The pack ${pack.name} has moved or changed. Play it again to review it.` }]
    : [];
  return scene(reviewScreen, stateOf(items), { type: 'missing', items: newlyMissing }, ...notices);
}
