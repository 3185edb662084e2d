import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { LAUNCHER, openPty, pause } from './pty.ts';
import { FIVE_RIDDLES, riddleShown } from './riddles.ts';

const SUMMARY = 'You solved';
/** A move changes the folder about 14 times, and the last move of a game three times as often. */
const CHANGES_PER_SAVE = 14;

const textsOf = (saves, pattern) =>
  readdirSync(saves).flatMap((name) => (pattern.test(name) ? readFileSync(join(saves, name), 'utf8') : []));

const resultsIn = (saves) => textsOf(saves, /\.results\.json$/).flatMap((text) => JSON.parse(text).results);

/** Each riddle takes two: its answer, and Enter. */
const MOVES_IN_A_GAME = 10;

/** How many moves of its game the screen shows as made. */
function movesOn(screen) {
  if (screen.includes(SUMMARY)) return MOVES_IN_A_GAME;
  return 2 * (Number(/Riddle (\d) of 5/.exec(screen)?.[1]) - 1) + Number(screen.includes('Correct!'));
}

function isJson(text) {
  try {
    return Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

/** Kills the game as the folder changes for the `nth` time after a move, or else as soon as the verdict shows. */
async function moveAndKill(game, saves, nth) {
  const before = movesOn(game.screen());
  let changes = 0;
  const watcher = watch(saves, () => ++changes === nth && game.child.kill('SIGKILL'));
  game.enter(before % 2 === 0 ? riddleShown(game).answer : '');
  while (changes < nth && !(movesOn(game.screen()) > before)) await pause(2);
  watcher.close();
  await game.kill();
}

/**
 * Plays Riddles in the real game, and kills it after every move. A move or a result is lost if a screen showed it and
 * the next start does not have it. `random` gives numbers from 0 to 1.
 */
export async function killWhileSaving(saves, kills, random) {
  const tally = { kills: 0, holdingLock: 0, movesLost: 0, resultsLost: 0, filesDamaged: 0, results: 0 };
  const args = [LAUNCHER, 'riddles', '--mode', 'hard', '--pack', FIVE_RIDDLES, '--saves', saves];
  for (let shown = 0; ; ) {
    const game = openPty(process.execPath, args);
    const screen = await game.sees(/(Riddle \d of 5|You solved)[\s\S]*F1/);
    const [finished, moves] = [resultsIn(saves).length, movesOn(screen)];
    const resumedAt = MOVES_IN_A_GAME * finished + (moves % MOVES_IN_A_GAME);
    tally.movesLost += Math.max(0, shown - resumedAt);
    shown = resumedAt;
    if (moves === MOVES_IN_A_GAME || tally.kills === kills) {
      await game.kill('SIGTERM');
      if (tally.kills === kills) break;
      continue;
    }
    await moveAndKill(
      game,
      saves,
      1 + Math.floor(random() * CHANGES_PER_SAVE * (moves === MOVES_IN_A_GAME - 1 ? 3 : 1)),
    );
    tally.kills++;
    shown = MOVES_IN_A_GAME * finished + (movesOn(game.screen()) || moves);
    if (game.screen().includes(SUMMARY) && resultsIn(saves).length === finished) tally.resultsLost++;
    if (readdirSync(saves).some((name) => name.endsWith('.lock'))) tally.holdingLock++;
    tally.filesDamaged += textsOf(saves, /\.(json|bak)$/).filter((text) => !isJson(text)).length;
  }
  const results = resultsIn(saves);
  tally.movesLost += results.reduce(
    (missing, { details }) => missing + 5 - details.riddles.filter(({ solved }) => solved).length,
    0,
  );
  tally.filesDamaged += textsOf(saves, /\.damaged-/).length;
  return { ...tally, results: results.length };
}
