import * as v from 'valibot';
import type { OnlineGame, ResultColumns, SetupRules } from '../../../core/online.ts';
import { boundedList, itemsThatFit, lines } from '../../../core/schemas.ts';
import type { ErrorRule } from '../choices.ts';
import { dealRaceText, passagesIn } from '../deal.ts';
import { detailsSchema, type RaceDetails } from '../figures.ts';
import { kindsIn, modeOf, modeUnder } from '../options.ts';
import { cleanPassage } from '../passages.ts';
import { progressSchema } from '../progress.ts';
import { LONGEST_PASSAGE, type RaceText } from '../rules.ts';
import { raceMatch } from './match.ts';
import { raceScreen } from './screen.ts';

interface RaceSetup {
  time?: number;
  words?: number;
  punctuation: boolean;
  numbers: boolean;
  errors?: ErrorRule;
  /** The host's own, used in turn. */
  passages?: string[];
}

const MOST_PASSAGES = 100;

const raceSetup: SetupRules<RaceSetup> = {
  // Two UTF-16 units may make one character.
  ownContent: { passages: v.optional(v.pipe(boundedList(lines(LONGEST_PASSAGE * 2), MOST_PASSAGES), v.nonEmpty())) },
  fromFlags(flags, library) {
    kindsIn(flags);
    const { text, passage: _, ...rest } = flags;
    if (typeof text !== 'string') return rest;
    return {
      errors: rest.errors,
      passages: itemsThatFit(passagesIn(library, text), MOST_PASSAGES, text),
    };
  },
  describe: (setup) => (setup.passages ? modeUnder("the host's own text", setup.errors) : modeOf(setup)),
  deal(setup, { number, dealt, random, library }): { deal: RaceText; dealt?: readonly string[] } {
    kindsIn({ ...setup, text: setup.passages && 'own' });
    // All are read, so that a bad one is refused before anyone is invited.
    const own = setup.passages?.map(cleanPassage);
    if (own)
      return {
        deal: {
          mode: modeUnder('own text', setup.errors),
          errors: setup.errors,
          text: own[(number - 1) % own.length] ?? '',
        },
      };
    const { raceText, progress } = dealRaceText(setup, v.parse(progressSchema, { dealt }), random, library);
    return { deal: raceText, dealt: progress?.dealt };
  },
};

const results: ResultColumns<RaceDetails> = {
  detailsSchema,
  columns: [
    ['Wpm', 7],
    ['Raw', 7],
    ['Acc.', 8],
    ['Consist.', 10],
    ['Time', 0],
  ],
  cells: ({ details: { wpm, rawWpm, accuracy, consistency, seconds } }) => [
    wpm,
    rawWpm,
    `${accuracy}%`,
    `${consistency}%`,
    `${seconds.toFixed(1)} s`,
  ],
};

export const raceOnline: OnlineGame = { setup: raceSetup, match: raceMatch, screen: raceScreen, results };
