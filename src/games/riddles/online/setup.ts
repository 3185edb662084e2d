import * as v from 'valibot';
import { InputError } from '../../../common/errors.ts';
import type { SetupRules } from '../../../core/online/game.ts';
import { fitting } from '../../../core/online/own-content.ts';
import { line, lines, listOf, whole } from '../../../core/online/wire.ts';
import { builtInRiddles } from '../built-in.ts';
import { deal, type Selection, selected } from '../deal.ts';
import type { RiddlesDetails } from '../details.ts';
import { normalised } from '../matching.ts';
import { RIDDLES_IN_A_GAME } from '../modes.ts';
import { readPack, readyToPlay } from '../packs/pack.ts';
import { KIND_NAMES, type Riddle, riddleId } from '../riddle.ts';

export interface QuizSetup extends Pick<Selection, 'grade' | 'kind'> {
  timer: number;
  /** The host's own, used in order. */
  riddles?: Riddle[];
  /** The pack that those are from. */
  source?: RiddlesDetails['pack'];
}

export interface QuizDeal extends Pick<QuizSetup, 'timer' | 'source'> {
  riddles: (Riddle & { id: string })[];
}

const MOST_RIDDLES = 500;
const NONE_MET = { met: {} };

const answers = v.optional(listOf(line(100), 50), []);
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

export const quizSetup: SetupRules<QuizSetup, QuizDeal> = {
  ownContent: {
    riddles: v.optional(v.pipe(listOf(riddleSchema, MOST_RIDDLES), v.nonEmpty())),
    source: v.optional(v.object({ name: line(255), id: line(40) })),
  },
  fromFlags({ pack: path, ...options }, library) {
    if (typeof path !== 'string') return options;
    const { name, id, riddles } = readPack(library.userFile(path), path);
    const wanted = selected(riddles, options, NONE_MET);
    if (wanted.length === 0) throw new InputError(`${name} has no riddle of that grade and kind.`);
    return { timer: options.timer, source: { name, id }, riddles: fitting(wanted, MOST_RIDDLES, path) };
  },
  describe: ({ riddles, grade, kind, timer }) =>
    [
      riddles ? "the host's own" : kind && KIND_NAMES[kind],
      !riddles && grade && `grade ${grade}`,
      `${timer} s a riddle`,
    ]
      .filter(Boolean)
      .join(', '),
  deal(setup, { number, dealt, random, library }) {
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
    const stock = selected(builtInRiddles(library), setup, NONE_MET);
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
