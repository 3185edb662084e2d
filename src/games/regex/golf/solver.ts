import { InputError } from '../../../common/errors.ts';
import { seededRandom } from '../../../common/random.ts';
import {
  adjustPrices,
  type Budget,
  bestValue,
  costOf,
  improveCover,
  type Part,
  Pool,
  setOpeningPrices,
  WorkCounter,
} from './cover.ts';
import { findParts, type Search } from './parts.ts';
import { findRule, type RuleSearch } from './rules.ts';
import { addLiterals, addShapes, LONGEST_SHAPED_LINE, wholeLines } from './shapes.ts';
import { joinParts, spellText } from './spelling.ts';

export const GOLF_LIMITS = { lines: 10_000, lineLength: 1_000, characters: 200_000 };

function quoted(line: string): string {
  const shown = line.length > 60 ? `${line.slice(0, 60)}...` : line;
  return `"${shown.replace(/\p{C}/gu, spellText)}"`;
}

function checkList(name: string, lines: readonly string[]): void {
  const { lines: mostLines, lineLength, characters } = GOLF_LIMITS;
  if (lines.length > mostLines) {
    throw new InputError(`The ${name} list has ${lines.length} lines; the most is ${mostLines}.`);
  }
  let total = 0;
  for (const line of lines) {
    if (line.length > lineLength) {
      throw new InputError(
        `The ${name} line ${quoted(line)} has ${line.length} characters; the most is ${lineLength}.`,
      );
    }
    if (line.includes('\n')) throw new InputError(`The ${name} line ${quoted(line)} holds a line break.`);
    total += line.length;
  }
  if (total > characters) {
    throw new InputError(`The ${name} list has ${total} characters; the most is ${characters}.`);
  }
}

/** Throws an InputError unless the lists are within the limits and some pattern can tell them apart. */
function checkLists(match: readonly string[], skip: readonly string[]): void {
  if (match.length === 0) throw new InputError('The match list is empty, so there is nothing to match.');
  checkList('match', match);
  checkList('skip', skip);
  const skipped = new Set(skip);
  const shared = match.find((line) => skipped.has(line));
  if (shared !== undefined) {
    throw new InputError(`The line ${quoted(shared)} is in both lists, so no regex can tell them apart.`);
  }
}

interface GolfOptions {
  /** Allows `\v` and `\c`, so that the answer is no longer plain JavaScript. */
  gameEscapes?: boolean;
  /** Allows only runs of plain text and anchors. */
  literalsOnly?: boolean;
}

/** Finding parts and covering take turns, so that stopping at any moment wastes little. */
const FIRST_ROUND_STEPS = 60_000;
const LONGEST_ROUND_STEPS = 60_000_000;
const KEPT_PER_LINE = 400;
const SEARCHED_PER_LINE = 60;
/** The steps spent looking for structure. Lists that have one show it early, so more would be wasted. */
const STRUCTURE_STEPS = 12_000_000;
/** With fewer steps than this, the search for structure is skipped, as its set-up would use them all. */
const STEPS_BEFORE_STRUCTURE = 200_000;
const SHORTEST_STRUCTURE = '(.)\\1'.length;

/** Keeps an engine's backtracking on the longest line to a few million steps for each part. */
function mostRepeatsFor(lines: readonly string[]): number {
  const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
  return longest <= 40 ? 3 : longest <= 150 ? 2 : 1;
}

/** The searches for structure, in turns. A rule is likeliest, so it gets the most. */
function* findStructure(
  match: readonly string[],
  skip: readonly string[],
  search: Search & RuleSearch,
): Generator<void> {
  if (search.best.length <= SHORTEST_STRUCTURE) return;
  if ([...match, ...skip].some((line) => line.length > LONGEST_SHAPED_LINE)) return;
  const rule = findRule(match, skip, search, false);
  const others = [findRule(match, skip, search, true), addShapes(match, skip, search)];
  for (let steps = FIRST_ROUND_STEPS, going = true; going; steps = Math.min(2 * steps, STRUCTURE_STEPS / 100)) {
    going = advance(rule, search.work, 2 * steps);
    yield;
    for (const other of others) {
      going = advance(other, search.work, steps / 2) || going;
      yield;
    }
  }
}

/** Runs a search for about `steps` steps, and says whether it has more to do. */
function advance(search: Generator<void>, work: WorkCounter, steps: number): boolean {
  for (const end = work.spent + steps; work.spend(1) && work.spent < end; ) if (search.next().done) return false;
  return !work.stopped;
}

/** Reprices the lines and searches the pool for a cheaper cover, for about `steps` steps. */
function coverAgain(pool: Pool, best: readonly Part[], steps: number, work: WorkCounter): readonly Part[] {
  const { prices } = pool;
  const parts = [...pool.parts(), ...best];
  setOpeningPrices(parts, prices);
  const effort = Math.sqrt(steps);
  const limits = { work, random: seededRandom(`${work.spent}`), floor: 0, turns: 0 };
  const opening = improveCover(parts, best, prices.length, limits);
  if (!work.spend(parts.length * 60)) return opening;
  const turns = Math.min(150, Math.ceil(effort / 16));
  const bound = adjustPrices(parts, prices, { bestCost: costOf(opening), turns }, work);
  if (work.stopped) return opening;
  const kept = bestValue(parts, prices, KEPT_PER_LINE);
  pool.keepOnly(kept);
  return improveCover(bestValue(kept, prices, SEARCHED_PER_LINE), opening, prices.length, {
    ...limits,
    floor: Math.ceil(bound - 1e-6),
    turns: steps / 1500,
  });
}

/**
 * The shortest pattern found that matches somewhere in every `match` line and in no `skip` line.
 * The answer is valid however small the budget. Throws an InputError for lists it cannot take.
 */
export function golf(
  matchLines: readonly string[],
  skipLines: readonly string[],
  budget: Budget,
  { gameEscapes = false, literalsOnly = false }: GolfOptions = {},
): string {
  checkLists(matchLines, skipLines);
  if (skipLines.length === 0) return '^';
  const match = [...new Set(matchLines)];
  const skip = [...new Set(skipLines)];
  const work = new WorkCounter(budget);
  const pool = new Pool(match.length);
  addLiterals(match, skip, pool, work);
  let best = coverAgain(pool, wholeLines(match), FIRST_ROUND_STEPS + 3000 * match.length, work);
  const literal = joinParts(best.map(({ source }) => source));
  if (literalsOnly) return literal;

  const search = { pool, work, gameEscapes, mostRepeats: mostRepeatsFor([...match, ...skip]) };
  const finder = findParts(match, skip, search);
  const rules = { ...search, best: literal, work: work.aside(STRUCTURE_STEPS) };
  const structure = findStructure(match, skip, rules);
  let exhausted = false;
  for (let steps = FIRST_ROUND_STEPS; !exhausted && !work.stopped; steps = Math.min(2 * steps, LONGEST_ROUND_STEPS)) {
    if (work.spent >= STEPS_BEFORE_STRUCTURE) advance(structure, rules.work, work.spent + steps - rules.work.spent);
    const roundEnd = work.spent + steps;
    while (!exhausted && !work.stopped && work.spent < roundEnd) {
      const reached = finder.next();
      // A part as long as the whole answer cannot shorten it.
      exhausted = reached.done === true || reached.value >= rules.best.length;
    }
    if (exhausted) advance(structure, rules.work, STRUCTURE_STEPS);
    best = coverAgain(pool, best, steps, work);
    const joined = joinParts(best.map(({ source }) => source));
    if (joined.length < rules.best.length) rules.best = joined;
  }
  return rules.best;
}
