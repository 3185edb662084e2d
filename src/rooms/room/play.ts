import { seededRandom } from '../../common/random.ts';
import type { MatchStep, Presence } from '../../core/online.ts';
import { GAMES_KEPT, type RoomGame } from '../entry.ts';
import type { RoomMessage } from '../protocol/client-messages.ts';
import { finishGame, topTenCandidates } from './evening.ts';
import {
  type Ask,
  type ContentUsed,
  hostOf,
  isPresent,
  type Match,
  type NextDeal,
  notNow,
  playersOf,
  type Room,
  type RoomContext,
  type RoomStep,
  seatWaiting,
} from './state.ts';

/** A move, giving up, or a service's reply to what a move asked. */
export type MatchInput =
  Extract<RoomMessage, { round: number }> | { type: 'answer'; round: number; job: unknown; reply: unknown };

/** Once only computers are still playing, each tick also runs this many extra steps, so that nobody waits for them. */
const HURRY = { steps: 30, stepMs: 100 };

function withOneMoreGame({ plan, used }: Room): ContentUsed['played'] {
  const { [plan.contentId]: count = 0, ...others } = used.played;
  return Object.fromEntries([...Object.entries(others).slice(-GAMES_KEPT), [plan.contentId, count + 1]]);
}

export function startGame(room: Room, { deal, dealt }: NextDeal, { now, library }: RoomContext): Room {
  const rules = room.plan.game.match;
  const round = room.round + 1;
  const entrants = playersOf(room).map(({ id, name, computer }) => ({ id, name, computer }));
  const state = rules.start(JSON.parse(deal), {
    entrants,
    random: seededRandom(`${room.seed}/start/${round}`),
    library,
  });
  return {
    ...room,
    round,
    used: { played: withOneMoreGame(room), dealt },
    next: undefined,
    starting: false,
    members: room.members.map((member) => ({
      ...member,
      ready: Boolean(member.computer),
      // A member who is away may not have been sent their last result yet.
      result: isPresent(member) ? undefined : member.result,
    })),
    results: undefined,
    match: { state, entrants, startsAt: now + rules.countdownMs },
    podium: false,
    totals: room.podium ? [] : room.totals,
    gamesThisEvening: room.podium ? 1 : room.gamesThisEvening + 1,
  };
}

function withState(room: Room, match: Match, state: unknown): Room {
  return state === match.state ? room : { ...room, match: { ...match, state } };
}

function stepFor({ match }: RoomGame, state: unknown, id: number, input: MatchInput, ms: number): MatchStep<unknown> {
  if (input.type === 'give-up') return { state: match.giveUp(state, id, ms, false) };
  if (input.type === 'answer') return match.answer?.(state, id, input.job, input.reply) ?? { state };
  if (input.move.type in match.moves) return match.move(state, id, input.move, ms);
  return { state, refusal: { reason: 'bad-move', message: 'That move is not part of this game.' } };
}

export const isEntrant = ({ entrants }: Match, id: number): boolean => entrants.some((entrant) => entrant.id === id);

export function play(room: Room, id: number, input: MatchInput, now: number): RoomStep {
  const { match } = room;
  // A move may arrive just after its game has ended. It is dropped without a refusal.
  if (!match || input.round !== room.round) return { room };
  const { host } = room.plan.game.match;
  const hostMove = input.type === 'move' && host && input.move.type in host.moves ? input.move : undefined;
  if (hostMove && hostOf(room)?.id !== id) return notNow(room, 'Only the host can do that.');
  if (!hostMove && !isEntrant(match, id)) return notNow(room, 'You are watching this game.');
  const ms = now - match.startsAt;
  if (ms < 0) return notNow(room, 'Wait for the countdown.');
  if (hostMove) return { room: withState(room, match, host?.move(match.state, hostMove, ms)) };
  const { state, refusal, refresh, ask } = stepFor(room.plan.game, match.state, id, input, ms);
  return { room: withState(room, match, state), refusal, refresh, asks: ask && [{ ...ask, id }] };
}

/** Takes a member out of the room, and out of its game. */
export function removeMember(room: Room, id: number, now: number): Room {
  const { match } = room;
  const rest = { ...room, members: room.members.filter((member) => member.id !== id) };
  if (!match || !isEntrant(match, id)) return seatWaiting(rest);
  return withState(rest, match, room.plan.game.match.giveUp(match.state, id, Math.max(0, now - match.startsAt), true));
}

function advanceOnce(room: Room, match: Match, { now, isOutOfTime }: RoomContext): RoomStep {
  const rules = room.plan.game.match;
  const { startsAt } = match;
  const ms = now - startsAt;
  const presence: Presence = new Map(
    playersOf(room)
      .filter(({ computer }) => !computer)
      .map(({ id, awaySince }) => [id, awaySince === undefined ? undefined : awaySince - startsAt]),
  );
  const asks: Ask[] = [];
  let { state } = match;
  for (const { id, computer } of match.entrants) {
    if (!computer || ms < 0 || !rules.isPlaying(state, id)) continue;
    const step = rules.playComputer(state, id, computer, ms);
    if (step.ask) asks.push({ ...step.ask, id });
    const hasMoved = step.state !== state;
    state = step.state;
    if (hasMoved && isOutOfTime?.()) break;
  }
  state = rules.advance?.(state, ms, presence) ?? state;
  const results = rules.results(state, ms, presence);
  if (!results) return { room: withState(room, match, state), asks };
  return {
    room: seatWaiting(finishGame(room, match, results)),
    top: topTenCandidates(room, { ...match, state }, results),
  };
}

function onlyComputersPlay({ plan }: Room, { state, entrants }: Match): boolean {
  const people = entrants.filter(({ computer }) => !computer);
  if (people.length === 0 || people.length === entrants.length) return false;
  return !people.some(({ id }) => plan.game.match.isPlaying(state, id));
}

/** Lets time pass in the game, and ends it when it is over. */
export function advanceGame(room: Room, match: Match, context: RoomContext): RoomStep {
  let step = advanceOnce(room, match, context);
  // A service answers in real time, so no extra step runs once a computer has asked it something.
  for (let count = 0; count < HURRY.steps && step.room.match && !step.asks?.length; count++) {
    if (!onlyComputersPlay(step.room, step.room.match) || context.isOutOfTime?.()) break;
    const hurried = { ...step.room.match, startsAt: step.room.match.startsAt - HURRY.stepMs };
    step = advanceOnce({ ...step.room, match: hurried }, hurried, context);
  }
  return step;
}
