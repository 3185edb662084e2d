import { bold, centred, type Line } from '../../ui/line.ts';
import { box, centredIn, type Frame, inner, type Pane, type Rect } from '../../ui/pane.ts';
import { ask, type Binding, type Context, type Effect, type ScreenEvent, type Step } from '../screen.ts';
import type { Lane, Status } from './match.ts';

/** A game in progress, as the server last told it, on a clock that has run on since. */
export interface Live<View = object> {
  title: string;
  room: {
    round: number;
    you: number;
    about: string;
    members: readonly { id: number; name: string; away: boolean }[];
    watchers: readonly unknown[];
    evening?: { games: number };
  };
  /** This player has no seat in the game. */
  watching: boolean;
  match: View;
  lanes: readonly Lane[];
  /** Negative during the countdown. */
  elapsedMs: number;
}

/** One game's screen in a room. `Local` is what this player has done that the server may not know yet. */
export interface MatchScreen<Local = unknown, View = object> {
  open(live: Live<View>): Step<Local>;
  /** Sends again whatever may have been lost while the connection was down. */
  resend(local: Local, live: Live<View>): Step<Local>;
  refused(local: Local, refusal: { reason: string; message: string }): Step<Local>;
  keys(local: Local, live: Live<View>, context: Context): Binding<Local>[];
  update(local: Local, event: ScreenEvent, live: Live<View>, context: Context): Step<Local>;
  view(local: Local, live: Live<View>, context: Context): Frame;
  help(live: Live<View>): string[];
  tickMs(local: Local, live: Live<View>): number;
}

export const ONLINE_SERVICE = 'online';
/** A connection's replies are a stream, not answers to one request, so they all share an id. */
export const STREAM = 0;

/** Sends one of the game's own moves, or `give-up`. */
export function sendMove<Move extends { type: string }>({ room: { round } }: Live<unknown>, move: Move): Effect {
  return ask({ name: ONLINE_SERVICE }, STREAM, { action: 'send', message: { ...move, round } });
}

export function isAway({ room }: Live<unknown>, id: number): boolean {
  return room.members.some((member) => member.id === id && member.away);
}

export function ownStatus({ room, lanes }: Live<unknown>): Status {
  return lanes.find(({ id }) => id === room.you)?.status ?? 'playing';
}

/** For the header line: "Game 2 of the evening · 3 watching". */
export function roomStatus({ room: { evening, watchers } }: Live<unknown>): string {
  const parts = [
    evening && `Game ${evening.games} of the evening`,
    watchers.length > 0 && `${watchers.length} watching`,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function messagePane(area: Rect, label: string, lines: readonly Line[]): Pane {
  const rect = centredIn(area, 64, lines.length + 4);
  return box(rect, label, ['', ...lines.map((line) => centred(line, inner(rect).width))]);
}

export function countdownPane(
  area: Rect,
  { elapsedMs, title, room }: Live<unknown>,
  notes: readonly Line[] = [],
): Pane {
  return messagePane(area, title, [
    [bold(`Departing in ${Math.ceil(-elapsedMs / 1000)}`, 'title')],
    room.about,
    ...(notes.length > 0 ? ['', ...notes] : []),
  ]);
}
