import type { Random } from '../../common/random.ts';
import {
  type AnswerGroup,
  answersTo,
  byLinkLeft,
  type ChainPosition,
  EASY_ENOUGH,
  easeOf,
  fairLink,
  hasAnswer,
  MAX_EASE,
  positionAfter,
} from './answers.ts';
import { FAMILIARITY, type Familiarity, type WordEntry } from './lexicon.ts';
import type { ComputerLevel, SeatKind } from './state.ts';

/** Easy leaves a link at least this easy, as a share of the best that it could leave. */
const EASE_SHARE = 0.6;

/** `fair` is how Normal plays by level: it avoids leaving a hard link. */
export type Strategy = ComputerLevel | 'fair';

/** The answer that a strategy plays. The link must have one. */
export function chooseAnswer(
  position: ChainPosition,
  link: string,
  strategy: Strategy,
  opponent: SeatKind,
  random: Random,
): WordEntry {
  if (strategy === 'fair') return random.pick(fairAnswers(position, link));
  if (strategy === 'easy') return random.pick(easiestAnswers(position, link, FAMILIARITY.everyday));
  if (strategy === 'hard') return random.pick(hardestAnswers(position, link, opponent));
  return random.pick(candidatesFor(position, link, FAMILIARITY.familiar));
}

/** Unused words come first, and rarer words only if need be: whether the computer misses is decided before this. */
function candidatesFor(position: ChainPosition, link: string, vocabulary: Familiarity): WordEntry[] {
  const unusedOnly = { ...position, rules: { ...position.rules, restricted: true } };
  for (const from of [unusedOnly, position]) {
    for (let rarest = vocabulary; rarest <= FAMILIARITY.known; rarest++) {
      const entries = [...answersTo(from, link, rarest)];
      if (entries.length > 0) return entries;
    }
  }
  return [];
}

function easiestAnswers(position: ChainPosition, link: string, vocabulary: Familiarity): WordEntry[] {
  const groups = byLinkLeft(position, candidatesFor(position, link, vocabulary));
  const eases = groups.map(({ link, entries }) => easeOf(positionAfter(position, entries[0]), link));
  const best = Math.max(...eases);
  if (best < EASY_ENOUGH && vocabulary === FAMILIARITY.everyday) {
    return easiestAnswers(position, link, FAMILIARITY.familiar);
  }
  const easy = groups.filter((_, index) => (eases[index] as number) >= EASE_SHARE * best);
  // A person runs out of answers to a link long before the list does, so Easy avoids those that have come up most.
  const timesMet = easy.map(({ link }) => [...position.used].filter((id) => id.startsWith(link)).length);
  const fewest = Math.min(...timesMet);
  return easy.filter((_, index) => (timesMet[index] as number) <= fewest + 1).flatMap(({ entries }) => entries);
}

function hardestAnswers(position: ChainPosition, link: string, opponent: SeatKind): WordEntry[] {
  const groups = byLinkLeft(position, candidatesFor(position, link, FAMILIARITY.known));
  const scores = (opponent === 'computer' ? againstComputer : againstPerson)(position, groups);
  const best = Math.max(...scores);
  // Using up the most familiar words leaves a person the harder ones.
  return groups
    .filter((_, index) => scores[index] === best)
    .flatMap(({ entries }) => entries.filter(({ familiarity }) => familiarity === entries[0].familiarity));
}

/** Any familiar answer that leaves an easy enough link, or failing that the easiest. */
function fairAnswers(position: ChainPosition, link: string): WordEntry[] {
  const fair = byLinkLeft(position, candidatesFor(position, link, FAMILIARITY.familiar)).filter(
    (group) => easeOf(positionAfter(position, group.entries[0]), group.link) >= EASY_ENOUGH,
  );
  return fair.length > 0 ? fair.flatMap(({ entries }) => entries) : easiestAnswers(position, link, FAMILIARITY.known);
}

