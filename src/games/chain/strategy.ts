import type { Random } from '../../core/random.ts';
import { answersTo, fairLink, type Position, positionAfter } from './answers.ts';
import { type Entry, FAMILIARITY, type Familiarity } from './lexicon.ts';
import { linkOf } from './links.ts';
import type { Level, SeatKind } from './preferences.ts';

const VOCABULARY: Record<Level, Familiarity> = {
  easy: FAMILIARITY.everyday,
  normal: FAMILIARITY.familiar,
  hard: FAMILIARITY.known,
};
/** Roughly how readily a word comes to a person's mind, by familiarity. */
const RECALL: Record<Familiarity, number> = { 0: 1, 1: 0.5, 2: 0.15, 3: 0 };
/** Beyond this comfort, one link is as easy as another. */
const PLENTY = 20;
/** Easy leaves a link at least this comfortable, as a share of the best that it could leave. */
const KINDNESS = 0.6;
/** Hard follows a link only while it has at most this many answers, and for this many of its own moves. */
const SEARCH_WIDTH = 24;
const SEARCH_DEPTH = 2;
/** What the risk of being cornered in reply is worth, in comfort. A person seldom spots it; a computer may. */
const RISK = { person: 1, computer: PLENTY };

/** How easily a person can answer a link: its answers, each weighted by how readily it comes to mind. */
export function comfortOf(position: Position, link: string): number {
  let comfort = 0;
  for (const { familiarity } of answersTo(position, link)) {
    comfort += RECALL[familiarity];
    if (comfort >= PLENTY) return PLENTY;
  }
  return comfort;
}

function byLinkLeft(position: Position, entries: Iterable<Entry>): Map<string, [Entry, ...Entry[]]> {
  const groups = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of entries) {
    const link = linkOf(entry.key, position.rules);
    const group = groups.get(link);
    if (group) group.push(entry);
    else groups.set(link, [entry]);
  }
  return groups;
}

/** One answer for each link that can be left, or nothing when there are too many to follow. */
function distinctMoves(position: Position, link: string): [link: string, entry: Entry][] | undefined {
  const answers: Entry[] = [];
  for (const entry of answersTo(position, link)) {
    if (answers.push(entry) > SEARCH_WIDTH) return undefined;
  }
  return Array.from(byLinkLeft(position, answers), ([left, [entry]]) => [left, entry]);
}

/** Whether the player facing this link can be left with no answer within `depth` of the other's moves. */
function isTrapped(position: Position, link: string, depth: number): boolean {
  if (depth === 0) return answersTo(position, link).next().done === true;
  const moves = distinctMoves(position, link);
  return moves?.every(([left, entry]) => canTrap(positionAfter(position, entry), left, depth)) ?? false;
}

function canTrap(position: Position, link: string, depth: number): boolean {
  const moves = distinctMoves(position, link);
  return moves?.some(([left, entry]) => isTrapped(positionAfter(position, entry), left, depth - 1)) ?? false;
}

/** How well off the opponent is with this link; Hard leaves the lowest. */
function prospectsOf(position: Position, link: string, opponent: SeatKind): number {
  if (opponent === 'computer') {
    for (let depth = 0; depth <= SEARCH_DEPTH; depth++) {
      if (isTrapped(position, link, depth)) return depth - SEARCH_DEPTH - PLENTY;
    }
    return comfortOf(position, link) + (canTrap(position, link, SEARCH_DEPTH) ? RISK.computer : 0);
  }
  // A person cannot be cornered: a dead end only earns them a shorter link or a fresh word.
  const asked = fairLink(position, link);
  if (!asked) return PLENTY;
  return comfortOf(position, asked) + (canTrap(position, asked, 1) ? RISK.person : 0);
}

/** A level reaches beyond its vocabulary only when that has no answer, so that the chance alone decides a miss. */
function candidatesFor(position: Position, link: string, level: Level): Entry[] {
  const unusedOnly = { ...position, rules: { ...position.rules, restricted: true } };
  for (const from of [unusedOnly, position]) {
    for (let rarest = VOCABULARY[level]; rarest <= FAMILIARITY.known; rarest++) {
      const entries = [...answersTo(from, link, rarest)];
      if (entries.length > 0) return entries;
    }
  }
  return [];
}

/** The answer that a level plays. The link must have one. */
export function chooseAnswer(
  position: Position,
  link: string,
  level: Level,
  opponent: SeatKind,
  random: Random,
): Entry {
  const candidates = candidatesFor(position, link, level);
  if (level === 'normal') return random.pick(candidates);
  const options = Array.from(byLinkLeft(position, candidates), ([left, entries]) => {
    const after = positionAfter(position, entries[0]);
    return { entries, value: level === 'easy' ? comfortOf(after, left) : prospectsOf(after, left, opponent) };
  });
  const values = options.map(({ value }) => value);
  if (level === 'easy') {
    const enough = KINDNESS * Math.max(...values);
    return random.pick(options.filter(({ value }) => value >= enough).flatMap(({ entries }) => entries));
  }
  const lowest = Math.min(...values);
  const { entries } = random.pick(options.filter(({ value }) => value === lowest));
  // Using up the most familiar word leaves a person the harder ones.
  return random.pick(entries.filter(({ familiarity }) => familiarity === entries[0].familiarity));
}
