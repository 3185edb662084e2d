import { InputError } from '../../core/errors.ts';
import type { Library } from '../../core/library.ts';
import type { Random } from '../../core/random.ts';
import type { Context, Step } from '../../core/screen.ts';
import { counted, truncate } from '../../core/text.ts';
import { dealtChallenge, dealWith } from './dealing.ts';
import { PACK_PREFIX } from './details.ts';
import { type Lesson, parseLessons } from './lessons.ts';
import { regexProgress } from './progress.ts';
import { samplesOf } from './puzzle.ts';
import { startSolving } from './solving/moves.ts';
import type { Challenge } from './solving/state.ts';
import type { Origin, RegexOptions, RegexState } from './state.ts';

const TUTORIAL = 'lessons/lessons.json';

/** A pack's lessons, or the tutorial's. */
export function readLessons(library: Library, pack?: string): Lesson[] {
  return pack === undefined
    ? parseLessons(library.asset(TUTORIAL), TUTORIAL)
    : parseLessons(library.userFile(pack), pack);
}

function startPuzzle(origin: Origin, challenge: Challenge): Step<RegexState> {
  const { state: solving, effects } = startSolving(challenge);
  return { state: { origin, solving }, effects };
}

function startLesson({ lesson: number = 1, pack }: RegexOptions, { library, profile }: Context): Step<RegexState> {
  const lessons = readLessons(library, pack);
  const count = lessons.length;
  const lesson = lessons[number - 1];
  if (!lesson) {
    throw new InputError(`There is no lesson ${number}: ${pack ?? 'the tutorial'} has ${counted(count, 'lesson')}.`);
  }
  const { title, description, par, hint } = lesson;
  const id = pack === undefined ? lesson.id : PACK_PREFIX + lesson.id;
  const best = regexProgress(profile).best[id];
  const heading = `Lesson ${number} of ${count}: ${truncate(title, 36)}${best ? ` · your best ${best}` : ''}`;
  return startPuzzle(
    { kind: 'lesson', par, id, title, number, count, pack },
    { samples: samplesOf(lesson), title: heading, description, par: par.length, hint },
  );
}

export function start(options: RegexOptions, random: Random, context: Context): Step<RegexState> {
  const { type, lesson, pack } = options;
  if (lesson !== undefined || pack !== undefined) {
    if (options.difficulty === undefined && type === undefined) return startLesson(options, context);
    throw new InputError('--difficulty and --type are for generated puzzles: leave them out with --lesson or --pack.');
  }
  const difficulty = options.difficulty ?? regexProgress(context.profile).difficulty;
  const puzzle = dealWith({ difficulty, type }, context.library, random);
  return startPuzzle({ kind: 'dealt', par: puzzle.par, key: puzzle.key, difficulty, type }, dealtChallenge(puzzle));
}
