import { sameName } from '../../common/names.ts';
import { sum } from '../../common/numbers.ts';
import { csvText } from '../../content/csv.ts';
import type { EntrantResult, MatchResults, QuestionRecord } from '../../core/online.ts';
import type { TopEntry } from '../../core/ports.ts';
import type { Outcome } from '../../core/result.ts';
import { bytesOf } from '../../core/schemas.ts';
import { GAMES_KEPT, TOTALS_KEPT } from '../entry.ts';
import type { GameRecord, RoomView, Standing, Total } from '../protocol/server-messages.ts';
import type { Match, Room } from './state.ts';

const scoreOf = ({ outcome }: EntrantResult): number => outcome?.score ?? 0;

export function resultOf(
  room: Room,
  member: number,
  { mode, score, details }: Outcome,
): NonNullable<RoomView['result']> {
  return {
    id: `${room.id}-${room.round}-${member}`,
    outcome: { game: room.plan.game.id, mode, score, details: { ...details } },
  };
}

/** Last place earns one point, and each place above it one more. Scoring nothing earns none, so sitting idle does not pay. */
function placed(room: Room, { entrants }: Match, standings: readonly EntrantResult[]): Standing[] {
  let place = 0;
  return standings.map((standing, index) => {
    const { id, name, won, outcome, note } = standing;
    const ahead = standings[index - 1];
    if (!ahead || ahead.won !== won || scoreOf(ahead) !== scoreOf(standing)) place = index + 1;
    return {
      id,
      name,
      won,
      note,
      place,
      points: won || scoreOf(standing) > 0 ? standings.length - place + 1 : 0,
      computer: entrants.find((entrant) => entrant.id === id)?.computer,
      score: outcome?.score,
      cells: outcome && room.plan.game.results.cells(outcome).map(String),
      outcome: outcome && resultOf(room, id, outcome).outcome,
    };
  });
}

/** Kept by name, so that someone who leaves and comes back keeps their points. */
function totalsAfter(totals: readonly Total[], standings: readonly Standing[]): Total[] {
  const absent = totals.filter((total) => !standings.some(({ name }) => sameName(name, total.name)));
  const played = standings.map(({ name, computer, points, won }) => {
    const before = totals.find((total) => sameName(total.name, name));
    return { name, computer, points: (before?.points ?? 0) + points, wins: (before?.wins ?? 0) + Number(won) };
  });
  return [...played, ...absent]
    .sort((one, other) => other.points - one.points || other.wins - one.wins)
    .slice(0, TOTALS_KEPT);
}

/** They are sent in one message, with the standings, and a client takes a million bytes. */
const ASKED_BYTES = 600_000;
const SHORTENED_TEXT = 20;

function askedAfter({ asked, round, members }: Room, all: QuestionRecord[]): Room['asked'] {
  const shortened = ({ replies, ...rest }: QuestionRecord): QuestionRecord => ({
    ...rest,
    replies: replies.map((reply) => ({ ...reply, given: reply.given.slice(0, SHORTENED_TEXT) })),
  });
  const questions = bytesOf(all) > ASKED_BYTES ? all.map(shortened) : all;
  // Whoever stands in while the host's connection is down must not get everyone's answers.
  const host = members.find(({ computer }) => !computer)?.id;
  const kept = [...asked, { round, host, questions, bytes: bytesOf(questions) }];
  while (kept.length > 1 && sum(kept.map(({ bytes }) => bytes)) > ASKED_BYTES) kept.shift();
  return kept;
}

/** The room's past games, with the questions of those that this member ran. */
export function historyWithQuestions({ history, asked }: Room, id: number): GameRecord[] {
  return history.map((game) => ({
    ...game,
    questions: asked.find(({ round, host }) => round === game.round && host === id)?.questions,
  }));
}

/** The room once its game has ended. */
export function finishGame(room: Room, match: Match, { standings: ranked, remark, questions }: MatchResults): Room {
  const standings = placed(room, match, ranked);
  const members = room.members.map((member) => {
    const own = ranked.find(({ id }) => id === member.id);
    return {
      ...member,
      wins: member.wins + Number(own?.won ?? false),
      result: own?.outcome && resultOf(room, member.id, own.outcome),
    };
  });
  const record = {
    round: room.round,
    game: room.plan.game.id,
    about: room.plan.about,
    standings: standings.map(({ name, computer, place, score, points }) => ({ name, computer, place, score, points })),
  };
  return {
    ...room,
    members,
    match: undefined,
    results: { standings, remark },
    history: [...room.history, record].slice(-GAMES_KEPT),
    asked: questions ? askedAfter(room, questions) : room.asked,
    totals: totalsAfter(room.totals, standings),
  };
}

export function topTenCandidates({ plan }: Room, { state, entrants }: Match, { standings }: MatchResults): TopEntry[] {
  const counts = (id: number): boolean =>
    !plan.hasOwnContent &&
    entrants.some((entrant) => entrant.id === id && !entrant.computer) &&
    (plan.game.match.entersTopTen?.(state, id) ?? true);
  return standings.flatMap(({ id, name, outcome }) =>
    outcome && outcome.score > 0 && counts(id) ? { player: name, game: plan.game.id, score: outcome.score } : [],
  );
}

/** A row for each player in each game of a room. */
export function historyCsv(games: readonly GameRecord[]): string {
  const rows = games.flatMap(({ round, game, about, standings }) =>
    standings.map(({ name, ...rest }) => ({ round, game, options: about, player: name, ...rest })),
  );
  return csvText(rows, ['round', 'game', 'options', 'place', 'player', 'computer', 'score', 'points']);
}

/** A row for each player at each question. */
export function questionsCsv(games: readonly Pick<GameRecord, 'round' | 'questions'>[]): string {
  const rows = games.flatMap(({ round, questions = [] }) =>
    questions.flatMap(({ text: question, answer, replies }, index) =>
      replies.map(({ name, ...reply }) => ({ round, number: index + 1, question, answer, player: name, ...reply })),
    ),
  );
  return csvText(rows, ['round', 'number', 'question', 'answer', 'player', 'given', 'right', 'points']);
}
