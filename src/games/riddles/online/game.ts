import * as v from 'valibot';
import { InputError } from '../../../common/errors.ts';
import { sum } from '../../../common/numbers.ts';
import { counted, fingerprint } from '../../../common/text.ts';
import type { FlagValues } from '../../../core/flags.ts';
import { dealing } from '../../../core/library.ts';
import type { DealContext, OnlineGame, ResultColumns, SetupRules } from '../../../core/online.ts';
import { boundedList, itemsThatFit, line, lines, whole } from '../../../core/schemas.ts';
import { choicesOf, LONGEST_CHOICE } from '../answers.ts';
import { deal, filterRiddles, type RiddleFilter } from '../deal.ts';
import { normalised } from '../matching.ts';
import { openPack, readyToPlay } from '../packs/pack.ts';
import { detailsSchema, type RiddlesDetails } from '../progress.ts';
import { builtInRiddles, KIND_NAMES, type Riddle, riddleId } from '../riddle.ts';
import { RIDDLES_IN_A_GAME } from '../rules.ts';
import { type QuizDeal, quizMatch } from './match.ts';
import { quizScreen } from './screen.ts';
import { choicesSchema } from './view.ts';

interface QuizSetup extends Pick<RiddleFilter, 'grade' | 'kind'>, Pick<QuizDeal, 'timer' | 'source' | 'paced'> {
  questions: number;
  /** The host's own, used in order. */
  riddles?: Riddle[];
}

type Dealt = Pick<QuizDeal, 'riddles'> & { dealt: string[] };

const MOST_RIDDLES = 500;
const NONE_MET = { met: {} };

const answers = v.optional(boundedList(line(LONGEST_CHOICE), 200), []);
const riddleSchema = v.object({
  name: line(200),
  riddle: v.pipe(lines(4000), v.nonEmpty()),
  tip1: v.optional(line(400), ''),
  tip2: v.optional(line(400), ''),
  answer: line(LONGEST_CHOICE),
  also: answers,
  close: answers,
  why: v.optional(line(400)),
  choices: v.optional(v.union([v.pipe(choicesSchema, v.minLength(2)), whole(2, 100)])),
  exact: v.optional(v.boolean()),
});

/** A script may send riddles that no pack reader has seen. */
function refuseUnanswerable(riddles: readonly Riddle[]): void {
  const isAnswerable = (riddle: Riddle): boolean =>
    choicesOf(riddle)?.includes(riddle.answer) ?? (riddle.exact ? riddle.answer : normalised(riddle.answer)) !== '';
  const index = riddles.findIndex((riddle) => !isAnswerable(riddle));
  if (index >= 0) throw new InputError(`Riddle ${index + 1} has no answer that can be given.`);
}

/** Each rematch goes on where the last game stopped, and the last few lead round to the first. */
function dealOwn(all: readonly Riddle[], questions: number, { number, dealt, random }: DealContext): Dealt {
  refuseUnanswerable(all);
  const count = Math.min(questions, all.length);
  // The number of questions may have changed since the last game, so that noted where it stopped.
  const mark = fingerprint(all.map(riddleId).join());
  const start = dealt[0] === mark && number > 1 ? Number(dealt[1]) : (number - 1) * count;
  const riddles = Array.from({ length: count }, (_, index) => all[(start + index) % all.length] as Riddle);
  return {
    riddles: riddles.map((riddle) => ({ ...readyToPlay(riddle, random), id: riddleId(riddle) })),
    dealt: [mark, `${start + count}`],
  };
}

function dealBuiltIn(setup: QuizSetup, { dealt, random, library }: DealContext): Dealt {
  const stock = filterRiddles(builtInRiddles(library), setup, NONE_MET);
  if (stock.length === 0) throw new InputError('There is no riddle of that grade and kind.');
  const before = stock.every((riddle) => dealt.includes(riddleId(riddle))) ? [] : dealt;
  const met = Object.fromEntries(before.map((id): [string, [number, boolean]] => [id, [1, true]]));
  const riddles = deal(stock, { met }, setup.questions, random).map((riddle) => ({ ...riddle, id: riddleId(riddle) }));
  return { riddles, dealt: [...before, ...riddles.map(({ id }) => id)] };
}

const setupOfPack = dealing('riddles-room', (library, path: string, options: FlagValues) => {
  const { name, id, riddles } = openPack(library, path);
  const wanted = filterRiddles(riddles, options, NONE_MET);
  if (wanted.length === 0) throw new InputError(`${name} has no riddle of that grade and kind.`);
  const { grade: _, kind: __, ...rules } = options;
  return { ...rules, source: { name, id }, riddles: itemsThatFit(wanted, MOST_RIDDLES, path) };
});

const quizSetup: SetupRules<QuizSetup> = {
  ownContent: {
    riddles: v.optional(v.pipe(boundedList(riddleSchema, MOST_RIDDLES), v.nonEmpty())),
    source: v.optional(v.object({ name: line(255), id: line(40) })),
  },
  fromFlags: ({ pack, ...options }, library) =>
    typeof pack === 'string' ? setupOfPack(library, pack, options) : options,
  describe: ({ riddles, grade, kind, timer, questions, paced }) =>
    [
      riddles ? "the host's own" : kind && KIND_NAMES[kind],
      !riddles && grade && `grade ${grade}`,
      questions !== RIDDLES_IN_A_GAME && counted(Math.min(questions, riddles?.length ?? questions), 'riddle'),
      `${timer} s a riddle`,
      paced && 'paced',
    ]
      .filter(Boolean)
      .join(', '),
  deal(setup, context): { deal: QuizDeal; dealt: string[] } {
    const { timer, source, paced, questions } = setup;
    const { riddles, dealt } = setup.riddles ? dealOwn(setup.riddles, questions, context) : dealBuiltIn(setup, context);
    return { deal: { timer, source, paced, riddles }, dealt };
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
