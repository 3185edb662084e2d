import * as v from 'valibot';
import type { SetupRules } from '../../../core/online/game.ts';
import { fitting } from '../../../core/online/own-content.ts';
import { lines, listOf } from '../../../core/online/wire.ts';
import type { ErrorRule } from '../choices.ts';
import { dealRaceText } from '../deal.ts';
import { kindsIn, modeOf, modeUnder } from '../options.ts';
import { cleanPassage, parsePassages } from '../passages.ts';
import { progressSchema } from '../progress.ts';
import { LONGEST_PASSAGE, type RaceText } from '../rules.ts';

export interface RaceSetup {
  time?: number;
  words?: number;
  punctuation: boolean;
  numbers: boolean;
  errors?: ErrorRule;
  /** The host's own, used in turn. */
  passages?: string[];
}

const MOST_PASSAGES = 100;

export const raceSetup: SetupRules<RaceSetup, RaceText> = {
  // Two UTF-16 units may make one character.
  ownContent: { passages: v.optional(v.pipe(listOf(lines(LONGEST_PASSAGE * 2), MOST_PASSAGES), v.nonEmpty())) },
  fromFlags(flags, library) {
    kindsIn(flags);
    const { text, passage: _, ...rest } = flags;
    if (typeof text !== 'string') return rest;
    return { errors: rest.errors, passages: fitting(parsePassages(library.userFile(text), text), MOST_PASSAGES, text) };
  },
  describe: (setup) => (setup.passages ? modeUnder("the host's own text", setup.errors) : modeOf(setup)),
  deal(setup, { number, dealt, random, library }) {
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