/** A link with more answers than this cannot be used up soon, so the search skips it. */
const WIDEST_LINK = 100;
/** Work is counted in steps, not time, so that a seed plays the same game on every machine. */
const SEARCH_STEPS = 8000;
const DEEPEST_SEARCH = 24;
/** What the risk of being cornered is worth, in ease. It is little, as a person seldom spots the move. */
const CORNER_RISK = 0.5;

/** Scores each move, higher being better for the player who makes it. */
type MoveScorer = (position: ChainPosition, moves: readonly AnswerGroup[]) => number[];

function groupsFor(position: ChainPosition, link: string): AnswerGroup[] | undefined {
  const answers: WordEntry[] = [];
  for (const entry of answersTo(position, link)) {
    if (answers.push(entry) > WIDEST_LINK) return undefined;
  }
  return byLinkLeft(position, answers);
}

function movesFrom(position: ChainPosition): (link: string) => AnswerGroup[] | undefined {
  const seen = new Map<string, AnswerGroup[] | undefined>();
  return (link) => {
    if (!seen.has(link)) seen.set(link, groupsFor(position, link));
    return seen.get(link);
  };
}

/** A computer loses by being cornered: search ever deeper for a forced corner, and otherwise leave a scarce link. */
const againstComputer: MoveScorer = (position, moves) => {
  const follow = movesFrom(position);
  const played: string[] = [];
  const isOpen = ({ id }: WordEntry): boolean =>
    position.rules.restricted ? !played.includes(id) : played.at(-1) !== id;
  let steps = 0;

  function openEntry({ link: left, entries }: AnswerGroup, link: string): WordEntry | undefined {
    if (left !== link || !position.rules.restricted) return entries.find(isOpen);
    // Words that leave the link they answer (Albania, Algeria) cancel in pairs, which lets the search reach the end of long runs.
    const open = entries.filter(isOpen);
    return new Set(open.map(({ id }) => id)).size % 2 === 1 ? open[0] : undefined;
  }

  /** 1 if playing this entry wins by force, -1 if it loses, 0 if the search cannot tell. Alpha-beta within the bounds. */
  function forcedResult(entry: WordEntry, link: string, depth: number, lower = -1, upper = 1): number {
    const replies = follow(link);
    if (!replies || steps++ > SEARCH_STEPS) return 0;
    played.push(entry.id);
    let result = upper;
    for (const reply of replies) {
      const open = openEntry(reply, link);
      if (!open) continue;
      result = Math.min(result, depth === 0 ? 0 : -forcedResult(open, reply.link, depth - 1, -result, -lower));
      if (result <= lower || depth === 0) break;
    }
    played.pop();
    return result;
  }

  const scores = moves.map(({ link, entries }) => 1 / (2 + easeOf(positionAfter(position, entries[0]), link)));
  const undecided = new Set(moves.entries());
  for (let depth = 0; depth < DEEPEST_SEARCH && steps <= SEARCH_STEPS; depth++) {
    for (const item of undecided) {
      const [index, { link, entries }] = item;
      const result = forcedResult(entries[0], link, depth);
      if (result === 0) continue;
      // Win soon, lose late.
      scores[index] = result * (DEEPEST_SEARCH - depth);
      if (result > 0) return scores;
      undecided.delete(item);
    }
  }
  return scores;
};

/** A person loses by running out of ideas: leave the least ease, but beware a reply that corners the computer. */
const againstPerson: MoveScorer = (position, moves) => {
  const follow = movesFrom(position);
  return moves.map(({ link, entries: [entry] }) => {
    const after = positionAfter(position, entry);
    const asked = fairLink(after, link);
    // A link with no answer gains nothing, because a person is then dealt a fresh word.
    if (!asked) return -MAX_EASE;
    const isRisky = follow(asked)?.some((reply) => !hasAnswer(after, reply.link));
    return -easeOf(after, asked) - (isRisky ? CORNER_RISK : 0);
  });
};
