import { InputError } from '../../common/errors.ts';
import { type Random, seededRandom } from '../../common/random.ts';
import { counted, truncate } from '../../common/text.ts';
import { dealing, type Library, reading } from '../../core/library.ts';
import type { Profile } from '../../core/profile.ts';
import type { Context, Step } from '../../core/screen.ts';
import { pendingEffort } from '../../course/records.ts';
import { type Challenge, dealtChallenge, dealWith, filledIn, lessonChallenge, parRequest } from './challenge.ts';
import { PACK_PREFIX } from './details.ts';
import { type Lesson, parsePack } from './lessons.ts';
import { bestOf, hasSeenPar, isBeginner, regexProgress } from './progress.ts';
import { findMatches } from './puzzle.ts';
import { onOtherSamples } from './review.ts';
import { startSolving } from './solving/moves.ts';
import { lessonName, type Origin, type RegexOptions, type RegexState } from './state.ts';
import { TUTORIAL } from './station.ts';

export const openPack = reading('regex-pack', (library, path: string) => parsePack(library.userFile(path), path));

const dealSeeded = dealing('regex-puzzle', (library, order: Parameters<typeof dealWith>[0], seed: string) =>
  dealWith(order, library, seededRandom(seed)),
);

/** A pack's lessons, or the tutorial's. A test holds the tutorial to the form that `parsePack` gives, so it is not checked at each start. */
export function readLessons(library: Library, pack?: string): Lesson[] {
  return pack === undefined ? JSON.parse(library.asset(TUTORIAL)) : openPack(library, pack).lessons;
}

/** The tutorial's pars are known to be quick, so they are run here, and the marks are in the first frame. */
export function tutorialChallenge(lesson: Lesson, title?: string): Challenge {
  const challenge = lessonChallenge(lesson, title);
  if (!challenge.fillFrom) return challenge;
  const { pattern, samples, ...options } = parRequest(lesson);
  return filledIn(challenge, findMatches(pattern, samples, options)) ?? challenge;
}

/** Hints that were taken on an earlier visit to an unfinished lesson are still taken. */
function startPuzzle(origin: Origin, challenge: Challenge, profile: Profile): Step<RegexState> {
  const { state, effects } = startSolving(challenge);
  const lesson = lessonName(origin);
  const hintsTaken = Math.min(lesson ? pendingEffort(profile, lesson).hints : 0, challenge.hints?.length ?? 0);
  return { state: { origin, solving: { ...state, lesson, hintsTaken, showsHint: hintsTaken > 0 } }, effects };
}

function startLesson(
  { lesson: number = 1, pack, review }: RegexOptions,
  { library, profile }: Context,
): Step<RegexState> {
  const own = pack === undefined ? undefined : openPack(library, pack);
  const lessons = own?.lessons ?? readLessons(library);
  const count = lessons.length;
  const written = lessons[number - 1];
  if (!written) {
    throw new InputError(`There is no lesson ${number}: ${pack ?? 'the tutorial'} has ${counted(count, 'lesson')}.`);
  }
  const lesson = review ? onOtherSamples(written) : written;
  const { title, par, replacement, flags } = lesson;
  const id = own ? PACK_PREFIX + lesson.id : lesson.id;
  const packLabel = own && { id: own.id, name: own.name, digest: own.digest };
  const progress = regexProgress(profile);
  const best = bestOf(progress, id, packLabel);
  const place = review ? `Review, lesson ${number}` : `Lesson ${number} of ${count}`;
  const heading = `${place}: ${truncate(title, 36)}${best ? ` · your best ${best}` : ''}`;
  const parSeen = hasSeenPar(progress, id, packLabel);
  return startPuzzle(
    { kind: 'lesson', par, replacement, flags, id, title, number, count, pack, packLabel, parSeen, review },
    own ? lessonChallenge(lesson, heading) : tutorialChallenge(lesson, heading),
    profile,
  );
}

export function start(options: RegexOptions, random: Random, context: Context): Step<RegexState> {
  const { type, lesson, pack, seed } = options;
  const asksForNothing = [type, lesson, pack, options.difficulty, seed].every((option) => option === undefined);
  if (asksForNothing && isBeginner(context.profile)) return startLesson(options, context);
  if (lesson !== undefined || pack !== undefined) {
    if (options.difficulty === undefined && type === undefined) return startLesson(options, context);
    throw new InputError('--difficulty and --type are for generated puzzles: leave them out with --lesson or --pack.');
  }
  const difficulty = options.difficulty ?? regexProgress(context.profile).difficulty;
  const puzzle = dealSeeded(context.library, { difficulty, type }, random.seed);
  const { par, key, replacement } = puzzle;
  return startPuzzle(
    { kind: 'dealt', par, key, replacement, difficulty, type },
    dealtChallenge(puzzle),
    context.profile,
  );
}
