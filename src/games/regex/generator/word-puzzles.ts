import { InputError } from '../../../core/errors.ts';
import type { Random } from '../../../core/random.ts';
import type { Generated } from '../types/contract.ts';
import { findWith } from '../types/judging.ts';
import { selectJudge, type TextSamples } from '../types/select/judge.ts';
import type { WordSamples } from '../types/words/judge.ts';
import { asFull, asSelect } from './forms.ts';
import { levelOf } from './levels.ts';
import { fragmentSolution, golfedPar, simplify } from './par.ts';
import { generateRegex, LONGEST_HINT } from './rule.ts';
import { sampleSet } from './sample-set.ts';

type Samples = WordSamples | TextSamples;
type PuzzleType = Samples['type'];
type Order = [difficulty: number, dictionary: readonly string[], random: Random];
type DealtPuzzle = Samples & Generated;

/** Twenty words of ten letters, with their spaces, make a text of under 220 characters. */
const LONGEST_WORD = 10;
const SHORTEST_WORD = 3;
/** Word boundaries wait until a player has met the anchors. */
const FIRST_LEVEL_WITH_BOUNDARIES = 3;
const FIRST_LEVEL_WITHOUT_FRAGMENT_ANSWERS = 4;
/** Golf is the slow step, so after this many puzzles with too short a par the hardest of them is dealt. */
const MOST_GOLFED = 2;
const MOST_RULES = 400;

function keyFor(type: PuzzleType, regex: string): string {
  if (type === 'search') return regex;
  return type === 'full' ? asFull(regex) : asSelect(regex);
}

function withBoundaryTip(hint: string, key: string): string {
  const tipped = `${hint} \\b marks the edge of a word.`;
  return key.includes('\\b') && !hint.includes('. ') && tipped.length <= LONGEST_HINT ? tipped : hint;
}

function textOf(words: readonly string[], key: string): Samples {
  const text = words.join(' ');
  return {
    type: 'select',
    text,
    spans: findWith(selectJudge, key, { type: 'select', text, spans: [] })[0]?.ranges ?? [],
  };
}

/** A puzzle whose par is not yet golfed, or undefined where the rule drawn makes a poor one. */
function draft(
  difficulty: number,
  type: PuzzleType,
  words: readonly string[],
  random: Random,
): DealtPuzzle | undefined {
  const { wordsASide, leastPar, keyLength } = levelOf(difficulty);
  const { regex, hint } = generateRegex(difficulty, words, random);
  const key = keyFor(type, regex);
  if (type === 'full' && (key.length < keyLength[0] || key.length > keyLength[1] + 1)) return undefined;
  if (type === 'select' && difficulty < FIRST_LEVEL_WITH_BOUNDARIES && /[$^]/.test(regex)) return undefined;
  const set = sampleSet(regex, words, { match: wordsASide, skip: wordsASide }, random);
  if (!set.ok) return undefined;
  const { match, skip } = set;
  const samples = type === 'select' ? textOf(random.shuffle([...match, ...skip]), key) : { type, match, skip };
  const par = simplify(key, samples);
  if (par.length < leastPar) return undefined;
  if (difficulty >= FIRST_LEVEL_WITHOUT_FRAGMENT_ANSWERS && (fragmentSolution(samples) ?? key).length < key.length) {
    return undefined;
  }
  return { ...samples, difficulty, key, par, hint: withBoundaryTip(hint, key) };
}

/** Deals a puzzle whose samples are words of the dictionary. */
export function dealFromWords(type: WordSamples['type'], ...order: Order): WordSamples & Generated;
export function dealFromWords(type: 'select', ...order: Order): TextSamples & Generated;
export function dealFromWords(type: PuzzleType, ...[difficulty, dictionary, random]: Order): DealtPuzzle {
  const { leastPar } = levelOf(difficulty);
  const words = dictionary.filter(({ length }) => length >= SHORTEST_WORD && length <= LONGEST_WORD);
  let hardest: DealtPuzzle | undefined;
  for (let rules = 0, golfed = 0; words.length > 0 && rules < MOST_RULES && golfed < MOST_GOLFED; rules++) {
    const puzzle = draft(difficulty, type, words, random);
    if (!puzzle) continue;
    golfed++;
    const par = golfedPar(puzzle.par, puzzle);
    if (!hardest || par.length > hardest.par.length) hardest = { ...puzzle, par };
    if (par.length >= leastPar) break;
  }
  if (!hardest) throw new InputError(`The word list is too small for a puzzle of difficulty ${difficulty}.`);
  return hardest;
}
