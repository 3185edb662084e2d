import { InputError } from '../../common/errors.ts';
import { groupedBy } from '../../common/lists.ts';
import { type Random, seededRandom } from '../../common/random.ts';
import { dealing, type Library } from '../../core/library.ts';
import { progressOf } from '../../core/profile.ts';
import { type Context, type Step, step } from '../../core/screen.ts';
import type { Kind, Mode } from './choices.ts';
import { openPack, type Pack, packSummary, readyToPlay } from './packs/pack.ts';
import { type Progress, progressSchema } from './progress.ts';
import { builtInRiddles, GRADES, type Grade, type Riddle, riddleId } from './riddle.ts';
import { newGame, newRound, RIDDLES_IN_A_GAME, type Round, type Setup, type SoloGame } from './rules.ts';

/** The most riddles in a game of a whole pack. A game is saved whole after every guess, so this keeps that quick. */
const LONGEST_GAME = 500;

/** How many riddles to choose a game from. Looking at all of a huge pack would delay the start. */
const CANDIDATES = 1000;

export interface RiddleFilter {
  grade?: Grade | undefined;
  kind?: Kind | undefined;
  /** Only riddles that the player has met and never solved. */
  unsolved?: boolean | undefined;
}

type Met = Pick<Progress, 'met'>;

export function filterRiddles(
  riddles: readonly Riddle[],
  { grade, kind, unsolved }: RiddleFilter,
  { met }: Met,
): Riddle[] {
  return riddles.filter(
    (riddle) =>
      (!grade || riddle.grade === grade) &&
      (!kind || riddle.kind === kind) &&
      (!unsolved || met[riddleId(riddle)]?.[1] === false),
  );
}

/** The riddles that are next due, soonest first: by how often they were played, and then the unsolved first. */
function queue(shuffled: readonly Riddle[], { met }: Met): { riddle: Riddle; priority: number }[] {
  const byId = new Map<string, { riddle: Riddle; priority: number }>();
  let unmet = 0;
  for (const riddle of shuffled) {
    const id = riddleId(riddle);
    const [times, solved] = met[id] ?? [0, false];
    if (times === 0 && !byId.has(id)) unmet++;
    byId.set(id, { riddle, priority: times * 2 + Number(solved) });
    if (unmet === CANDIDATES) break;
  }
  return [...byId.values()].sort((one, other) => one.priority - other.priority).slice(0, CANDIDATES);
}

/**
 * No riddle comes twice until all have been dealt; then the unsolved ones return first. Within that rule a game
 * has no formula twice, has each grade and several kinds, and runs from easy to hard.
 */
export function deal(riddles: readonly Riddle[], progress: Met, count: number, random: Random): Riddle[] {
  const waiting = queue(random.shuffle(riddles), progress);
  const dealt: Riddle[] = [];
  while (dealt.length < count && waiting.length > 0) {
    const due = waiting.filter(({ priority }) => priority === waiting[0]?.priority);
    const grade = GRADES[dealt.length];
    // The first three differ in grade and kind. The rest are in proportion to what is left, so none runs out early.
    const ofKind = new Map<Kind | undefined, number>();
    for (const { kind } of dealt) ofKind.set(kind, (ofKind.get(kind) ?? 0) + 1);
    const ofFormula = groupedBy(due, ({ riddle }) => riddle.formula);
    const gamesLeft = Math.floor(due.length / count);
    const misfits = due.map(({ riddle }) => {
      const { formula } = riddle;
      if (formula && dealt.some((other) => other.formula === formula)) return Number.POSITIVE_INFINITY;
      // Unless a formula this common is dealt now, a later game must have it twice.
      if (formula && (ofFormula.get(formula)?.length ?? 0) >= Math.max(2, gamesLeft)) return -1;
      const sameKind = ofKind.get(riddle.kind) ?? 0;
      return grade ? 3 * Math.abs((riddle.grade ?? 2) - grade) + sameKind : Number(sameKind > 1);
    });
    const best = due[misfits.indexOf(Math.min(...misfits))] as (typeof due)[number];
    waiting.splice(waiting.indexOf(best), 1);
    dealt.push(best.riddle);
  }
  return dealt.sort((one, other) => (one.grade ?? 2) - (other.grade ?? 2));
}

