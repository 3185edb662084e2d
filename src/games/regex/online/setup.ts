import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import type { SetupRules } from '../../../core/online/game.ts';
import { fitting } from '../../../core/online/own-content.ts';
import { listOf } from '../../../core/online/wire.ts';
import { dealtChallenge, dealWith } from '../dealing.ts';
import type { Lesson } from '../lessons.ts';
import { type PuzzleType, samplesOf } from '../puzzle.ts';
import { readLessons } from '../start.ts';
import { type DuelPuzzle, puzzleSchema } from './wire.ts';

export interface DuelSetup {
  difficulty: number;
  type?: PuzzleType;
  /** Starts at this lesson of the tutorial. */
  lesson?: number;
  /** The host's own, used in turn. */
  puzzles?: DuelPuzzle[];
}

export type DuelDeal = DuelPuzzle & { difficulty?: number };

const MOST_PUZZLES = 100;

function lessonAsPuzzle(lesson: Lesson): DuelPuzzle {
  return { title: lesson.title, description: lesson.description, samples: samplesOf(lesson), par: lesson.par };
}

export const duelSetup: SetupRules<DuelSetup, DuelDeal> = {
  ownContent: { puzzles: v.optional(v.pipe(listOf(puzzleSchema, MOST_PUZZLES), v.nonEmpty())) },
  fromFlags({ pack, ...rest }, library) {
    if (typeof pack !== 'string') return rest;
    const lessons = readLessons(library, pack).slice(Number(rest.lesson ?? 1) - 1);
    if (lessons.length === 0) throw new InputError(`There is no lesson ${rest.lesson} in ${pack}.`);
    return { puzzles: fitting(lessons.map(lessonAsPuzzle), MOST_PUZZLES, pack) };
  },
  fromFirstForm: ({ difficulty, type }) => ({ difficulty, type }),
  describe({ puzzles, lesson, difficulty, type }) {
    if (puzzles) return "the host's own puzzles";
    return lesson ? `lessons, from ${lesson}` : `level ${difficulty}${type ? `, ${type}` : ''}`;
  },
  deal(setup, { number, random, library }) {
    const puzzles = setup.puzzles ?? (setup.lesson && readLessons(library).map(lessonAsPuzzle));
    if (!puzzles) {
      const dealt = dealWith(setup, library, random);
      const { title, description, samples } = dealtChallenge(dealt);
      return { deal: { title, description, samples, par: dealt.par, difficulty: setup.difficulty } };
    }
    const first = setup.lesson ?? 1;
    if (first > puzzles.length) throw new InputError(`There is no lesson ${first}: the last is ${puzzles.length}.`);
    return { deal: puzzles[(first + number - 2) % puzzles.length] as DuelPuzzle };
  },
};
