import type { Random } from '../../../common/random.ts';
import type { WorkCounter } from './budget.ts';
import { costOf, type Part } from './pool.ts';

interface Candidate {
  part: Part;
  /** The turn on which it last came or went. */
  movedOn: number;
}

/** A set of parts being changed, with a weight on each line that grows while it lies uncovered. */
class Draft {
  readonly chosen = new Set<Candidate>();
  readonly uncovered = new Set<number>();
  readonly weights: Float64Array;
  cost = 0;
  /** Lines looked at since this was last reset. */
  work = 0;
  private readonly coverers: Int32Array;

  constructor(lineCount: number) {
    this.weights = new Float64Array(lineCount).fill(1);
    this.coverers = new Int32Array(lineCount);
    for (let line = 0; line < lineCount; line++) this.uncovered.add(line);
  }

  add(candidate: Candidate, turn: number): void {
    this.chosen.add(candidate);
    this.cost += candidate.part.cost;
    candidate.movedOn = turn;
    for (const line of candidate.part.lines) if ((this.coverers[line] as number)++ === 0) this.uncovered.delete(line);
  }

  remove(candidate: Candidate, turn: number): void {
    this.chosen.delete(candidate);
    this.cost -= candidate.part.cost;
    candidate.movedOn = turn;
    for (const line of candidate.part.lines) if (--(this.coverers[line] as number) === 0) this.uncovered.add(line);
  }

  /** The weight, for each character, of a part's lines that have this many coverers. */
  value({ lines, cost }: Part, coverers: number): number {
    let weight = 0;
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as number;
      if (this.coverers[line] === coverers) weight += this.weights[line] as number;
    }
    this.work += lines.length + 2;
    return weight / cost;
  }

  /** The best to add (`sign` 1) or to drop (-1). One that has just moved is a last resort. */
  choose(candidates: Iterable<Candidate>, sign: 1 | -1, turn: number): Candidate {
    let best: Candidate | undefined;
    let bestScore = Number.NEGATIVE_INFINITY;
    for (const candidate of candidates) {
      const resting = turn - candidate.movedOn < (sign === 1 ? 3 : 1);
      const score = sign * this.value(candidate.part, sign === 1 ? 0 : 1) - (resting ? 1e9 : 0);
      if (!best || score > bestScore || (score === bestScore && candidate.movedOn < best.movedOn)) {
        best = candidate;
        bestScore = score;
      }
    }
    return best as Candidate;
  }
}

export interface CoverLimits {
  /** No cover costs less, so reaching this ends the search. */
  floor: number;
  turns: number;
  work: WorkCounter;
  random: Random;
}

/** Weighted set cover by local search: returns `known`, or a cheaper cover if it finds one. */
export function improveCover(
  parts: readonly Part[],
  known: readonly Part[],
  lineCount: number,
  { floor, turns, work, random }: CoverLimits,
): readonly Part[] {
  const byLine: Candidate[][] = Array.from({ length: lineCount }, () => []);
  for (const part of new Set([...known, ...parts])) {
    const candidate = { part, movedOn: -9 };
    for (const line of part.lines) byLine[line]?.push(candidate);
  }
  const draft = new Draft(lineCount);
  const coverLine = (line: number, turn: number): void =>
    draft.add(draft.choose(byLine[line] as Candidate[], 1, turn), turn);
  let best = known;
  let bestCost = costOf(known);
  // One quick pass, outside the budget, so that parts already paid for are never wasted.
  for (const line of draft.uncovered) coverLine(line, -9);
  for (let turn = 0; ; turn++) {
    if (draft.uncovered.size === 0 && draft.cost < bestCost) {
      best = [...draft.chosen].map(({ part }) => part);
      bestCost = draft.cost;
    }
    if (turn >= turns || bestCost <= floor || !work.spend(draft.work + 50)) return best;
    draft.work = 0;
    if (draft.uncovered.size > 0) coverLine(random.pick([...draft.uncovered]), turn);
    while (draft.cost >= bestCost && work.spend(draft.chosen.size)) {
      draft.remove(draft.choose(draft.chosen, -1, turn), turn);
    }
    for (const line of draft.uncovered) (draft.weights[line] as number)++;
  }
}
