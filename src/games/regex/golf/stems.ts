import type { WorkCounter } from './budget.ts';
import { type Corpus, indexesInBoth, overlap, type Places, placesOf, placesWhere, SKIP } from './corpus.ts';
import { hashOf, type Pool, SLACK, worthOf } from './pool.ts';
import { type Token, tokensOf } from './tokens.ts';

/** The beginning or the end of a part, which still matches some skip line. */
export interface Stem {
  source: string;
  repeats: number;
  /** Where its next character may be, in the direction that it grows. */
  places: Places;
  /** The same places on the corpus read forwards. */
  gaps: Places;
}

export interface Search {
  pool: Pool;
  work: WorkCounter;
  gameEscapes: boolean;
  /** Quantifiers allowed in one part. */
  mostRepeats: number;
}

/** Numbers that one Stems may hold: about 40 MB, stems' own overhead included. */
const MEMORY = 5_000_000;
const STEM_OVERHEAD = 20;

/** Grows patterns a token at a time, keeping the shortest that reaches each set of places. */
export class Stems {
  readonly byLength: Stem[][] = [];
  private readonly seen = new Set<number>();
  private readonly corpus: Corpus;
  private readonly leftwards: boolean;
  private readonly search: Search;
  private readonly tokens: Token[];
  private readonly inMatch: Places;
  private readonly inSkip: Places;
  private readonly lineEnds: Places;
  private room = MEMORY;

  constructor(corpus: Corpus, direction: 'rightwards' | 'leftwards', search: Search) {
    this.corpus = corpus;
    this.leftwards = direction === 'leftwards';
    this.search = search;
    this.tokens = tokensOf(corpus, search.gameEscapes);
    this.inMatch = placesWhere(corpus, (at) => corpus.owners[at] !== SKIP);
    this.inSkip = placesWhere(corpus, (at) => corpus.owners[at] === SKIP);
    this.lineEnds = placesWhere(corpus, (at) => corpus.text[at] === '\n');
    search.work.spend(corpus.text.length * 40);
  }

  /** Finds the stems one character longer than the longest so far. Yields often, to be paused. */
  *grow(): Generator<void> {
    const { corpus, search } = this;
    const length = this.byLength.length;
    this.byLength.push([]);
    if (length === 0)
      this.consider(
        '',
        0,
        placesWhere(corpus, () => true),
      );
    if (length === 1) {
      const lineStarts = placesWhere(corpus, (at) => corpus.text[at - 1] === '\n');
      this.consider(this.leftwards ? '$' : '^', 0, lineStarts);
    }
    for (const token of this.tokens) {
      for (const stem of this.byLength[length - token.source.length] ?? []) {
        if (this.room <= 0) return;
        this.extend(stem, token);
        if (!search.work.spend(stem.places.length) || stem.places.length > 100) yield;
      }
      yield;
    }
  }

  private extend(stem: Stem, token: Token): void {
    const repeats = stem.repeats + token.repeats;
    if (repeats > this.search.mostRepeats || !overlap(stem.places, token.accepted)) return;
    const source = this.leftwards ? token.source + stem.source : stem.source + token.source;
    this.consider(source, repeats, token.advance(stem.places, token.accepted));
  }

  private consider(source: string, repeats: number, places: Places): void {
    const { pool, work } = this.search;
    const lines = this.linesAt(indexesInBoth(places, this.inMatch));
    work.spend(10 + 3 * places.length + 2 * lines.length);
    if (lines.length === 0 || worthOf(lines, pool.prices) + SLACK <= source.length + 1) return;
    if (!overlap(places, this.inSkip)) {
      pool.add(source, lines);
      return;
    }
    const hash = hashOf(places);
    if (this.seen.has(hash)) return;
    this.seen.add(hash);
    if (!this.leftwards) this.closeWithAnchor(source, places);
    const gaps = this.leftwards ? this.mirrored(places) : places;
    this.byLength[source.length]?.push({ source, repeats, places, gaps });
    this.room -= STEM_OVERHEAD + 2 * places.length;
    work.spend(30 + 4 * lines.length);
  }

  private closeWithAnchor(source: string, places: Places): void {
    const ends = indexesInBoth(places, this.lineEnds);
    if (ends.length === 0 || ends.some((at) => this.corpus.owners[at] === SKIP)) return;
    this.search.pool.addIfWorthwhile(`${source}$`, this.linesAt(ends));
  }

  private linesAt(indexes: readonly number[]): number[] {
    const lines: number[] = [];
    let previous = SKIP;
    for (let index = 0; index < indexes.length; index++) {
      const line = this.corpus.owners[indexes[index] as number] as number;
      if (line !== previous) lines.push(line);
      previous = line;
    }
    return this.leftwards ? lines.reverse() : lines;
  }

  private mirrored(places: Places): Places {
    const last = this.corpus.text.length - 1;
    return placesOf(
      this.corpus,
      indexesInBoth(places, places).map((at) => last - at),
    );
  }
}