/** A whole pack, in order. If it is too long for one game, each game starts where the last one stopped. */
export function dealInOrder(riddles: readonly Riddle[], { met }: Met): Riddle[] {
  const all = [...new Map(riddles.map((riddle) => [riddleId(riddle), riddle]))];
  const times = all.map(([id]) => met[id]?.[0] ?? 0);
  const start = all.length > LONGEST_GAME ? times.indexOf(times.reduce((one, other) => Math.min(one, other))) : 0;
  return all.slice(start, start + LONGEST_GAME).map(([, riddle]) => riddle);
}

export type RiddlesOptions = Partial<Setup>;

/** A riddle that got away needs its tips, which Hard lacks. */
export function replayMode({ mode }: Progress): Mode {
  return mode === 'hard' ? 'recommended' : mode;
}

/** The grade and kind chosen in the lobby apply only where no option says which riddles to deal. */
function setupFrom(options: RiddlesOptions, progress: Progress): Setup {
  const { pack, grade, kind, unsolved, all } = options;
  const mode = options.mode ?? (unsolved ? replayMode(progress) : progress.mode);
  if (pack !== undefined || unsolved || all || grade || kind) return { mode, pack, grade, kind, unsolved, all };
  return {
    mode,
    grade: progress.grade,
    kind: progress.kind,
  };
}

function nothingToDeal({ grade, kind, unsolved }: RiddleFilter, pack: Pack | undefined): InputError {
  const wanted = [grade && `of grade ${grade}`, kind && `of the kind "${kind}"`].filter(Boolean).join(' and ');
  const riddle = `no ${unsolved ? 'unsolved ' : ''}riddle${wanted && ` ${wanted}`}`;
  return new InputError(pack ? `${pack.name} has ${riddle}.` : `There is ${riddle}.`);
}

function packNotices(pack: Pack, all: boolean | undefined): string[] {
  return [
    ...(pack.leftOut + pack.doubtful > 0 ? [`${pack.name}: ${packSummary(pack)}. The check command says why.`] : []),
    ...(all && pack.riddles.length > LONGEST_GAME
      ? [`A game holds ${LONGEST_GAME} riddles. The next goes on from there.`]
      : []),
  ];
}

/** Deals from the built-in riddles or a pack. The effects are notices about the pack. */
export function dealGame(options: RiddlesOptions, random: Random, { profile, library }: Context): Step<SoloGame> {
  const progress = progressOf(profile, 'riddles', progressSchema);
  const setup = setupFrom(options, progress);
  if (setup.pack === undefined) return dealFrom(library, setup, progress, random);
  return dealFromPack(library, setup, { met: progress.met }, random.seed);
}

const dealFromPack = dealing('riddles-game', (library, setup: Setup, progress: Met, seed: string) =>
  dealFrom(library, setup, progress, seededRandom(seed)),
);

function dealFrom(library: Library, setup: Setup, progress: Met, random: Random): Step<SoloGame> {
  const pack = setup.pack === undefined ? undefined : openPack(library, setup.pack);
  const stock = filterRiddles(pack?.riddles ?? builtInRiddles(library), setup, progress);
  if (stock.length === 0) throw nothingToDeal(setup, pack);
  const dealt = setup.all ? dealInOrder(stock, progress) : deal(stock, progress, RIDDLES_IN_A_GAME, random);
  if (!pack)
    return step(
      newGame(
        dealt.map((riddle) => newRound(riddle)),
        setup,
      ),
    );
  const rounds = dealt.map((riddle) => newRound(readyToPlay(riddle, random), riddleId(riddle)));
  const game = { ...newGame(rounds, setup), source: { name: pack.name, id: pack.id } };
  return step(game, ...packNotices(pack, setup.all).map((text) => ({ type: 'notice' as const, text })));
}

/** The next riddle for a player who stays aboard. Nothing once the game has had every one of grade 3. */
export function dealExtra({ rounds }: SoloGame, { profile, library }: Context): Round | undefined {
  const ids = rounds.map(({ id }) => id);
  const stock = builtInRiddles(library).filter((riddle) => riddle.grade === 3 && !ids.includes(riddleId(riddle)));
  const fresh = stock.filter(({ formula }) => !formula || rounds.every(({ riddle }) => riddle.formula !== formula));
  const progress = progressOf(profile, 'riddles', progressSchema);
  const [riddle] = deal(fresh.length > 0 ? fresh : stock, progress, 1, seededRandom(ids.join()));
  return riddle && { ...newRound(riddle), extra: true };
}
