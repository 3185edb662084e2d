import * as v from 'valibot';
import { cycle } from '../../common/numbers.ts';
import { counted } from '../../common/text.ts';
import { Findings } from '../../content/faults.ts';
import { type ContentReport, defineGame, type Game } from '../../core/game.ts';
import type { Library } from '../../core/library.ts';
import { type Binding, type Screen, type ServiceCall, type Step, step } from '../../core/screen.ts';
import { mapBindings } from '../../ui/keys.ts';
import { allSamples, filledIn, lessonChallenge, parRequest } from './challenge.ts';
import { lessonList } from './course.ts';
import { type Lesson, lessonPosition, readPack } from './lessons.ts';
import { MATCH } from './matching.ts';
import { lobby } from './pages/lobby.ts';
import { summaryOf } from './pages/summary.ts';
import { learn, type Progress, progressSchema } from './progress.ts';
import { moduleOf } from './puzzle.ts';
import { resumeSolving } from './solving/moves.ts';
import { solvingScreen } from './solving/screen.ts';
import { isUntouched, type Solving } from './solving/state.ts';
import { start } from './start.ts';
import { lessonName, outcomeOf, type RegexOptions, type RegexState, snapshotSchema } from './state.ts';

/** The lesson with its spans filled in, or the fault of its par. A par could be slow, so it runs as a player's does. */
async function runPar(lesson: Lesson, call: ServiceCall): Promise<Lesson | string> {
  const reply = await call(MATCH, parRequest(lesson));
  if (reply.kind === 'failed') throw new Error(`${reply.reason}.`);
  if (reply.kind === 'slow') return 'its par is too slow';
  const challenge = filledIn(lessonChallenge(lesson), reply.found);
  if (!challenge) return 'its par finds nothing in its text';
  const failure = moduleOf(lesson.type).firstFailure(allSamples(challenge), reply.found);
  if (failure) return `its par does not solve it: ${failure.reasonForAuthor ?? failure.reason}`;
  return { ...lesson, ...challenge.samples };
}

async function checkPack(path: string, library: Library, _: unknown, call: ServiceCall): Promise<ContentReport> {
  const findings = new Findings();
  const { lessons, indexes } = readPack(library.userFile(path), path, findings);
  const content: Lesson[] = [];
  for (const [at, lesson] of lessons.entries()) {
    const outcome = await runPar(lesson, call);
    if (typeof outcome !== 'string') content.push(outcome);
    else findings.addFault(`${path}, ${lessonPosition(indexes[at] ?? at, lesson.title)}: ${outcome}.`);
  }
  findings.throwFaults();
  return { summary: counted(content.length, 'lesson'), warnings: findings.warnings, content };
}

function withSolving(game: RegexState, { state: solving, effects }: Step<Solving>): Step<RegexState> {
  return { state: { ...game, solving }, effects };
}

function lessonKeys(game: RegexState): Binding<RegexState>[] {
  const { origin, solving } = game;
  if (origin.kind !== 'lesson' || origin.count === 1 || origin.review || solving.held) return [];
  const run = (key: string): Step<RegexState> => {
    const lesson = cycle(origin.number - 1, key === 'shift-tab' ? -1 : 1, origin.count) + 1;
    return step(game, { type: 'play', game: 'regex', options: { lesson, pack: origin.pack }, suspended: 'end' });
  };
  // Where there are two boxes, Tab moves between them.
  if (moduleOf(solving.challenge.samples.type).hasReplacement) {
    return [{ keys: ['ctrl-n'], label: 'next lesson', quiet: true, run }];
  }
  return [
    { keys: ['tab', 'ctrl-n'], label: 'next lesson', quiet: true, run },
    { keys: ['shift-tab'], label: 'previous lesson', quiet: true, run },
  ];
}

const playScreen: Screen<RegexState> = {
  view: ({ solving }, context) => solvingScreen.view(solving, context),
  keys(game, context) {
    const own = mapBindings(solvingScreen.keys(game.solving, context), (next) => withSolving(game, next));
    if (game.solving.overlay) return own;
    const isReview = game.origin.kind === 'lesson' && game.origin.review;
    return [
      ...own,
      ...lessonKeys(game),
      { keys: ['escape'], label: isReview ? 'leave' : 'save, leave', run: () => step(game, { type: 'back' }) },
    ];
  },
  update: (game, event, context) => withSolving(game, solvingScreen.update(game.solving, event, context)),
  help: ({ solving }) => solvingScreen.help(solving),
  tickMs: ({ solving }) => solvingScreen.tickMs(solving),
};

export const regexGame: Game = defineGame<RegexState, RegexOptions, Progress>({
  progress: progressSchema,
  pages: {
    lobby,
    lessons: lessonList,
    sandbox: async (context, _, options) => (await import('./sandbox/screen.ts')).sandboxScene(context, options),
  },
  start,
  play: playScreen,
  outcomes: (game) => (game.solving.ending ? [outcomeOf(game)] : undefined),
  summary: summaryOf,
  learn,
  suspension: {
    // Parsing drops all that is not saved.
    snapshot: (game) => v.parse(snapshotSchema, game),
    restore(snapshot) {
      const { origin, solving } = v.parse(snapshotSchema, snapshot);
      const { state, effects } = resumeSolving(solving);
      return { state: { origin, solving: { ...state, lesson: lessonName(origin) } }, effects };
    },
    label: ({ origin }) => (origin.kind === 'lesson' ? `lesson ${origin.number}` : `level ${origin.difficulty}`),
    options: ({ origin, solving }) =>
      origin.kind === 'lesson'
        ? { lesson: origin.number, pack: origin.pack }
        : { difficulty: origin.difficulty, type: solving.challenge.samples.type },
    abandon: (game) => (game.origin.kind === 'lesson' || isUntouched(game.solving) ? [] : [outcomeOf(game)]),
  },
  check: checkPack,
});
