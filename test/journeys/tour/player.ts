import { newProfile } from '../../../src/core/profile.ts';
import { answersTo, fairLink, positionAfter, positionOf } from '../../../src/games/chain/answers.ts';
import { shortagesOf } from '../../../src/games/chain/computer.ts';
import { linkOf } from '../../../src/games/chain/spelling.ts';
import { readStations } from '../../../src/journeys/tour/stations.ts';
import { library } from '../../../src/storage/library.ts';
import { writePlayer } from '../../storage/saves.ts';
import { scratchFolder } from '../../support/files.ts';
import { play } from '../../support/play.ts';

export const STATIONS = readStations(library);

/** The shortest answers known for the shell's stations. The game does not hold them. */
const SHORT_COMMANDS = {
  'parcel-yard': 'grep -rl har',
  'sole-bay': 'grep -c r.en *',
  sweetwater: 'rm */*.b*',
  'slate-quarry': 'sort *|uniq -c|sort|tail -1',
  'cloud-nine': 'sort *|cut -c3|tr -d \\\\n',
};

/** Results that pass this many stations, with one star each. */
function passing(count) {
  return STATIONS.slice(0, count).map(({ id, name, word, line }, index) => ({
    id,
    game: 'tour',
    mode: name,
    score: 1,
    finishedAt: new Date(2026, 2, 1, 12, index).toISOString(),
    details: { station: id, stars: 1, remark: '', ...(!word && { line: line.id }) },
  }));
}

/** Ada's progress is learnt from these results when the game opens. */
export function savesAt(number) {
  const folder = scratchFolder();
  writePlayer(folder, { ...newProfile('Ada'), progressLost: true }, passing(number - 1));
  return folder;
}

/** The game at a station, with those before it passed. */
export async function visit(number, options = {}) {
  return play(['tour', '--station', `${number}`, '--seed', '1'], { saves: savesAt(number), ...options });
}

const stateOf = (game) => game.app().navigator.top.state.active?.state;

export async function typeAt(game, text, wpm) {
  await game.typeQuickly(text.slice(0, -1));
  await game.wait((text.length / 5 / wpm) * 60_000);
  await game.type(text.slice(-1));
}

/** A good word, from among those that the game counts as familiar. */
function bestWord({ chain, lexicon }, { setup, goals }) {
  const position = positionOf(chain, lexicon);
  const own = chain.history.filter(({ kind, seat }) => kind === 'played' && seat === 0).map(({ word }) => word);
  const left = ({ key }) => linkOf(key, chain.rules);
  const goesOn = (entry) => fairLink(positionAfter(position, entry), left(entry)) === left(entry);
  const open = [...answersTo(position, chain.link, setup.theirs ? 3 : 2)];
  const worth = (entry) => {
    if (setup.grows) return entry.key.length > (own.at(-1)?.length ?? 0) ? -entry.key.length : -99;
    if (goals[1].atLeast?.endings) return -own.filter((word) => word.endsWith(left(entry))).length;
    if (setup.options.answersToWin) return Math.min(entry.key.length, 11);
    const [, stock = 3] = shortagesOf(chain, 1).find(([link]) => link === left(entry)) ?? [];
    return -stock;
  };
  return open
    .sort((one, other) => worth(other) - worth(one))
    .find((entry) => !chain.rules.answersToWin || goesOn(entry)).word;
}

export async function runCommand(game, line) {
  const isIdle = () => stateOf(game).terminal.worlds.length > 0 && !stateOf(game).terminal.line;
  await game.sees({ test: isIdle });
  await game.enter(line);
  await game.sees({ test: isIdle });
}

/** Plays the station on screen as well as it can be played. */
export const PLAYERS = {
  async riddles(game, { setup }) {
    for (const { answer } of setup.riddles) {
      await game.enter(answer);
      await game.enter();
    }
  },
  race: (game, { setup }) => typeAt(game, setup.text, 50),
  async regex(game, { setup: { lesson } }, answer = [lesson.par, lesson.replacement].filter(Boolean).join('\t')) {
    await game.press('ctrl-u');
    await game.enter(answer);
  },
  async shell(game, { id }, line = SHORT_COMMANDS[id]) {
    await runCommand(game, line);
    await game.sees('✓ Solved');
    await game.enter();
  },
  async chain(game, station) {
    for (let turn = 0; turn < 100 && stateOf(game); turn++) {
      await (stateOf(game).chain.turn === 0 ? game.enter(bestWord(stateOf(game), station)) : game.wait(1000));
    }
  },
};
