import * as v from 'valibot';
import { InputError } from '../../../common/errors.ts';
import type { OnlineGame, ResultColumns, SetupRules } from '../../../core/online.ts';
import { boundedList, itemsThatFit } from '../../../core/schemas.ts';
import { notedAnswerText, readAnswer } from '../answer.ts';
import { dealtChallenge, dealWith, isUnmarked, lessonChallenge } from '../challenge.ts';
import { detailsSchema, type RegexDetails } from '../details.ts';
import { type Lesson, parOf } from '../lessons.ts';
import { assess, moduleOf, type PuzzleType, type Samples, samplesOf } from '../puzzle.ts';
import { readLessons, tutorialChallenge } from '../start.ts';
import { duelMatch } from './match.ts';
import { duelScreen } from './screen.ts';
import { type DuelDeal, type DuelPuzzle, puzzleSchema } from './wire.ts';

interface DuelSetup {
  difficulty: number;
  type?: PuzzleType;
  /** Starts at this lesson of the tutorial. */
  lesson?: number;
  /** The host's own, used in turn. */
  puzzles?: DuelPuzzle[];
}

const MOST_PUZZLES = 100;

function spansAreInOrder(samples: Samples): boolean {
  if (!('spans' in samples)) return true;
  const { spans, text } = samples;
  return spans.every(([start, end], at) => start >= (spans[at - 1]?.[1] ?? 0) && start < end && end <= text.length);
}

/** Par is not run here, because it may take for ever. A wrong par only makes a poor target. */
function checkPuzzle(puzzle: DuelPuzzle, index: number): void {
  const { samples, hidden = [], tool } = puzzle;
  const refuse = (cause: string): InputError => new InputError(`Puzzle ${index + 1} cannot be played: ${cause}.`);
  if (!readAnswer(parOf(puzzle), tool).ok) throw refuse('its par is not a regex');
  if (assess(samples, []).total === 0 && !isUnmarked(samples)) throw refuse('it has no samples');
  if (hidden.some(({ type }) => type !== samples.type)) throw refuse('its hidden cases are of another type');
  if (![samples, ...hidden].every(spansAreInOrder)) throw refuse('its spans must be in order, and inside its text');
  if (!moduleOf(samples.type).hasReplacement && (puzzle.replacement || puzzle.given))
    throw refuse('its type has no replacement');
}

function lessonAsPuzzle(lesson: Lesson): DuelPuzzle {
  const { title, description, par, replacement, hidden, draft, flags, switches, tool, given } = lesson;
  return {
    title,
    description,
    samples: samplesOf(lesson),
    par,
    replacement,
    hidden,
    draft,
    flags,
    switches,
    tool,
    given,
  };
}

function puzzleAsLesson({ samples, hidden, ...rest }: DuelPuzzle): Lesson {
  return { ...samples, ...rest, id: '', hint: '', hidden: hidden?.length ? hidden : undefined };
}

const duelSetup: SetupRules<DuelSetup> = {
  ownContent: { puzzles: v.optional(v.pipe(boundedList(puzzleSchema, MOST_PUZZLES), v.nonEmpty())) },
  fromFlags({ pack, ...rest }, library) {
    if (typeof pack !== 'string') return rest;
    const lessons = readLessons(library, pack).slice(Number(rest.lesson ?? 1) - 1);
    if (lessons.length === 0) throw new InputError(`There is no lesson ${rest.lesson} in ${pack}.`);
    return { puzzles: itemsThatFit(lessons.map(lessonAsPuzzle), MOST_PUZZLES, pack) };
  },
  describe({ puzzles, lesson, difficulty, type }) {
    if (puzzles) return "the host's own puzzles";
    return lesson ? `lessons, from ${lesson}` : `level ${difficulty}${type ? `, ${type}` : ''}`;
  },
  startingPoint: ({ lesson }) => lesson,
  deal(setup, { number, random, library }): { deal: DuelDeal } {
    setup.puzzles?.forEach(checkPuzzle);
    const { puzzles, lesson: first = 1, difficulty } = setup;
    if (!puzzles && !setup.lesson) {
      const dealt = dealWith(setup, library, random);
      return { deal: { challenge: dealtChallenge(dealt), par: parOf(dealt), key: dealt.key, difficulty } };
    }
    const lessons = puzzles?.map(puzzleAsLesson) ?? readLessons(library);
    if (first > lessons.length) throw new InputError(`There is no lesson ${first}: the last is ${lessons.length}.`);
    const lesson = lessons[(first + number - 2) % lessons.length] as Lesson;
    return { deal: { challenge: puzzles ? lessonChallenge(lesson) : tutorialChallenge(lesson), par: parOf(lesson) } };
  },
};

const results: ResultColumns<RegexDetails> = {
  detailsSchema,
  columns: [
    ['Score', 7],
    ['Len', 5],
    ['Time', 7],
    ['Pattern', 0],
  ],
  cells: ({ score, details: { solution, replacement, flags, length, seconds } }) =>
    solution
      ? [score, length, `${Math.round(seconds)} s`, notedAnswerText({ pattern: solution, replacement, flags })]
      : [0, '-', '-'],
};

export const regexOnline: OnlineGame = { setup: duelSetup, match: duelMatch, screen: duelScreen, results };
