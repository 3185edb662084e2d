import {
  BITS,
  type Corpus,
  corpusOf,
  indexesInBoth,
  mirrorOf,
  overlap,
  type Places,
  placesOf,
  placesWhere,
  SKIP,
  type Token,
  tokensOf,
} from './corpus.ts';
import { hashOf, type Pool, SLACK, type WorkCounter, worthOf } from './cover.ts';
import { spellMembers, spellText } from './spelling.ts';

/** The beginning or the end of a part, which still matches some skip line. */
interface Stem {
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
class Stems {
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

/** Every subset of this many characters is tried as a class; further ones join in order of worth. */
const FREELY_COMBINED = 5;
const LINE_FEED = 10;

/** Joins a head and a tail with each character or class between them that keeps out of the skip lines. */
class GapFiller {
  private readonly corpus: Corpus;
  private readonly search: Search;
  // Indexed by character code, and reused: an entry counts only if it bears the current turn.
  private readonly spoiltOn: Int32Array;
  private readonly foundOn: Int32Array;
  private readonly worth: Float64Array;
  private readonly lastLine: Int32Array;
  private turn = 0;

  constructor(corpus: Corpus, search: Search) {
    this.corpus = corpus;
    this.search = search;
    const codes = /^[\n -~]*$/.test(corpus.text) ? 128 : 65_536;
    this.spoiltOn = new Int32Array(codes);
    this.foundOn = new Int32Array(codes);
    this.worth = new Float64Array(codes);
    this.lastLine = new Int32Array(codes);
  }

  fill(head: Stem, tail: Stem): void {
    const { spoiltOn, foundOn, worth, lastLine } = this;
    const { text, owners } = this.corpus;
    const { prices } = this.search.pool;
    const turn = ++this.turn;
    const spoilt: number[] = [];
    const safe: number[] = [];
    const hits: number[] = [];
    let steps = 4 + head.gaps.length;
    let total = 0;
    // Skip lines come first on the corpus, so a character is known to be spoilt before it is weighed.
    for (let limb = 0; limb < head.gaps.length; limb++) {
      for (let bits = (head.gaps[limb] as number) & (tail.gaps[limb] as number); bits !== 0; bits &= bits - 1) {
        steps += 2;
        const at = limb * BITS + 31 - Math.clz32(bits & -bits);
        const code = text.charCodeAt(at);
        const line = owners[at] as number;
        if (code === LINE_FEED || spoiltOn[code] === turn) continue;
        if (line === SKIP) {
          spoiltOn[code] = turn;
          spoilt.push(code);
          continue;
        }
        if (foundOn[code] !== turn) {
          foundOn[code] = turn;
          worth[code] = 0;
          safe.push(code);
        } else if (lastLine[code] === line) continue;
        lastLine[code] = line;
        (worth[code] as number) += prices[line] as number;
        total += prices[line] as number;
        hits.push(at);
      }
    }
    this.search.work.spend(steps);
    const needed = head.source.length + tail.source.length + 1 - SLACK;
    if (hits.length > 0 && total > needed + 1) this.offer(head, tail, { safe, spoilt, hits, total, needed });
  }

  private offer(head: Stem, tail: Stem, gap: Gap): void {
    const { safe, spoilt, hits, total, needed } = gap;
    const { text, owners } = this.corpus;
    const { pool, work } = this.search;
    const add = (middle: string, codes: readonly number[]): void => {
      const lines: number[] = [];
      for (const at of hits) {
        const line = owners[at] as number;
        if (line !== lines[lines.length - 1] && codes.includes(text.charCodeAt(at))) lines.push(line);
      }
      pool.addIfWorthwhile(head.source + middle + tail.source, lines);
      work.spend(40 + (hits.length + spoilt.length) * (2 + codes.length));
    };
    const worthOf = (code: number): number => this.worth[code] as number;
    work.spend(10 * safe.length);
    for (const code of safe) {
      if (work.stopped) return;
      if (worthOf(code) > needed + 1) add(spellText(String.fromCharCode(code)), [code]);
    }
    if (safe.length < 2) return;
    if (spoilt.length > 0 && spoilt.length < safe.length && total > needed + 3 + spoilt.length) {
      add(`[^${spellMembers(spoilt, safe)}]`, safe);
    }
    const useful = safe.filter((code) => worthOf(code) > 0.8).sort((a, b) => worthOf(b) - worthOf(a));
    for (const codes of classesOf(useful, worthOf, needed + 2)) add(`[${spellMembers(codes, spoilt)}]`, codes);
  }
}

interface Gap {
  safe: number[];
  spoilt: number[];
  /** Places in match lines where a safe character fills the gap. */
  hits: number[];
  /** The most that those lines can be worth. */
  total: number;
  /** What head and tail alone must earn. */
  needed: number;
}

const LARGEST_CLASS = 30;

/** Sets of two or more codes that earn more than `needed` after paying a character each. */
function classesOf(codes: readonly number[], worthOf: (code: number) => number, needed: number): number[][] {
  const classes: number[][] = [];
  const free = Math.min(codes.length, FREELY_COMBINED);
  for (let subset = 3; subset < 1 << free; subset++) {
    if ((subset & (subset - 1)) === 0) continue;
    let earned = 0;
    for (let bit = 0; bit < free; bit++) if (subset & (1 << bit)) earned += worthOf(codes[bit] as number) - 1;
    if (earned > needed) classes.push(codes.filter((_, bit) => bit < free && subset & (1 << bit)));
  }
  for (let size = free + 1; size <= Math.min(codes.length, LARGEST_CLASS); size++) {
    classes.push(codes.slice(0, size));
  }
  return classes;
}

/** No token is longer, so this many lengths without a stem mean that there will be no more. */
const LONGEST_TOKEN = 7;

/**
 * Adds parts to the pool, shortest first: a head, one character or class, and a tail.
 * Yields, often, the length below which it has nothing more to add.
 */
export function* findParts(match: readonly string[], skip: readonly string[], search: Search): Generator<number> {
  const corpus = corpusOf(match, skip);
  const heads = new Stems(corpus, 'rightwards', search);
  yield 0;
  const tails = new Stems(mirrorOf(corpus), 'leftwards', search);
  const filler = new GapFiller(corpus, search);
  const { work } = search;
  for (let length = 0, longestStem = 0; length <= 2 * longestStem + LONGEST_TOKEN; length++) {
    for (const stems of [heads, tails]) {
      for (const _ of stems.grow()) yield length;
      if (stems.byLength[length]?.length) longestStem = length;
    }
    let lastYield = work.spent;
    for (const [headLength, sameLength] of heads.byLength.entries()) {
      for (const head of sameLength) {
        for (const tail of tails.byLength[length - headLength] ?? []) {
          if (head.repeats + tail.repeats <= search.mostRepeats) filler.fill(head, tail);
          if (work.spend(1) && work.spent < lastYield + 10_000) continue;
          lastYield = work.spent;
          yield length;
        }
      }
    }
    yield length + 1;
  }
}
