import * as v from 'valibot';
import { boundedText, textUpTo } from '../../common/bounded.ts';
import type { Library } from '../../core/library.ts';
import type { Lexicon } from './lexicon.ts';
import { isListName, lexiconOf, loadLexicon, unpackWords } from './lists.ts';
import { type ChainState, chainStateSchema } from './state.ts';
import { prepareTurn } from './turns.ts';

/** Above what the largest file that may be read packs to. */
const LONGEST_PACKED = 50_000_000;

/** A player's own words are saved with the game, which must resume even when their file has gone. */
export const savedChainSchema = v.pipe(
  v.object({ state: chainStateSchema, list: boundedText, words: v.optional(textUpTo(LONGEST_PACKED)) }),
  v.check(({ list, words }) => words !== undefined || isListName(list), 'The game has no word list.'),
);
export type SavedChain = v.InferOutput<typeof savedChainSchema>;

export function saveChain(state: ChainState, { name, packed }: Lexicon): SavedChain {
  return packed === undefined ? { state, list: name } : { state, list: name, words: packed };
}

export function resumeChain(
  { state, list, words }: SavedChain,
  library: Library,
): { state: ChainState; lexicon: Lexicon } {
  const lexicon =
    words === undefined ? loadLexicon(list, state.lang, library) : lexiconOf(unpackWords(words), list, state.lang);
  // A built-in list may have changed since, and lost the last answer to the link.
  return { state: prepareTurn(state, lexicon), lexicon };
}
