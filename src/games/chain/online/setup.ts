import * as v from 'valibot';
import { InputError } from '../../../common/errors.ts';
import type { Random } from '../../../common/random.ts';
import type { Library } from '../../../core/library.ts';
import type { SetupRules } from '../../../core/online/game.ts';
import type { Entrant } from '../../../core/online/match.ts';
import { bytesOf, CONTENT_BYTES } from '../../../core/online/own-content.ts';
import { line, listOf } from '../../../core/online/wire.ts';
import { ROOM_TURN_SECONDS } from '../entry.ts';
import type { Lexicon } from '../lexicon.ts';
import { isListName, lexiconOf, loadLexicon } from '../lists.ts';
import type { Rules } from '../preferences.ts';
import { startChain } from '../rules.ts';
import { ruleText } from '../screens/wording.ts';
import type { Language } from '../spelling.ts';
import type { ChainState } from '../state.ts';
import { parseWordFile } from '../word-file.ts';

export interface ChainSetup extends Pick<Rules, 'letters' | 'from' | 'restricted' | 'timer'> {
  list: string;
  /** The host's own, in place of `list`. */
  words?: string[];
  lang: Language;
  /** Opens the first game only. */
  first?: string;
}

export interface ChainDeal extends Pick<ChainSetup, 'list' | 'lang' | 'first'> {
  number: number;
  rules: Rules;
  /** The host's own words, indexed. */
  lines?: readonly string[];
}

const OWN_LIST = "The host's list";
const MOST_WORDS = 20_000;

/** A room always has a turn timer, so that nobody can hold it up: 0 means the usual one. */
const turnSeconds = ({ timer }: ChainSetup): number => timer || ROOM_TURN_SECONDS;

export function dealtLexicon({ lines, list, lang }: ChainDeal, library: Library): Lexicon {
  return lines ? { name: OWN_LIST, lang, lines } : loadLexicon(list, lang, library);
}

export function openChain(
  { rules, first }: ChainDeal,
  entrants: readonly Entrant[],
  lexicon: Lexicon,
  random: Random,
): ChainState {
  const level = entrants.find(({ computer }) => computer)?.computer;
  return startChain(
    level ? { ...rules, level, chance: 'level' } : rules,
    entrants.map(({ name, computer }) => ({ name, kind: computer ? 'computer' : 'human' })),
    lexicon,
    random,
    first,
  );
}

export const chainSetup: SetupRules<ChainSetup, ChainDeal> = {
  ownContent: { words: v.optional(listOf(line(60), MOST_WORDS)) },
  fromFlags({ list, timer, column, ...rest }, library) {
    const options = { ...rest, timer: timer || undefined };
    if (typeof list !== 'string' || isListName(list)) return { ...options, list };
    const lang = (rest.lang ?? 'en') as Language;
    const words = parseWordFile(library.userFile(list, lang), list, lang, String(column ?? ''));
    if (words.length > MOST_WORDS || bytesOf(words) > CONTENT_BYTES) {
      throw new InputError(
        `${list} is too large for a room, which takes ${MOST_WORDS} words in ${CONTENT_BYTES} bytes.`,
      );
    }
    return { ...options, words };
  },
  describe: (setup) =>
    `${setup.words ? "the host's own words" : setup.list}, ${ruleText(setup)}, ${turnSeconds(setup)} s a turn${setup.restricted ? '' : ', repeats allowed'}`,
  startingPoint: ({ first }) => first,
  deal(setup, { number, random, library }) {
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
