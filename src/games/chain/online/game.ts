import * as v from 'valibot';
import { InputError } from '../../../common/errors.ts';
import { reading } from '../../../core/library.ts';
import type { OnlineGame, ResultColumns, SetupRules } from '../../../core/online.ts';
import { boundedList, bytesOf, CONTENT_BYTES, line } from '../../../core/schemas.ts';
import { ROOM_TURN_SECONDS } from '../choices.ts';
import { isListName, lexiconOf } from '../lists.ts';
import { type ChainDetails, detailsSchema } from '../score-sheet.ts';
import { ruleText } from '../screens/wording.ts';
import type { Language } from '../spelling.ts';
import type { Rules } from '../state.ts';
import { parseWordFile } from '../word-file.ts';
import { type ChainDeal, chainMatch, dealtLexicon, OWN_LIST, openChain } from './match.ts';
import { chainScreen } from './screen.ts';

interface ChainSetup extends Pick<Rules, 'letters' | 'from' | 'restricted' | 'timer'> {
  list: string;
  /** The host's own, in place of `list`. */
  words?: string[];
  lang: Language;
  /** Opens the first game only. */
  first?: string;
}

const MOST_WORDS = 20_000;

/** A room always has a turn timer, so that nobody can hold it up: 0 means the usual one. */
const turnSeconds = ({ timer }: ChainSetup): number => timer || ROOM_TURN_SECONDS;

const wordsForRoom = reading('chain-room', (library, list: string, lang: Language, column: string) => {
  const words = parseWordFile(library.userFile(list, lang), list, lang, column);
  if (words.length <= MOST_WORDS && bytesOf(words) <= CONTENT_BYTES) return words;
  throw new InputError(`${list} is too large for a room, which takes ${MOST_WORDS} words in ${CONTENT_BYTES} bytes.`);
});

const chainSetup: SetupRules<ChainSetup> = {
  ownContent: { words: v.optional(boundedList(line(60), MOST_WORDS)) },
  fromFlags({ list, timer, column, ...rest }, library) {
    const options = { ...rest, timer: timer || undefined };
    if (typeof list !== 'string' || isListName(list)) return { ...options, list };
    return { ...options, words: wordsForRoom(library, list, (rest.lang ?? 'en') as Language, String(column ?? '')) };
  },
  describe: (setup) =>
    `${setup.words ? "the host's own words" : setup.list}, ${ruleText(setup)}, ${turnSeconds(setup)} s a turn${setup.restricted ? '' : ', repeats allowed'}`,
  startingPoint: ({ first }) => first,
  deal(setup, { number, random, library }): { deal: ChainDeal } {
    const { words, list, lang, letters, from, restricted } = setup;
    const deal: ChainDeal = {
      number,
      list,
      lang,
      first: number === 1 ? setup.first : undefined,
      rules: { letters, from, restricted, timer: turnSeconds(setup), chance: 100, level: 'normal' },
      lines: words && lexiconOf(parseWordFile(JSON.stringify(words), OWN_LIST, lang), OWN_LIST, lang).lines,
    };
    // A trial, so that a first word that is not on the list is refused before anyone is invited.
    openChain(
      deal,
      [1, 2].map((id) => ({ id, name: `${id}` })),
      dealtLexicon(deal, library),
      random,
    );
    return { deal };
  },
};

const results: ResultColumns<ChainDetails> = {
  detailsSchema,
  columns: [
    ['Points', 8],
    ['Words', 7],
    ['Lives lost', 12],
    ['Longest', 0],
  ],
  cells: ({ score, details: { answers, livesLost, longest } }) => [score, answers, livesLost, longest],
};

export const chainOnline: OnlineGame = { setup: chainSetup, match: chainMatch, screen: chainScreen, results };
