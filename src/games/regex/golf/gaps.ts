import { BITS, type Corpus, SKIP } from './corpus.ts';
import { SLACK } from './pool.ts';
import { spellMembers, spellText } from './spelling.ts';
import type { Search, Stem } from './stems.ts';

/** Every subset of this many characters is tried as a class; further ones join in order of worth. */
const FREELY_COMBINED = 5;
const LINE_FEED = 10;

/** Joins a head and a tail with each character or class between them that keeps out of the skip lines. */
export class GapFiller {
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
