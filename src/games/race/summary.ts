import { underBanner } from '../../core/banner.ts';
import { bold, centred, type Line } from '../../core/line.ts';
import { type MenuItem, menuKeys, whatNextPane } from '../../core/menu.ts';
import { condensed, roundTo } from '../../core/numbers.ts';
import { box, type ChartPane, columns, inner, type Rect, rows, unboxed } from '../../core/pane.ts';
import { type Screen, step } from '../../core/screen.ts';
import { onceSettled, type Settling, settled, settlingWait } from '../../core/settling.ts';
import { capitalised } from '../../core/text.ts';
import { breakdownLines } from './breakdown.ts';
import type { RaceDetails } from './details.ts';
import { disqualification, speedBySecond } from './figures.ts';
import { type RaceState, RULES } from './play.ts';

interface Summary {
  race: RaceState;
  details: RaceDetails;
  selected: number;
  settling: Settling;
}

function itemsFor({ options, run }: RaceState): MenuItem[] {
  const race = (label: string, chosen: object): MenuItem => ({
    label,
    effects: [{ type: 'play', game: 'race', options: chosen }],
  });
  return [
    race('[N]ew passage', options),
    race('[R]etry the same one', { ...options, raceText: run.raceText }),
    race('[D]rill my weakest keys', { drill: true }),
    { label: '[S]cores', effects: [{ type: 'open', page: 'scores', game: 'race' }] },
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
  return { kind: 'chart', rect, label: 'Raw speed by second', series: [shown], labels };
}

export const summaryScreen: Screen<Summary> = {
  help: () => RULES,
  keys: (state) => onceSettled(state, menuKeys(itemsFor(state.race), state)),
  tickMs: ({ settling }) => settlingWait(settling),
  update: (state, event) => step({ ...state, settling: settled(state.settling, event) }),
  view(state, { size }) {
    const [banner, rest] = underBanner('Arrived', size);
    const [top, bottom] = rows(rest, [2, 'rest']);
    const [left, chart] = columns(bottom, [36, 'rest']);
    const [figures, next] = rows(left, ['rest', 6]);
    return {
      title: `TYPE RACE · ${capitalised(state.race.run.raceText.mode)}`,
      panes: [
        banner,
        unboxed(top, [centred(verdict(state), top.width)]),
        box(figures, 'Your run', breakdownLines(state.details)),
        speedChart(state, chart),
        whatNextPane(next, itemsFor(state.race), state.selected),
      ],
    };
  },
};
