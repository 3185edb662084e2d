import type { Binding } from '../../core/keys.ts';
import { bold, centred, type Line } from '../../core/line.ts';
import { box, centredIn, type Frame, inner, type Pane, type Rect } from '../../core/pane.ts';
import type { Context, ScreenEvent, Step } from '../../core/screen.ts';
import type { Lane, MatchView, Refusal, RoomView } from '../protocol/server-messages.ts';

/** A game in progress, as the server last told it, on a clock that has run on since. */
export interface Live<Match extends MatchView = MatchView> {
  room: RoomView;
  match: Match;
  lanes: readonly Lane[];
  /** Negative during the countdown. */
  elapsedMs: number;
}

/** One game's screen in a room. `Local` is what this player has done that the server may not know yet. */
export interface Table<Local = unknown, Match extends MatchView = MatchView> {
  open(live: Live<Match>): Step<Local>;
  /** Sends again whatever may have been lost while the line was down. */
  resend(local: Local, live: Live<Match>): Step<Local>;
  refused(local: Local, refusal: Pick<Refusal, 'message'> & { reason: string }): Step<Local>;
  keys(local: Local, live: Live<Match>, context: Context): Binding<Local>[];
  update(local: Local, event: ScreenEvent, live: Live<Match>, context: Context): Step<Local>;
  view(local: Local, live: Live<Match>, context: Context): Frame;
  help(live: Live<Match>): string[];
  tickMs(local: Local, live: Live<Match>): number;
}

export const TITLES: Record<RoomView['game'], string> = {
  race: 'Type Race',
  regex: 'Regex duel',
  chain: 'Last Letter',
};

export function isAway({ room }: Live, id: number): boolean {
  return room.members.some((member) => member.id === id && member.away);
}

export function ownStatus({ room, lanes }: Live): Lane['status'] {
  return lanes.find(({ id }) => id === room.you)?.status ?? 'playing';
}

export function signPane(area: Rect, label: string, lines: readonly Line[]): Pane {
  const rect = centredIn(area, 64, lines.length + 4);
  return box(rect, label, ['', ...lines.map((line) => centred(line, inner(rect).width))]);
}

export function countdownPane(area: Rect, { elapsedMs, room }: Live): Pane {
  return signPane(area, TITLES[room.game], [
    [bold(`Departing in ${Math.ceil(-elapsedMs / 1000)}`, 'title')],
    room.about,
  ]);
}
