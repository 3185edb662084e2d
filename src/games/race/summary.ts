import { condensed } from '../../common/numbers.ts';
import { capitalised, ordinal } from '../../common/text.ts';
import type { Summary } from '../../core/game.ts';
import { partingLines } from '../../ui/computers.ts';
import { bold, type Line } from '../../ui/line.ts';
import type { MenuItem } from '../../ui/menu.ts';
import { type ChartPane, inner, type Rect } from '../../ui/pane.ts';
import { closingItems } from '../../ui/summary.ts';
import { wordPractice } from './deal.ts';
import {
  breakdownLines,
  disqualification,
  mistakeSeconds,
  outcomeOf,
  type RaceDetails,
  speedBySecond,
} from './figures.ts';
import type { RaceOptions } from './options.ts';
import { type RaceState, rulesText } from './play.ts';
import { finishTime } from './rules.ts';

const LEAST_CHART_HEIGHT = 6;

export function playItem(label: string, options: RaceOptions): MenuItem {
  return { label, effects: [{ type: 'play', game: 'race', options }] };
}

export const CLOSING_ITEMS: readonly MenuItem[] = [
  { label: '[P]rogress', effects: [{ type: 'visit', game: 'race', page: 'progress' }] },
  ...closingItems('race'),
];

function nextItems({ options, run }: RaceState): MenuItem[] {
  const { errors, clock, pace, rivals } = options;
  const practice = wordPractice(run);
  return [
    playItem('[N]ext race', options),
    playItem('[A]gain, on the same text', { ...options, raceText: run.raceText }),
    ...(practice ? [playItem('[W]ords missed and slowest', { ...options, raceText: practice })] : []),
    playItem('[D]rill my weakest keys', { drill: true, errors, clock, pace, rivals }),
    ...CLOSING_ITEMS,
  ];
}

function verdict({ best, rivals }: RaceState, details: RaceDetails): Line {
  const problem = disqualification(details);
  if (problem) return [bold(`✗ ${problem}`, 'bad')];
  const speed = bold(`${details.wpm} words per minute. `, 'title');
  if (details.wpm === 0) return [speed, 'The train never left the platform.'];
  const place = 1 + rivals.filter(({ wpm }) => wpm > details.wpm).length;
  const came = rivals.length > 0 ? `You came ${ordinal(place)} of ${rivals.length + 1}. ` : '';
  return [speed, came, best !== undefined && details.wpm <= best ? `Your best here is still ${best}.` : ''];
}

/** The rival who was closest has a word to say. */
function rivalLines({ rivals }: RaceState, { wpm }: RaceDetails): Line[] {
  const [closest] = rivals.toSorted((one, other) => Math.abs(one.wpm - wpm) - Math.abs(other.wpm - wpm));
  return partingLines(closest?.character.name, (closest?.wpm ?? 0) > wpm);
}

function speedChart(race: RaceState, details: RaceDetails, rect: Rect): ChartPane {
  const speeds = speedBySecond(race.run, details.seconds * 1000);
  const shown = condensed(speeds, inner(rect).width);
  const marks = mistakeSeconds(race.run).map((second) =>
    Math.min(shown.length - 1, Math.floor((second * shown.length) / speeds.length)),
  );
  const label: Line = ['Raw speed by second', ...(marks.length > 0 ? ['  ', bold('x', 'bad'), ' mistake'] : [])];
  return { kind: 'chart', rect, label, series: [shown], last: speeds.length, marks };
}

export function raceSummary(race: RaceState): Summary {
  const { details } = outcomeOf(race.run, finishTime(race.run, race.elapsedMs) ?? race.elapsedMs);
  const { mode, errors } = race.run.raceText;
  return {
    title: `TYPE RACE · ${capitalised(mode)}`,
    picture: { height: LEAST_CHART_HEIGHT, grows: true, draw: (rect) => speedChart(race, details, rect) },
    headline: [verdict(race, details), ...(disqualification(details) ? [] : rivalLines(race, details))],
    panels: [{ label: 'Your run', lines: () => breakdownLines(details) }],
    next: nextItems(race),
    help: rulesText(errors),
    interruptsTyping: true,
  };
}
