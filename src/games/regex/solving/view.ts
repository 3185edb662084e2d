import { clockText } from '../../../common/dates.ts';
import type { Context } from '../../../core/screen.ts';
import { box, type Frame, inner, type Pane, type Rect, unboxed } from '../../../ui/pane.ts';
import { lengthOf } from '../answer.ts';
import { moduleOf } from '../puzzle.ts';
import type { Panel } from '../types/contract.ts';
import { flagsPane } from './flags.ts';
import { attemptsPane, inputPane } from './input-view.ts';
import { lastPageOf, layoutOf } from './layout.ts';
import { pickerPane, referenceLines } from './reference.ts';
import { answerOf, type Solving } from './state.ts';

/** What a screen that embeds this one may put in place of the usual parts. */
export interface ViewOverrides {
  /** In place of "REGEX EXPRESS". */
  title?: string;
  /** In place of the Attempts pane. */
  side?(rect: Rect): Pane;
  /** In place of the clock, where the samples leave no room for `side`. */
  sideInBrief?: string;
}

/** A box that scrolls says so on its lower border. */
function panesOf(panel: Panel, page: number): Pane[] {
  const { rect, label, lines } = panel;
  const { height } = inner(rect);
  const last = lastPageOf(panel);
  const top = Math.max(0, Math.min(page * height, lines.length - height));
  const shown = box(rect, label, lines.slice(top, top + height));
  if (last === 0) return [shown];
  const more = ` ${page > 0 ? '↑ PgUp ' : ''}${page < last ? '↓ PgDn ' : ''}`;
  const corner = { x: rect.x + rect.width - more.length - 2, y: rect.y + rect.height - 1 };
  return [shown, unboxed({ ...corner, width: more.length, height: 1 }, [more])];
}

function overlayPanes({ overlay, flags, challenge }: Solving, upperArea: Rect, caretKey: string): Pane[] {
  if (overlay?.kind === 'flags') return [flagsPane(upperArea, flags, challenge.switches ?? '')];
  return overlay?.kind === 'picker' ? [pickerPane(upperArea, overlay.selected, caretKey)] : [];
}

export function solvingView(state: Solving, context: Context, overrides: ViewOverrides = {}): Frame {
  const { title = 'REGEX EXPRESS', side: sidePane = (rect: Rect): Pane => attemptsPane(state, rect) } = overrides;
  const { panels, side, input, upperArea, spare } = layoutOf(state, context);
  const { samples, par } = state.challenge;
  return {
    title: `${title} · ${moduleOf(samples.type).name}`,
    status: `Length ${lengthOf(answerOf(state))} · Par ${par} · ${(!side && overrides.sideInBrief) || clockText(state.ms)}`,
    panes: [
      ...panels.flatMap((panel) => panesOf(panel, state.page)),
      ...(side ? [sidePane(side)] : []),
      ...(spare
        ? [box(spare, 'Quick reference · F3 shows it all', referenceLines().slice(0, inner(spare).height))]
        : []),
      inputPane(state, input),
      ...overlayPanes(state, upperArea, context.settings.caretKey),
    ],
  };
}
