import { InputError } from '../../../common/errors.ts';
import type { Random } from '../../../common/random.ts';
import { golf } from '../golf/solver.ts';
import { spellText } from '../golf/spelling.ts';
import type { Generated } from '../types/contract.ts';
import { findWith, rangeOf, selectJudge, type TextSamples, type WordSamples } from '../types/judging.ts';
import { drawsRealistic, FORMATS, type Format, stringsOf } from './formats.ts';
import { levelOf } from './levels.ts';
import { formatRule, hintWith, LONGEST_HINT, pointAt, type Rule, withoutEachPiece, wordRule } from './rule.ts';
import { sampleSet, usableWords } from './sample-set.ts';
import { asFull, asSelect, asWholeSelects, compile, trimmed } from './variants.ts';

const FRAGMENT_STEPS = 40_000;
const GOLF_STEPS = 140_000;
/** The full search is most of a deal's time. Below this level it changes under two deals in a hundred, so only fragments are tried. */
const FIRST_LEVEL_WITH_FULL_SEARCH = 4;

type Samples = WordSamples | TextSamples;

function findsSpans(regex: RegExp, { text, spans }: TextSamples): boolean {
  let next = 0;
  for (const match of text.matchAll(new RegExp(regex, 'g'))) {
    if (match[0] !== '' && String(rangeOf(match)) !== String(spans[next++])) return false;
  }
  return next === spans.length;
}

/** Gives the same verdict as `solves`, but stops at the first fault: most trimmed patterns fail, and some would take very long on the other samples. */
function solves(regex: RegExp, samples: Samples): boolean {
  if (samples.type === 'select') return findsSpans(regex, samples);
  const asked = samples.type === 'full' ? new RegExp(`^(?:${regex.source})$`) : regex;
  return samples.match.every((line) => asked.test(line)) && !samples.skip.some((line) => asked.test(line));
}

function shorter(first: string, second: string): string {
  return second.length < first.length ? second : first;
}

/** Trims a solution for as long as it still solves the samples. */
export function simplify(pattern: string, samples: Samples): string {
  return trimmed(pattern, (regex) => solves(regex, samples));
}

function inFormOf({ type }: WordSamples, searchPattern: string): string {
  return type === 'full' ? asFull(searchPattern) : searchPattern;
}

/** Longest first, so that a span is not cut short by another that begins it. */
function spansSpeltOut({ text, spans }: TextSamples): string {
  const texts = new Set(spans.map(([start, end]) => text.slice(start, end)));
  return [...texts]
    .sort((a, b) => b.length - a.length)
    .map(spellText)
    .join('|');
}

/** The shortest solution found that is only plain fragments joined by `|`, if there is one. */
export function fragmentSolution(samples: Samples): string | undefined {
  if (samples.type !== 'select') {
    return inFormOf(samples, golf(samples.match, samples.skip, { steps: FRAGMENT_STEPS }, { literalsOnly: true }));
  }
  const speltOut = spansSpeltOut(samples);
  return solves(new RegExp(speltOut), samples) ? speltOut : undefined;
}

/** The shorter of a known solution and the golf solver's, which has no way to aim at spans. */
export function golfedPar(known: string, samples: Samples, difficulty: number): string {
  if (samples.type === 'select') return known;
  const literalsOnly = difficulty < FIRST_LEVEL_WITH_FULL_SEARCH;
  const golfed = golf(samples.match, samples.skip, { steps: GOLF_STEPS }, { gameEscapes: true, literalsOnly });
  return shorter(known, inFormOf(samples, golfed));
}

type PuzzleType = Samples['type'];
type Order = [difficulty: number, dictionary: readonly string[], random: Random];
type DealtPuzzle = Samples & Generated;
type Lists = { match: string[]; skip: string[] };

/** A puzzle before its par and hint. */
type Draft = { rule: Rule; lists: Lists; key: string; samples: Samples };

/** Word boundaries wait until a player has met the anchors. */
const FIRST_LEVEL_WITH_BOUNDARIES = 3;
const FIRST_LEVEL_WITHOUT_FRAGMENT_ANSWERS = 4;
/** Realistic strings are long, and a text has room for 220 characters. */
const STRINGS_A_SIDE_IN_TEXT = 6;
const LONGEST_TEXT = 220;
/** Golf is the slow step, so after this many puzzles with too short a par the hardest of them is dealt. */
const MOST_GOLFED = 2;
const MOST_RULES = 400;
/** How many drafts are tried on one format before another is drawn, as its strings take time to make. */
const RULES_A_FORMAT = 8;

function listsFor(rule: Rule, dictionary: readonly string[], size: number, random: Random): Lists | undefined {
  const eased = withoutEachPiece(rule);
  const set = sampleSet(rule.regex, dictionary, { match: size, skip: size }, random, eased);
  // A player can discover a piece of the rule only if some sample fails on that piece alone.
  if (!set.ok || !eased.map(compile).every((regex) => set.skip.some((line) => regex?.test(line)))) return undefined;
  return { match: set.match, skip: set.skip };
}

