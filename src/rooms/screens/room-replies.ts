import * as v from 'valibot';
import { localDate } from '../../common/dates.ts';
import { csvText, forSpreadsheet } from '../../content/csv.ts';
import { type Context, type Effect, type Step, step } from '../../core/screen.ts';
import { JUST_OPENED } from '../../ui/keys.ts';
import { NO_SENSE } from '../client/link.ts';
import { type OnlineReply, request } from '../client/requests.ts';
import { unpackLanes } from '../protocol/lanes.ts';
import type { GameRecord, RoomView } from '../protocol/server-messages.ts';
import { gameOf, isHostOverlay, liveOf, matchOf, type RoomState, seatTokensOf, withLocal } from './room-state.ts';

const TOKENS_KEPT = 4;

/** A result is stored once. */
function recordEffects(state: RoomState, { result }: RoomView): Effect[] {
  if (!result || result.id === state.recorded) return [];
  const { game, mode, score } = result.outcome;
  const details = v.parse(gameOf(state, game).detailsSchema, result.outcome.details);
  return [{ type: 'record', game, id: `online-${result.id}`, outcome: { mode, score, details } }];
}

/** The protocol's own schemas leave each game's parts unchecked. */
function makesSense({ games }: RoomState, { game, play, result }: RoomView): boolean {
  return (
    games.some(({ id, viewSchema }) => id === game && (!play || v.is(viewSchema, play.match))) &&
    (!result ||
      games.some(({ id, detailsSchema }) => id === result.outcome.game && v.is(detailsSchema, result.outcome.details)))
  );
}

function afterView(before: RoomState, room: RoomView): Step<RoomState> {
  if (!makesSense(before, room)) return step(before, { type: 'back' }, { type: 'notice', text: NO_SENSE });
  const record = recordEffects(before, room);
  const hasBegun = Boolean(room.play) && before.room?.round !== room.round;
  const hasEnded = Boolean(before.room?.play) && !room.play;
  const closesOverlay = hasBegun || (isHostOverlay(before.overlay) && room.host !== room.you);
  const state: RoomState = {
    ...before,
    room,
    match: undefined,
    connection: 'up',
    recorded: room.result?.id ?? before.recorded,
    settling: hasEnded ? JUST_OPENED : before.settling,
    overlay: closesOverlay ? undefined : before.overlay,
    top: hasEnded || before.room?.evening.podium !== room.evening.podium ? 0 : before.top,
  };
  const shown = room.play && liveOf(state, v.parse(gameOf(state, room.game).viewSchema, room.play.match));
  if (!shown) return step(state, ...record);
  const { screen, live } = shown;
  const { local } = before.match ?? {};
  const next =
    hasBegun || !before.match
      ? screen.open(live)
      : before.connection === 'up'
        ? step(local)
        : screen.resend(local, live);
  return step({ ...state, match: { view: live.match, local: next.state } }, ...record, ...(next.effects ?? []));
}

function historyCsv(games: readonly GameRecord[]): string {
  const rows = games.flatMap(({ round, game, about, standings }) =>
    standings.map(({ name, ...rest }) => ({ round, game, options: about, player: name, ...rest })),
  );
  return csvText(rows, ['round', 'game', 'options', 'place', 'player', 'computer', 'score', 'points']);
}

export function afterReply(state: RoomState, reply: OnlineReply, { profile, now }: Context): Step<RoomState> {
  const { room } = state;
  const notice = (text: string): Effect => ({ type: 'notice', text });
  switch (reply.type) {
    case 'hosting':
      return step({ ...state, server: reply.address });
    case 'seated': {
      const others = seatTokensOf(profile).filter(({ token }) => token !== reply.token);
      const tickets = [...others, { invite: `${state.server}/${reply.code}`, token: reply.token }].slice(-TOKENS_KEPT);
      return step(
        { ...state, code: reply.code, connection: 'resuming' },
        { type: 'remember', game: 'online', progress: { tickets } },
      );
    }
    case 'room':
      return afterView(state, reply.room);
    case 'progress':
    case 'lanes': {
      if (!room?.play || room.round !== reply.round) return step(state);
      const lanes = reply.type === 'lanes' ? unpackLanes(room.play.lanes, reply.lanes) : reply.lanes;
      return step({ ...state, room: { ...room, play: { ...room.play, lanes } } });
    }
    case 'top':
      return step(room?.play ? state : { ...state, overlay: { kind: 'top', entries: reply.entries } });
    case 'history': {
      // Only the host's own key may write a file, whatever a server sends.
      if (state.csv !== '') return step(state);
      const csv = historyCsv(reply.games);
      const name = `riddle-express-room-${localDate(now)}`;
      return step({ ...state, csv }, request({ action: 'save-results', name, csv: forSpreadsheet(csv) }));
    }
    case 'saved':
      return step(state, notice(`Saved as ${reply.path}`));
    case 'not-saved': {
      const instead = notice(`${reply.problem ?? ''} The results will be printed when you quit the game.`.trim());
      return step(state, instead, { type: 'farewell', text: state.csv ?? '' });
    }
    case 'refused': {
      const match = matchOf(state);
      return match && !match.live.watching
        ? withLocal(state, match.screen.refused(match.local, reply))
        : step(state, notice(reply.message));
    }
    case 'lost':
      return step({ ...state, connection: 'lost' });
    case 'failed':
      if (!state.fromCommand || room) return step(state, { type: 'back' }, notice(reply.message));
      return step(state, {
        type: 'quit',
        failure: { message: reply.message, wrongUsage: reply.reason === 'bad-setup' },
      });
    case 'rooms':
      return step(state);
  }
}
