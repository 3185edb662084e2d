import * as v from 'valibot';
import { InputError } from '../../common/errors.ts';
import type { Random } from '../../common/random.ts';
import { counted } from '../../common/text.ts';
import { Findings, reportOf } from '../../content/faults.ts';
import { defineGame, type Game } from '../../core/game.ts';
import type { Library } from '../../core/library.ts';
import { progressOf } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { boundedList, boundedMs, boundedText, textUpTo } from '../../core/schemas.ts';
import { type Context, type Step, step, withEffects } from '../../core/screen.ts';
import type { Lexicon } from './lexicon.ts';
import { isListName, loadLexicon, unpackLexicon } from './lists.ts';
import { outcomesOf } from './results.ts';
import { startChain } from './rules.ts';
import { lobby } from './screens/lobby.ts';
import { playScreen } from './screens/play.ts';
import { type GameInProgress, type PlayState, playStateFrom } from './screens/play-state.ts';
import { summaryOf } from './screens/summary.ts';
import { openingEffects } from './screens/voice.ts';
import {
  type ChainOptions,
  companionSchema,
  DEFAULT_PREFERENCES,
  type Progress,
  parsePlayers,
  progressSchema,
  seatCompanions,
  seatsFor,
  setupFor,
  setupSchema,
} from './setup.ts';
import { type ChainState, chainStateSchema, chainWords, MOST_SEATS } from './state.ts';
import { prepareTurn } from './turns.ts';
import { parseWordFile } from './word-file.ts';

/** The largest file that may be read packs to less than this. */
const LONGEST_PACKED = 50_000_000;

/** A player's own words are saved with the game, which must resume even when their file has gone. */
export const savedChainSchema = v.pipe(
  v.object({ state: chainStateSchema, list: boundedText, words: v.optional(textUpTo(LONGEST_PACKED)) }),
  v.check(({ list, words }) => words !== undefined || isListName(list), 'The game has no word list.'),
);
type SavedChain = v.InferOutput<typeof savedChainSchema>;

export function saveChain(state: ChainState, { name, packed }: Lexicon): SavedChain {
  return packed === undefined ? { state, list: name } : { state, list: name, words: packed };
}

export function resumeChain(
  { state, list, words }: SavedChain,
  library: Library,
): { state: ChainState; lexicon: Lexicon } {
  const lexicon =
    words === undefined ? loadLexicon(list, state.lang, library) : unpackLexicon(library, words, list, state.lang);
  // A built-in list may have changed since, and lost the last answer to the link.
  return { state: prepareTurn(state, lexicon), lexicon };
}

const snapshotSchema = v.object({
  saved: savedChainSchema,
  setup: setupSchema,
  companions: boundedList(v.nullable(companionSchema), MOST_SEATS),
  turnMs: boundedMs,
});

function beginPlay(saved: GameInProgress, { settings }: Context): Step<PlayState> {
  const play = playStateFrom(saved);
  return step(play, ...openingEffects(play, settings));
}

function start(options: ChainOptions, random: Random, context: Context): Step<PlayState> {
  const { profile, player, players, library } = context;
  const setup = setupFor(options, progressOf(profile, 'chain', progressSchema));
  const kinds = parsePlayers(setup.players);
  const companions = seatCompanions(kinds, setup.companions, player, players);
  let lexicon: GameInProgress['lexicon'];
  try {
    lexicon = loadLexicon(setup.list, setup.lang, library, setup.column);
  } catch (error) {
    // A remembered file that has gone must not stop a command that never named it.
    if (options.list !== undefined || !(error instanceof InputError)) throw error;
    const started = start({ ...options, list: DEFAULT_PREFERENCES.list }, random, context);
    return withEffects(started, { type: 'notice', text: 'Your word file cannot be read, so this game uses names.' });
  }
  const chain = startChain(setup, seatsFor(kinds, companions, player, setup.level), lexicon, random, setup.first);
  return beginPlay({ chain, lexicon, setup, companions, turnMs: 0 }, context);
}

const resultsOf = ({ chain, companions, setup }: PlayState): Outcome[] => outcomesOf(chain, companions, setup.list);

export const chainGame: Game = defineGame<PlayState, ChainOptions, Progress>({
  progress: progressSchema,
  pages: { lobby },
  start,
  play: playScreen,
  outcomes: (play) => (play.chain.outcome ? resultsOf(play) : undefined),
  summary: summaryOf,
  suspension: {
    snapshot: ({ chain, lexicon, setup, companions, turnMs }) => ({
      saved: saveChain(chain, lexicon),
      setup,
      companions,
      turnMs,
    }),
    restore(snapshot, context) {
      const { saved, ...rest } = v.parse(snapshotSchema, snapshot);
      const { state: chain, lexicon } = resumeChain(saved, context.library);
      return beginPlay({ ...rest, chain, lexicon }, context);
    },
    label: ({ chain }) => counted(chainWords(chain).length, 'word'),
    options: ({ setup }) => setup,
    // A game in which nothing has happened is no result.
    abandon: (play) => (play.chain.history.some((entry) => 'seat' in entry) ? resultsOf(play) : []),
  },
  check(path, library, { lang = 'en', column }) {
    const findings = new Findings();
    const words = parseWordFile(library.userFile(path, lang), path, lang, column, findings);
    return reportOf(words, counted(words.length, 'word'), findings);
  },
});
