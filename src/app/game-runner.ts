import { InputError, NotReady } from '../common/errors.ts';
import { dealingRandom, seededRandom } from '../common/random.ts';
import type { Game, GameEntry } from '../core/game.ts';
import type { Profile, Suspended } from '../core/profile.ts';
import type { Outcome, Result } from '../core/result.ts';
import type { Context, Effect, Scene, Step } from '../core/screen.ts';
import { menuScene, withoutBrackets } from '../ui/menu.ts';
import type { CurrentPlayer } from './current-player.ts';
import {
  fingerprintOf,
  type PendingSaves,
  type Play,
  type SaveReason,
  withGameFinished,
  withGameSaved,
} from './saving.ts';
import { withLastPlayed } from './station/menu.ts';
import type { Waiting } from './waiting.ts';

interface Opening {
  scene: Scene;
  /** Absent when the scene is a question instead of the game. */
  play?: Play;
  notice?: string;
}

interface GameRunnerOptions {
  games: readonly GameEntry[];
  seed: string | undefined;
  saves: PendingSaves;
  waiting: Waiting;
  newId(): string;
  context(): Context;
}

const unchanged = (profile: Profile): Profile => profile;

/** Starts, suspends, resumes and records games. */
export class GameRunner {
  private readonly gamesStarted = new Map<string, number>();

  constructor(
    private readonly currentPlayer: CurrentPlayer,
    private readonly options: GameRunnerOptions,
  ) {}

  entry(gameId: string): GameEntry {
    const entry = this.options.games.find(({ id }) => id === gameId);
    if (!entry) throw new Error(`There is no game called ${gameId}.`);
    return entry;
  }

  async open(request: Extract<Effect, { type: 'play' }>): Promise<Opening> {
    const entry = this.entry(request.game);
    const [, game] = await Promise.all([this.currentPlayer.refresh(), entry.load()]);
    const suspended = this.currentPlayer.profile.suspended[entry.id];
    if (!suspended) return this.start(entry, game, request.options);

    const { id, options, snapshot, lastMove } = suspended;
    const seen = new Set([fingerprintOf(snapshot), lastMove]);
    const play: Play = { entry, game, id, seed: options.seed, seen, lastMove, wasStored: true };
    const restored = await this.options.waiting.run(() => this.restore(play, suspended));
    if (!restored) {
      await this.tryStart(entry, game, request.options);
      await this.currentPlayer.store.keepCopy(this.currentPlayer.player.id);
      const notice = 'The suspended game could not be read. A copy is set aside.';
      return { ...(await this.start(entry, game, request.options, seen)), notice };
    }
    const choice =
      request.suspended ??
      game.suspension?.choiceFor?.(restored.state, request.options) ??
      (asksForAnother(entry, request.options, options) ? 'ask' : 'resume');
    const alreadyOver = game.outcomes(restored.state);
    if (choice === 'resume') {
      this.noteLastPlayed(entry, options);
      return {
        scene: { screen: game.play, ...restored },
        play,
        notice: `Resumed where you stopped: ${suspended.label}.`,
      };
    }
    await this.tryStart(entry, game, request.options);
    if (choice === 'ask' && !alreadyOver) return { scene: resumeOrEndScene(entry, suspended, request) };
    await this.record(play, alreadyOver ?? game.suspension?.abandon(restored.state) ?? []);
    return this.start(entry, game, request.options);
  }

  async openAside({ game: gameId, options, next }: Extract<Effect, { type: 'play-aside' }>): Promise<Opening> {
    const entry = this.entry(gameId);
    const [, whole] = await Promise.all([this.currentPlayer.refresh(), entry.load()]);
    const { scene, play } = await this.deal(entry, { ...whole, suspension: undefined }, options);
    return { scene, play: { ...play, next } };
  }

  /** Resolves when the game is on disk, or cannot be. */
  save(play: Play, state: unknown, reason: SaveReason): Promise<void> {
    const { suspension } = play.game;
    if (!suspension) return Promise.resolve();
    const snapshot = suspension.snapshot(state);
    const print = fingerprintOf(snapshot);
    play.seen.add(print);
    if (reason !== 'leave' || !play.lastMove) play.lastMove = print;
    const saved: Suspended = {
      id: play.id,
      label: suspension.label(state),
      options: { ...suspension.options(state), seed: play.seed },
      snapshot,
      lastMove: play.lastMove,
    };
    const { currentPlayer } = this;
    const written = currentPlayer.change((profile) => withGameSaved(profile, play, saved, reason));
    return this.options.saves.track(
      written.then(() => {
        play.wasStored ||= currentPlayer.profile.suspended[play.entry.id]?.id === play.id;
      }),
    );
  }

