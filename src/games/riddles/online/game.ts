import * as v from 'valibot';
import { InputError } from '../../../common/errors.ts';
import { sum } from '../../../common/numbers.ts';
import type { OnlineGame, ResultColumns, SetupRules } from '../../../core/online.ts';
import { boundedList, itemsThatFit, line, lines, whole } from '../../../core/schemas.ts';
import { deal, filterRiddles, type RiddleFilter } from '../deal.ts';
import { normalised } from '../matching.ts';
import { readPack, readyToPlay } from '../packs/pack.ts';
import { detailsSchema, type RiddlesDetails } from '../progress.ts';
import { builtInRiddles, KIND_NAMES, type Riddle, riddleId } from '../riddle.ts';
import { RIDDLES_IN_A_GAME } from '../rules.ts';
import { type QuizDeal, quizMatch } from './match.ts';
import { quizScreen } from './screen.ts';

interface QuizSetup extends Pick<RiddleFilter, 'grade' | 'kind'>, Pick<QuizDeal, 'timer' | 'source'> {
  /** The host's own, used in order. */
  riddles?: Riddle[];
}

const MOST_RIDDLES = 500;
const NONE_MET = { met: {} };

const answers = v.optional(boundedList(line(100), 50), []);
const riddleSchema = v.object({
  name: line(200),
  riddle: v.pipe(lines(4000), v.nonEmpty()),
  tip1: v.optional(line(400), ''),
  tip2: v.optional(line(400), ''),
  answer: line(100),
  also: answers,
  close: answers,
  why: v.optional(line(400)),
  choices: v.optional(whole(2, 100)),
});

/** Each rematch takes the next five, and the last few lead round to the first. */
function nextOwn(riddles: readonly Riddle[], number: number): Riddle[] {
  const unanswerable = riddles.findIndex(({ answer }) => normalised(answer) === '');
  if (unanswerable >= 0) throw new InputError(`Riddle ${unanswerable + 1} has no answer that can be typed.`);
  const count = Math.min(RIDDLES_IN_A_GAME, riddles.length);
  return Array.from(
    { length: count },
    (_, index) => riddles[((number - 1) * count + index) % riddles.length] as Riddle,
  );
}

const quizSetup: SetupRules<QuizSetup> = {
  ownContent: {
    riddles: v.optional(v.pipe(boundedList(riddleSchema, MOST_RIDDLES), v.nonEmpty())),
    source: v.optional(v.object({ name: line(255), id: line(40) })),
  },
  fromFlags({ pack: path, ...options }, library) {
    if (typeof path !== 'string') return options;
    const { name, id, riddles } = readPack(library.userFile(path), path);
    const wanted = filterRiddles(riddles, options, NONE_MET);
    if (wanted.length === 0) throw new InputError(`${name} has no riddle of that grade and kind.`);
    return { timer: options.timer, source: { name, id }, riddles: itemsThatFit(wanted, MOST_RIDDLES, path) };
  },
  describe: ({ riddles, grade, kind, timer }) =>
    [
      riddles ? "the host's own" : kind && KIND_NAMES[kind],
      !riddles && grade && `grade ${grade}`,
      `${timer} s a riddle`,
    ]
      .filter(Boolean)
      .join(', '),
  deal(setup, { number, dealt, random, library }): { deal: QuizDeal; dealt?: string[] } {
    const { timer, source } = setup;
    if (setup.riddles) {
      return {
        deal: {
          timer,
          source,
          riddles: nextOwn(setup.riddles, number).map((riddle) => ({ ...readyToPlay(riddle), id: riddleId(riddle) })),
        },
      };
    }
    const stock = filterRiddles(builtInRiddles(library), setup, NONE_MET);
    if (stock.length === 0) throw new InputError('There is no riddle of that grade and kind.');
    const before = stock.every((riddle) => dealt.includes(riddleId(riddle))) ? [] : dealt;
    const met = Object.fromEntries(before.map((id): [string, [number, boolean]] => [id, [1, true]]));
    const riddles = deal(stock, { met }, RIDDLES_IN_A_GAME, random).map((riddle) => ({
      ...riddle,
      id: riddleId(riddle),
    }));
    return { deal: { timer, riddles }, dealt: [...before, ...riddles.map(({ id }) => id)] };
  },
};

const results: ResultColumns<RiddlesDetails> = {
  detailsSchema,
  columns: [
    ['Score', 8],
    ['Solved', 9],
    ['Guesses', 0],
  ],
  cells: ({ score, details: { riddles } }) => [
    score,
    `${riddles.filter(({ solved }) => solved).length} of ${riddles.length}`,
    sum(riddles.map(({ tries }) => tries)),
  ],
};

export const riddlesOnline: OnlineGame = { setup: quizSetup, match: quizMatch, screen: quizScreen, results };
