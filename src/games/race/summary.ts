import { condensed, roundTo } from '../../common/numbers.ts';
import { capitalised } from '../../common/text.ts';
import { type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { JUST_OPENED, onceSettled, type Settling, settled, settlingWait } from '../../ui/keys.ts';
import { bold, centred, type Line } from '../../ui/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../ui/menu.ts';
import { box, type ChartPane, columns, inner, type Rect, rows, unboxed, underBanner } from '../../ui/pane.ts';
import { wordPractice } from './deal.ts';
import type { RaceDetails } from './details.ts';
import { breakdownLines, disqualification, mistakeSeconds, outcomeOf, speedBySecond } from './figures.ts';
import type { RaceOptions } from './options.ts';
import { type RaceState, rulesText } from './play.ts';
import { finishTime } from './rules.ts';

interface Summary {
  race: RaceState;
  details: RaceDetails;
  items: readonly MenuItem[];
  selected: number;
  settling: Settling;
}

export function playItem(label: string, options: RaceOptions): MenuItem {
  return { label, effects: [{ type: 'play', game: 'race', options }] };
}

export const CLOSING_ITEMS: readonly MenuItem[] = [
  { label: '[P]rogress', effects: [{ type: 'visit', game: 'race', page: 'progress' }] },
  { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'race' }] },
  { label: '[B]ack', effects: [{ type: 'back' }] },
];

function nextItems({ options, run }: RaceState): MenuItem[] {
  const { errors, clock, pace } = options;
  const practice = wordPractice(run);
  return [
    playItem('[N]ext race', options),
    playItem('[A]gain, on the same text', { ...options, raceText: run.raceText }),
    ...(practice ? [playItem('[W]ords missed and slowest', { ...options, raceText: practice })] : []),
    playItem('[D]rill my weakest keys', { drill: true, errors, clock, pace }),
    ...CLOSING_ITEMS,
  ];
}

function verdict({ race: { best }, details }: Summary): Line {
  const problem = disqualification(details);
  if (problem) return [bold(`✗ ${problem}`, 'bad')];
  const speed = bold(`${details.wpm} words per minute. `, 'title');
  if (details.wpm === 0) return [speed, 'The train never left the platform.'];
  if (best === undefined) return [speed, bold('★ A personal best: your first in this mode.', 'good')];
  if (details.wpm > best) return [speed, bold(`★ A new personal best, up ${roundTo(details.wpm - best, 1)}!`, 'good')];
  return [speed, `Your best in this mode is still ${best}.`];
}

function speedChart({ race, details }: Summary, rect: Rect): ChartPane {
  const speeds = speedBySecond(race.run, details.seconds * 1000);
  const shown = condensed(speeds, inner(rect).width);
  const labels = shown.map((_, index) => `${Math.floor((index * speeds.length) / shown.length) + 1}`);
  const marks = mistakeSeconds(race.run).map((second) =>
    Math.min(shown.length - 1, Math.floor((second * shown.length) / speeds.length)),
  );
  const label: Line = ['Raw speed by second', ...(marks.length > 0 ? ['  ', bold('x', 'bad'), ' mistake'] : [])];
  return { kind: 'chart', rect, label, series: [shown], labels, marks };
}

const summaryScreen: Screen<Summary> = {
  help: ({ race }) => rulesText(race.run.raceText.errors),
  keys: (state) => onceSettled(state, menuKeys(state.items, state)),
  tickMs: ({ settling }) => settlingWait(settling),
  update: (state, event) => step({ ...state, settling: settled(state.settling, event) }),
  view(state, { size }) {
    const [banner, rest] = underBanner('Arrived', size, 0);
    const [top, bottom] = rows(rest, [1, 'rest']);
    const [left, chart] = columns(bottom, [36, 'rest']);
    const [figures, next] = rows(left, ['rest', 9]);
    return {
      title: `TYPE RACE · ${capitalised(state.race.run.raceText.mode)}`,
      panes: [
        banner,
        unboxed(top, [centred(verdict(state), top.width)]),
        box(figures, 'Your run', breakdownLines(state.details)),
        speedChart(state, chart),
        whatNextPane(next, state.items, state.selected),
      ],
    };
  },
};

export function raceSummary(race: RaceState): Scene {
  const { details } = outcomeOf(race.run, finishTime(race.run, race.elapsedMs) ?? race.elapsedMs);
  return scene(summaryScreen, { race, details, items: nextItems(race), selected: 0, settling: JUST_OPENED });
}
