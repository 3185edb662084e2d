import type { Effect } from '../core/effects.ts';
import type { Game, GameEntry } from '../core/game.ts';
import { afterLearning } from '../core/learning.ts';
import type { Profile, Suspended } from '../core/profile.ts';
import { dealingRandom, seededRandom } from '../core/random.ts';
import type { Outcome, Result } from '../core/result.ts';
import type { Context, Scene, Step } from '../core/screen.ts';
import type { CurrentPlayer } from './current-player.ts';
import { resumeOrEndScene } from './resume-or-end.ts';

/** A game in progress. */
export interface Play {
  entry: GameEntry;
  game: Game;
  id: string;
  seed: unknown;
}

export interface Opening {
  scene: Scene;
  /** Absent when the scene is a question instead of the game. */
  play?: Play;
  notice?: string;
}

export interface GameRunnerOptions {
  games: readonly GameEntry[];
  seed: string | undefined;
  newId(): string;
  context(): Context;
}

const FINISHED_KEPT = 20;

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
    const game = await entry.load();
    this.currentPlayer.refresh();
    const suspended = this.currentPlayer.profile.suspended[entry.id];
    if (!suspended) return this.start(entry, game, request.options);

    const play: Play = { entry, game, id: suspended.id, seed: suspended.options.seed };
    const restored = this.restore(play, suspended);
    if (!restored) {
      const notice = 'The suspended game could not be read. A copy is set aside.';
      return { ...this.start(entry, game, request.options), notice };
    }
    const choice = request.suspended ?? (differs(request.options, suspended.options) ? 'ask' : 'resume');
    const alreadyOver = game.outcomes(restored.state);
    if (choice === 'resume') {
      return {
        scene: { screen: game.play, ...restored },
        play,
        notice: `Resumed where you stopped: ${suspended.label}.`,
      };
    }
    // A trial start, so that a bad file or flag is refused before the old game is touched.
    game.start(request.options, seededRandom(''), this.options.context());
    if (choice === 'ask' && !alreadyOver) return { scene: resumeOrEndScene(entry, suspended, request) };
    this.record(play, alreadyOver ?? game.suspension?.abandon(restored.state) ?? []);
    return this.start(entry, game, request.options);
  }

  save({ entry, game, id, seed }: Play, state: unknown): void {
    if (!game.suspension) return;
    const { label, options, snapshot } = game.suspension;
    const suspended: Suspended = {
      id,
      label: label(state),
      options: { ...options(state), seed },
      snapshot: snapshot(state),
    };
    this.currentPlayer.change((profile) =>
      profile.finished.includes(id)
        ? profile
        : { ...profile, suspended: { ...profile.suspended, [entry.id]: suspended } },
    );
  }

  /** Stores the results before it removes the suspended game, so that a crash between the two loses nothing. */
  record({ entry, game, id }: Omit<Play, 'seed'>, outcomes: readonly Outcome[]): void {
    const { store, player } = this.currentPlayer;
    const finishedAt = new Date(this.options.context().now).toISOString();
    let own: Result[] = [];
    for (const [index, { guest, ...outcome }] of outcomes.entries()) {
      const result: Result = { id: index === 0 ? id : `${id}-${index + 1}`, game: entry.id, finishedAt, ...outcome };
      const owner = guest
        ? (store.players().find(({ id }) => id === guest.id) ?? store.findOrCreatePlayer(guest.name))
        : player;
      store.addResults(owner.id, [result]);
      if (owner.id === player.id) own = [...own, result];
      else store.changeProfile(owner.id, (profile) => withGameFinished(profile, { entry, game, id }, [result]));
    }
    this.currentPlayer.change((profile) => withGameFinished(profile, { entry, game, id }, own));
  }

  private start(entry: GameEntry, game: Game, options: object): Opening {
    const { seed, newId, context } = this.options;
    const count = this.gamesStarted.get(entry.id) ?? 0;
    const id = newId();
    const first = game.start(options, dealingRandom(seed ?? id, entry.id, count), context());
    this.gamesStarted.set(entry.id, count + 1);
    const play: Play = { entry, game, id, seed };
    this.save(play, first.state);
    return { scene: { screen: game.play, ...first }, play };
  }

  private restore(play: Play, { snapshot }: Suspended): Step<unknown> | undefined {
    try {
      return play.game.suspension?.restore(snapshot, this.options.context());
    } catch {
      this.currentPlayer.store.keepCopy(this.currentPlayer.player.id);
      return undefined;
    }
  }
}

function differs(asked: object, inForce: Record<string, unknown>): boolean {
  return Object.entries(asked).some(
    ([flag, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(inForce[flag]),
  );
}

function withGameFinished(
  profile: Profile,
  { entry, game, id }: Omit<Play, 'seed'>,
  results: readonly Result[],
): Profile {
  const suspended = Object.fromEntries(Object.entries(profile.suspended).filter(([, game]) => game.id !== id));
  if (profile.finished.includes(id)) return { ...profile, suspended };
  const finished = [...profile.finished, id].slice(-FINISHED_KEPT);
  return afterLearning({ ...profile, suspended, finished }, entry.id, game, results);
}
