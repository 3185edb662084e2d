import * as v from 'valibot';
import { InputError } from '../../../core/errors.ts';
import type { SetupRules } from '../../../core/online/game.ts';
import { fitting } from '../../../core/online/own-content.ts';
import { listOf } from '../../../core/online/wire.ts';
import { dealtChallenge, dealWith } from '../dealing.ts';
import { explain } from '../explain/explain.ts';
import { assess } from '../judge.ts';
import type { Lesson } from '../lessons.ts';
import { MIXED_TYPES, type PuzzleType, samplesOf } from '../puzzle.ts';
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

export type DuelDeal = DuelPuzzle & { difficulty?: number; key?: string };

const MOST_PUZZLES = 100;
/** The first release has this many lessons, and only the types that are mixed in a deal. */
const FIRST_LESSONS = 69;
export const NEW_TYPES_FEATURE = 'regex-types';

/** A par is never run here, as it may run away: a wrong one only makes a poor target. */
function checkPuzzle({ par, samples }: DuelPuzzle, index: number): void {
  const refuse = (cause: string): InputError => new InputError(`Puzzle ${index + 1} cannot be played: ${cause}.`);
  if (!explain(par).ok) throw refuse('its par is not a regex');
  if (assess(samples, []).total === 0) throw refuse('it has no samples');
  if (!('spans' in samples)) return;
  const isInOrder = samples.spans.every(
    ([start, end], at) => start >= (samples.spans[at - 1]?.[1] ?? 0) && start < end && end <= samples.text.length,
  );
  if (!isInOrder) throw refuse('its spans must be in order, and inside its text');
}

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
  needs({ puzzles, type, lesson = 0 }) {
    const types = puzzles?.map(({ samples }) => samples.type) ?? (type ? [type] : []);
    return lesson > FIRST_LESSONS || types.some((each) => !MIXED_TYPES.some((known) => known === each))
      ? [NEW_TYPES_FEATURE]
      : [];
  },
  describe({ puzzles, lesson, difficulty, type }) {
    if (puzzles) return "the host's own puzzles";
    return lesson ? `lessons, from ${lesson}` : `level ${difficulty}${type ? `, ${type}` : ''}`;
  },
  deal(setup, { number, random, library }) {
    setup.puzzles?.forEach(checkPuzzle);
    const puzzles = setup.puzzles ?? (setup.lesson && readLessons(library).map(lessonAsPuzzle));
    if (!puzzles) {
      const dealt = dealWith(setup, library, random);
      const { title, description, samples } = dealtChallenge(dealt);
      return { deal: { title, description, samples, par: dealt.par, key: dealt.key, difficulty: setup.difficulty } };
    }
    const first = setup.lesson ?? 1;
    if (first > puzzles.length) throw new InputError(`There is no lesson ${first}: the last is ${puzzles.length}.`);
    return { deal: puzzles[(first + number - 2) % puzzles.length] as DuelPuzzle };
  },
};
