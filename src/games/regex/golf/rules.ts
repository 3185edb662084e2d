import { corpusOf, overlap, type Places, placesWhere, repeatedly, SKIP } from './corpus.ts';
import { hashOf, type WorkCounter } from './cover.ts';
import { findGuards, findSteps, type Guard, type Lists, type RuleStep } from './rule-steps.ts';
import { negated, regexOf } from './shapes.ts';
import { concatenate, withVisibleEnds } from './spelling.ts';

/** The beginning of a rule, which every match line still matches. */
interface Draft {
  source: string;
  repeats: number;
  places: Places;
}

export interface RuleSearch {
  /** The shortest answer so far, from any search. Only shorter ones are sought. */
  best: string;
  work: WorkCounter;
  gameEscapes: boolean;
  mostRepeats: number;
}

/** A draft that every skip line still matches waits as if it were this much longer. */
const SKIP_PENALTY = 6;
/** Numbers that the drafts may hold: about 30 MB. */
const MEMORY = 4_000_000;
const DRAFT_OVERHEAD = 30;
const SAMPLE_LINES = 25;
const LINES_ADDED = 4;

function countOf(places: Places, among: Places): number {
  let count = 0;
  for (let limb = 0; limb < places.length; limb++) {
    for (let bits = (places[limb] as number) & (among[limb] as number); bits !== 0; bits &= bits - 1) count++;
  }
  return count;
}

const both = (first: Places, second: Places): Places => first.map((bits, limb) => bits & (second[limb] as number));

/** Looks for one pattern, with no `|` outside a group, that all the match lines obey. */
class RuleFinder {
  private readonly lists: Lists;
  private readonly search: RuleSearch;
  private readonly finish: (rule: string) => string;
  private readonly guards: Guard[] = [];
  /** By length plus penalty, so that drafts which have shed skip lines are grown first. */
  private readonly waiting: Draft[][] = [];
  private readonly shortestTo = new Map<number, number>();
  private readonly inLine: Places;
  private readonly matchEnds: Places;
  private readonly skipEnds: Places;
  private room = MEMORY;
  private found: string | undefined;

  constructor(match: readonly string[], skip: readonly string[], search: RuleSearch, finish: (rule: string) => string) {
    const corpus = corpusOf(match, skip);
    const { text, owners } = corpus;
    this.lists = { match, skip, corpus, gameEscapes: search.gameEscapes, work: search.work };
    this.search = search;
    this.finish = finish;
    this.inLine = placesWhere(corpus, (at) => text[at] !== '\n');
    this.matchEnds = placesWhere(corpus, (at) => text[at] === '\n' && owners[at] !== SKIP);
    this.skipEnds = placesWhere(corpus, (at) => text[at] === '\n' && owners[at] === SKIP);
  }

  /** Yields, often, any answer that it has found since the last time. */
  *run(): Generator<string | undefined> {
    const { corpus, work } = this.lists;
    const steps: RuleStep[] = [];
    const everywhere = placesWhere(corpus, () => true);
    for (const step of findSteps(this.lists)) {
      if (this.keepsEveryMatch(step.advance(everywhere))) steps.push(step);
      yield;
    }
    for (const guard of findGuards(this.lists)) {
      if (guard) this.guards.push(guard);
      yield;
    }
    this.guards.sort((a, b) => a.source.length - b.source.length);
    this.consider({ source: '', repeats: 0, places: everywhere });
    this.consider({ source: '^', repeats: 0, places: placesWhere(corpus, (at) => corpus.text[at - 1] === '\n') });
    for (let draft = this.next(); draft; draft = this.next()) {
      const spare = this.search.best.length - this.finish(draft.source).length;
      for (const step of steps) {
        const repeats = draft.repeats + step.repeats;
        if (step.source.length >= spare || repeats > this.search.mostRepeats) continue;
        work.spend(10 + 4 * draft.places.length);
        const places = step.advance(draft.places);
        if (this.keepsEveryMatch(places))
          this.consider({ source: concatenate(draft.source, step.source), repeats, places });
      }
      yield this.found;
      this.found = undefined;
    }
  }

  private next(): Draft | undefined {
    return this.waiting.find((drafts) => drafts?.length > 0)?.pop();
  }

  private keepsEveryMatch(places: Places): boolean {
    return countOf(repeatedly(places, this.inLine), this.matchEnds) === this.lists.match.length;
  }

  private consider(draft: Draft): void {
    const { source, places } = draft;
    const { match, skip, work } = this.lists;
    const hash = hashOf(places);
    if ((this.shortestTo.get(hash) ?? Number.POSITIVE_INFINITY) <= source.length) return;
    this.shortestTo.set(hash, source.length);
    work.spend(50 + 8 * places.length + this.guards.length);
    const left = both(repeatedly(places, this.inLine), this.skipEnds);
    this.offer(source, left);
    if (countOf(places, this.matchEnds) === match.length) this.offer(`${source}$`, both(places, this.skipEnds));
    this.room -= DRAFT_OVERHEAD + places.length;
    if (this.room <= 0) return;
    const rank = source.length + Math.ceil((SKIP_PENALTY * countOf(left, left)) / skip.length);
    this.waiting[rank] ??= [];
    this.waiting[rank].push(draft);
  }

  /** `left` holds the ends of the skip lines that it matches, which a guard must then keep out. */
  private offer(source: string, left: Places): void {
    let rule = source;
    if (overlap(left, left)) {
      const guard = this.guards.find(({ passes }) => !overlap(passes, left));
      if (!guard) return;
      rule = concatenate(`^${guard.source}`, source.startsWith('^') ? source.slice(1) : source && `.*${source}`);
    }
    const answer = withVisibleEnds(this.finish(rule));
    if (answer.length < (this.found ?? this.search.best).length) this.found = answer;
  }
}

function spreadSample(lines: readonly string[]): string[] {
  const stride = Math.ceil(lines.length / SAMPLE_LINES);
  return lines.filter((_, index) => index % stride === 0);
}

/**
 * Improves `search.best` with a rule that the match lines obey or, if `negate`, the negation of one that the skip lines
 * do. It works on a sample of long lists, and starts again with any lines that a rule gets wrong. Yields often.
 */
export function* findRule(
  match: readonly string[],
  skip: readonly string[],
  search: RuleSearch,
  negate: boolean,
): Generator<void> {
  const [someMatch, someSkip] = [spreadSample(match), spreadSample(skip)];
  for (let refuted = true; refuted; ) {
    refuted = false;
    const [obeying, others] = negate ? [someSkip, someMatch] : [someMatch, someSkip];
    const finder = new RuleFinder([...obeying], [...others], search, negate ? negated : String);
    for (const answer of finder.run()) {
      yield;
      if (answer === undefined || answer.length >= search.best.length) continue;
      const regex = regexOf(answer);
      const missed = match.filter((line) => search.work.spend(line.length) && !regex.test(line));
      const caught = skip.filter((line) => search.work.spend(line.length) && regex.test(line));
      if (search.work.stopped) return;
      refuted = missed.length + caught.length > 0;
      if (refuted) {
        someMatch.push(...missed.slice(0, LINES_ADDED));
        someSkip.push(...caught.slice(0, LINES_ADDED));
        break;
      }
      search.best = answer;
    }
  }
}