function textOf(lines: readonly string[], key: string): TextSamples {
  const samples: TextSamples = { type: 'select', text: lines.join(' '), spans: [] };
  return { ...samples, spans: findWith(selectJudge, key, samples)[0]?.ranges ?? [] };
}

function wordDraft(difficulty: number, type: PuzzleType, words: readonly string[], random: Random): Draft | undefined {
  const { wordsASide, keyLength } = levelOf(difficulty);
  const rule = wordRule(difficulty, words, random);
  const key = { search: String, full: asFull, select: asSelect }[type](rule.regex);
  if (type === 'full' && (key.length < keyLength[0] || key.length > keyLength[1] + 1)) return undefined;
  if (type === 'select' && difficulty < FIRST_LEVEL_WITH_BOUNDARIES && /[$^]/.test(rule.regex)) return undefined;
  const lists = listsFor(rule, words, wordsASide, random);
  if (!lists) return undefined;
  const samples = type === 'select' ? textOf(random.shuffle([...lists.match, ...lists.skip]), key) : { type, ...lists };
  return { rule, lists, key, samples };
}

function realisticDraft(difficulty: number, type: PuzzleType, format: Format, random: Random): Draft | undefined {
  const rule = formatRule(difficulty, format, random);
  const size = type === 'select' ? STRINGS_A_SIDE_IN_TEXT : levelOf(difficulty).wordsASide;
  const lists = listsFor(rule, stringsOf(format), size, random);
  if (!lists) return undefined;
  if (type !== 'select') {
    return { rule, lists, key: type === 'full' ? asFull(rule.regex) : rule.regex, samples: { type, ...lists } };
  }
  const lines = random.shuffle([...lists.match, ...lists.skip]);
  const wanted = lines.filter((line) => lists.match.includes(line)).join('\n');
  return asWholeSelects(rule.regex)
    .map((key) => ({ rule, lists, key, samples: textOf(lines, key) }))
    .find(
      ({ samples: { text, spans } }) =>
        text.length <= LONGEST_TEXT && spans.map((span) => text.slice(...span)).join('\n') === wanted,
    );
}

function drafterFor(
  type: PuzzleType,
  ...[difficulty, dictionary, random]: Order
): (tried: number) => Draft | undefined {
  if (!drawsRealistic(difficulty, random)) {
    const words = usableWords(dictionary);
    return () => (words.length > 0 ? wordDraft(difficulty, type, words, random) : undefined);
  }
  // A text separates its strings with spaces, so it cannot use log lines, which hold spaces.
  const formats = random.shuffle(FORMATS.filter((format) => type !== 'select' || format !== 'log'));
  return (tried) =>
    realisticDraft(difficulty, type, formats[Math.floor(tried / RULES_A_FORMAT) % formats.length] as Format, random);
}

function hintFor({ rule, lists: { match, skip }, key }: Draft): string {
  const [shortest = ''] = match.toSorted((a, b) => a.length - b.length);
  const nearly = compile(withoutEachPiece(rule).at(-1) ?? '');
  const miss = skip.find((line) => nearly?.test(line));
  const advice =
    rule.pieces.length > 1
      ? `To shut out "${miss}", test for ${rule.pieces.at(-1)?.clue}.`
      : `Compare it with "${miss}", which must not match.`;
  return hintWith(pointAt(rule.pieces, shortest), miss && advice, key);
}

/** The puzzle with its par not yet golfed, or undefined where the draft makes a poor one. */
function puzzleOf(draft: Draft, difficulty: number): DealtPuzzle | undefined {
  const { key, samples } = draft;
  const par = simplify(key, samples);
  const hint = hintFor(draft);
  if (par.length < levelOf(difficulty).leastPar || hint.length > LONGEST_HINT) return undefined;
  if (difficulty >= FIRST_LEVEL_WITHOUT_FRAGMENT_ANSWERS && (fragmentSolution(samples) ?? key).length < key.length) {
    return undefined;
  }
  return { ...samples, difficulty, key, par, hint };
}

/** Deals a puzzle whose rule tells two lists apart, of words from the dictionary or of realistic strings. */
export function dealFromLists(type: WordSamples['type'], ...order: Order): WordSamples & Generated;
export function dealFromLists(type: 'select', ...order: Order): TextSamples & Generated;
export function dealFromLists(type: PuzzleType, ...[difficulty, dictionary, random]: Order): DealtPuzzle {
  const { leastPar } = levelOf(difficulty);
  const drawDraft = drafterFor(type, difficulty, dictionary, random);
  let hardest: DealtPuzzle | undefined;
  for (let rules = 0, golfed = 0; rules < MOST_RULES && golfed < MOST_GOLFED; rules++) {
    const draft = drawDraft(rules);
    const puzzle = draft && puzzleOf(draft, difficulty);
    if (!puzzle) continue;
    golfed++;
    const par = golfedPar(puzzle.par, puzzle, difficulty);
    if (!hardest || par.length > hardest.par.length) hardest = { ...puzzle, par };
    if (par.length >= leastPar) break;
  }
  if (!hardest) throw new InputError(`The word list is too small for a puzzle of difficulty ${difficulty}.`);
  return hardest;
}
