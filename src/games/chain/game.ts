import * as v from 'valibot';
import { boundedList, boundedMs } from '../../common/bounded.ts';
import { InputError } from '../../common/errors.ts';
import type { Random } from '../../common/random.ts';
import { counted } from '../../common/text.ts';
import { Findings, reportOf } from '../../content/faults.ts';
import { defineGame, type Game } from '../../core/game.ts';
import { progressOf } from '../../core/profile.ts';
import type { Outcome } from '../../core/result.ts';
import { type Context, type Step, step } from '../../core/screen.ts';
import { loadLexicon } from './lists.ts';
import { type ChainOptions, setupFor, setupSchema } from './options.ts';
import { DEFAULT_PREFERENCES } from './preferences.ts';
import { type Progress, progressSchema } from './progress.ts';
import { outcomesOf } from './results.ts';
import { startChain } from './rules.ts';
import { resumeChain, saveChain, savedChainSchema } from './saved.ts';
import { lobby } from './screens/lobby.ts';
import { playScreen } from './screens/play.ts';
import { type PlayState, playStateFrom, type SavedState } from './screens/play-state.ts';
import { summaryScene } from './screens/summary.ts';
import { openingEffects } from './screens/voice.ts';
import { companionSchema, parsePlayers, seatCompanions, seatsFor } from './seating.ts';
import { chainWords, MOST_SEATS } from './state.ts';
import { parseWordFile } from './word-file.ts';

const snapshotSchema = v.object({
  saved: savedChainSchema,
  setup: setupSchema,
  companions: boundedList(v.nullable(companionSchema), MOST_SEATS),
  turnMs: boundedMs,
});

function beginPlay(saved: SavedState, { settings }: Context): Step<PlayState> {
  const play = playStateFrom(saved);
  return step(play, ...openingEffects(play, settings));
}

function start(options: ChainOptions, random: Random, context: Context): Step<PlayState> {
  const { profile, player, players, library } = context;
  const setup = setupFor(options, progressOf(profile, 'chain', progressSchema));
  const kinds = parsePlayers(setup.players);
  const companions = seatCompanions(kinds, setup.companions, player, players);
  let lexicon: SavedState['lexicon'];
  try {
    lexicon = loadLexicon(setup.list, setup.lang, library, setup.column);
  } catch (error) {
    // A remembered file that has gone must not stop a command that never named it.
    if (options.list !== undefined || !(error instanceof InputError)) throw error;
    const { state, effects = [] } = start({ ...options, list: DEFAULT_PREFERENCES.list }, random, context);
    return step(state, ...effects, { type: 'notice', text: 'Your word file cannot be read, so this game uses names.' });
  }
  const chain = startChain(setup, seatsFor(kinds, companions, player), lexicon, random, setup.first);
  return beginPlay({ chain, lexicon, setup, companions, turnMs: 0 }, context);
}

const resultsOf = ({ chain, companions, setup }: PlayState): Outcome[] => outcomesOf(chain, companions, setup.list);

export const chainGame: Game = defineGame<PlayState, ChainOptions, Progress>({
  progress: progressSchema,
  pages: { lobby },
  start,
  play: playScreen,
  outcomes: (play) => (play.chain.outcome ? resultsOf(play) : undefined),
  summary: summaryScene,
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
