import * as v from 'valibot';
import { InputError } from '../../../common/errors.ts';
import type { SetupRules } from '../../../core/online/game.ts';
import { fitting } from '../../../core/online/own-content.ts';
import { listOf } from '../../../core/online/wire.ts';
import { type Answer, readAnswer } from '../answer.ts';
import { type Challenge, dealtChallenge, dealWith, isUnmarked, lessonChallenge } from '../challenge.ts';
import { assess } from '../judge.ts';
import { type Lesson, parOf } from '../lessons.ts';
import { moduleOf, type PuzzleType, type Samples, samplesOf } from '../puzzle.ts';
import { readLessons, tutorialChallenge } from '../start.ts';
import { type DuelPuzzle, puzzleSchema } from './wire.ts';

export interface DuelSetup {
  difficulty: number;
  type?: PuzzleType;
  /** Starts at this lesson of the tutorial. */
  lesson?: number;
  /** The host's own, used in turn. */
  puzzles?: DuelPuzzle[];
}

export interface DuelDeal {
  challenge: Challenge;
  par: Answer;
  difficulty?: number;
  key?: string;
}

const MOST_PUZZLES = 100;

function spansAreInOrder(samples: Samples): boolean {
  if (!('spans' in samples)) return true;
  const { spans, text } = samples;
  return spans.every(([start, end], at) => start >= (spans[at - 1]?.[1] ?? 0) && start < end && end <= text.length);
}

/** A par is never run here, as it may run away: a wrong one only makes a poor target. */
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

export const duelSetup: SetupRules<DuelSetup, DuelDeal> = {
  ownContent: { puzzles: v.optional(v.pipe(listOf(puzzleSchema, MOST_PUZZLES), v.nonEmpty())) },
  fromFlags({ pack, ...rest }, library) {
    if (typeof pack !== 'string') return rest;
    const lessons = readLessons(library, pack).slice(Number(rest.lesson ?? 1) - 1);
    if (lessons.length === 0) throw new InputError(`There is no lesson ${rest.lesson} in ${pack}.`);
    return { puzzles: fitting(lessons.map(lessonAsPuzzle), MOST_PUZZLES, pack) };
  },
  describe({ puzzles, lesson, difficulty, type }) {
    if (puzzles) return "the host's own puzzles";
    return lesson ? `lessons, from ${lesson}` : `level ${difficulty}${type ? `, ${type}` : ''}`;
  },
  startingPoint: ({ lesson }) => lesson,
  deal(setup, { number, random, library }) {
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
