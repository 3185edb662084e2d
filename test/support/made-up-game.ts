import * as v from 'valibot';
import { rankedByScore, sendMove, updatePlayer } from '../../src/core/online.ts';
import { step } from '../../src/core/screen.ts';
import { GAMES } from '../../src/game-list.ts';
import { dailyEntry } from '../../src/journeys/daily/entry.ts';
import { tourEntry } from '../../src/journeys/tour/entry.ts';
import { arrivalPicture } from '../../src/ui/art.ts';
import { lobbyScene } from '../../src/ui/lobby.ts';
import { body, box } from '../../src/ui/pane.ts';

/** A game that src/ knows nothing of: a digit is shown, and pressing it scores 1. */
export function madeUpGame({ id = 'digit', menuLabel = '[N]umber', tab = 'Digit' } = {}) {
  const stateSchema = v.object({ digit: v.number(), pressed: v.optional(v.number()) });
  const next = { label: '[N]ext digit', effects: [{ type: 'play', game: id, options: {} }] };
  const lobby = {
    title: tab,
    intro: ['One digit, one try.'],
    label: 'Menu',
    start: next,
    choices: [],
    more: [],
    help: [],
  };

  const game = {
    progress: v.object({}),
    pages: { lobby: () => lobbyScene(id, v.object({}), () => lobby) },
    start: (_options, random) => step({ digit: random.int(1, 9) }),
    play: {
      view: ({ digit }, { size }) => ({ title: 'DIGIT', panes: [box(body(size), 'Digit', [`Press ${digit}.`])] }),
      keys: (state) => [
        { keys: [...'123456789'], label: 'answer', run: (key) => step({ ...state, pressed: Number(key) }) },
      ],
      help: () => ['Press the digit that is shown.'],
    },
    outcomes: ({ digit, pressed }) =>
      pressed === undefined ? undefined : [{ mode: 'plain', score: Number(pressed === digit), details: { digit } }],
    summary: ({ digit, pressed }, context) => ({
      title: tab,
      picture: arrivalPicture(context.library, 'plain'),
      headline: [pressed === digit ? 'Right!' : 'Wrong.'],
      panels: [],
      next: [next],
      help: [],
      interruptsTyping: false,
    }),
    suspension: {
      snapshot: (state) => state,
      restore: (snapshot) => step(v.parse(stateSchema, snapshot)),
      label: () => '1 of 1',
      options: () => ({}),
      abandon: () => [],
    },
  };

  const sheet = {
    details: v.object({ digit: v.number() }),
    scoreText: ({ score }) => `${score} / 1`,
    figures: [],
    breakdown: ({ details }) => [`The digit was ${details.digit}.`],
    tally: (results) => `${results.length} pressed`,
    stamps: [{ title: `${tab} Stamp`, feat: 'Press a digit', goal: 1, reached: (results) => results.length }],
  };

  const stop = {
    game,
    station: 'Digit Dell',
    summary: 'a digit',
    task: () => 'Press one digit.',
    scoring: 'The right one earns them all.',
    start: ({ random }) => game.start({}, random),
    score: ({ score }) => ({ points: 250 * score, remark: 'A digit was pressed.' }),
  };

  const standing = ({ id: player, name, pressed }, digit) => ({
    id: player,
    name,
    outcome: game.outcomes({ digit, pressed })[0],
  });
  const pressing = (match, player, pressed) => ({
    ...match,
    players: updatePlayer(match.players, player, { pressed }),
  });
  const isPlaying = ({ players }, player) => players.some((each) => each.id === player && each.pressed === undefined);
  const online = {
    setup: {
      describe: ({ lowest }) => `from ${lowest}`,
      deal: ({ lowest }, { random }) => ({ deal: random.int(lowest, 9) }),
    },
    match: {
      moves: { press: { digit: v.number() } },
      countdownMs: 0,
      start: (digit, { entrants }) => ({ digit, players: entrants }),
      move: (match, player, { digit }) => ({ state: pressing(match, player, digit) }),
      playComputer: (match, player) => ({ state: pressing(match, player, 0) }),
      giveUp: (match, player) => pressing(match, player, 0),
      isPlaying,
      results: (match) =>
        match.players.some((each) => isPlaying(match, each.id))
          ? undefined
          : { standings: rankedByScore(match.players.map((each) => standing(each, match.digit))), remark: '' },
      view: ({ digit }) => ({ digit }),
    },
    screen: {
      viewSchema: stateSchema,
      open: () => step({}),
      keys: (local, live) => [
        {
          keys: [...'123456789'],
          label: 'answer',
          run: (key) => step(local, sendMove(live, { type: 'press', digit: Number(key) })),
        },
      ],
      view: (_, { match }, context) => game.play.view(match, context),
      help: game.play.help,
    },
    results: { detailsSchema: sheet.details, columns: [['Right', 0]], cells: ({ score }) => [score ? 'yes' : 'no'] },
  };
  const lowest = {
    type: 'integer',
    min: 1,
    max: 9,
    describe: 'The lowest digit',
    room: { label: 'Lowest digit', initial: 1 },
  };

  return {
    id,
    menuLabel,
    tab,
    blurb: 'Press the digit that is shown.',
    flags: {},
    online: { title: tab, order: 100, flags: { lowest }, load: async () => online },
    load: async () => game,
    loadScoreSheet: async () => sheet,
    dailyStop: { title: tab, position: 100, load: async () => stop },
  };
}

/** The built-in games and these, as the `games` option of `play` and `run`. */
export function gamesWith(...added) {
  const games = [...GAMES.filter(({ isJourney }) => !isJourney), ...added];
  return [...games, tourEntry(games), dailyEntry(games)];
}