  /**
   * Stores the results before it removes the suspended game, so that a crash between the two loses nothing.
   * Resolves once the player's profile shows them; `written` follows when the disk does.
   */
  async record(
    play: Pick<Play, 'entry' | 'game' | 'id'>,
    outcomes: readonly Outcome[],
  ): Promise<{ written: Promise<void> }> {
    const { store, player, players } = this.currentPlayer;
    const { saves, context } = this.options;
    const finishedAt = new Date(context().now).toISOString();
    const storeFor = async (owner: string, results: Result[], schedule = unchanged): Promise<void> => {
      await Promise.all([
        results.length > 0 && store.addResults(owner, results),
        store.changeProfile(owner, (profile) => withGameFinished(profile, play, results, schedule)),
      ]);
    };
    const own: Result[] = [];
    for (const [index, { companion, ...outcome }] of outcomes.entries()) {
      if (companion && !context().may.includes('manage-players')) continue;
      const id = index === 0 ? play.id : `${play.id}-${index + 1}`;
      const result: Result = { id, game: play.entry.id, finishedAt, ...outcome };
      const owner = companion
        ? (players.find(({ id }) => id === companion.id) ??
          (await saves.track(store.findOrCreatePlayer(companion.name))))
        : player;
      if (owner.id === player.id) own.push(result);
      else await saves.track(storeFor(owner.id, [result]));
    }
    const schedule =
      play.entry.courses &&
      (await (await import('../course/schedule.ts')).scheduling(play.entry, context().library, own));
    return { written: saves.track(storeFor(player.id, own, schedule)) };
  }

  /** Refuses a bad file or flag, or a game that there is no space to save, before the old game is touched. */
  private async tryStart(entry: GameEntry, game: Game, options: object): Promise<void> {
    const { waiting, context } = this.options;
    this.assertSpace(entry, game, (await waiting.run(() => game.start(options, seededRandom(''), context()))).state);
  }

  private assertSpace(entry: GameEntry, { suspension }: Game, state: unknown): void {
    const { store, profile } = this.currentPlayer;
    if (!store.whyNoSpace) return;
    const added = suspension && {
      [entry.id]: { id: '', label: '', options: {}, lastMove: '', snapshot: suspension.snapshot(state) },
    };
    const problem = store.whyNoSpace({ ...profile, suspended: { ...profile.suspended, ...added } });
    if (problem) throw new InputError(problem);
  }

  /** `seen` holds the fingerprints of a suspended game that this one may replace. */
  private async start(entry: GameEntry, game: Game, options: object, seen = new Set<string>()): Promise<Opening> {
    const { scene, play } = await this.deal(entry, game, options, seen);
    // A new game shows no verdict, so its first frame does not wait for the disk.
    void this.save(play, scene.state, 'start');
    this.noteLastPlayed(entry, options);
    return { scene, play };
  }

  private async deal(
    entry: GameEntry,
    game: Game,
    options: object,
    seen = new Set<string>(),
  ): Promise<{ scene: Scene; play: Play }> {
    const { seed, newId, context, waiting } = this.options;
    const count = this.gamesStarted.get(entry.id) ?? 0;
    const id = newId();
    const first = await waiting.run(() => game.start(options, dealingRandom(seed ?? id, entry.id, count), context()));
    this.assertSpace(entry, game, first.state);
    this.gamesStarted.set(entry.id, count + 1);
    return { scene: { screen: game.play, ...first }, play: { entry, game, id, seed, seen, wasStored: false } };
  }

  private noteLastPlayed(entry: GameEntry, options: object): void {
    void this.options.saves.track(this.currentPlayer.change((profile) => withLastPlayed(profile, entry, options)));
  }

  private restore(play: Play, { snapshot }: Suspended): Step<unknown> | undefined {
    try {
      return play.game.suspension?.restore(snapshot, this.options.context());
    } catch (error) {
      if (error instanceof NotReady) throw error;
      return undefined;
    }
  }
}

/**
 * Whether a request is for another game than the suspended one. A flag that it leaves out matches anything, except
 * that other flags without a file do not ask for a game from a file: lesson 3 is not a pack's lesson 3.
 */
function asksForAnother({ flags }: GameEntry, asked: object, inForce: Record<string, unknown>): boolean {
  const given = new Map(Object.entries(asked).filter(([, value]) => value !== undefined));
  if ([...given].some(([name, value]) => JSON.stringify(value) !== JSON.stringify(inForce[name]))) return true;
  const leavesOutFile = Object.entries(flags).some(([name, flag]) => {
    const file = inForce[name];
    return flag.type === 'file' && typeof file === 'string' && !flag.names?.includes(file) && !given.has(name);
  });
  return leavesOutFile && [...given.keys()].some((name) => name in flags);
}

function resumeOrEndScene(entry: GameEntry, suspended: Suspended, request: Extract<Effect, { type: 'play' }>): Scene {
  return menuScene(() => ({
    title: 'Points ahead',
    intro: `You have a suspended game of ${withoutBrackets(entry.menuLabel)} (${suspended.label}), and this is a different one. Which line shall we take?`,
    label: 'Resume or start anew?',
    items: [
      {
        label: '[R]esume the suspended game',
        about: 'Carry on where you stopped.',
        effects: [{ ...request, suspended: 'resume' }],
      },
      {
        label: '[E]nd it and start the new one',
        about: 'The old game ends as it stands.',
        effects: [{ ...request, suspended: 'end' }],
      },
    ],
    help: ['Each game has room for one suspended journey. Ending it counts what you had earned so far.'],
  }));
}
