import { InputError } from '../common/errors.ts';
import type { Homework } from '../core/course.ts';
import type { GameEntry } from '../core/game.ts';
import type { Library } from '../core/library.ts';
import type { Clock, PageLoader } from '../core/ports.ts';
import { withProgress } from '../core/profile.ts';
import { oldestFirst, type Result } from '../core/result.ts';
import type { Context, Effect, Permission, Scene, Screen, ScreenEvent, ServiceHandler, Step } from '../core/screen.ts';
import { withEffort, withMissing } from '../course/records.ts';
import type { Line } from '../ui/line.ts';
import type { Size } from '../ui/pane.ts';
import { summaryScene } from '../ui/summary.ts';
import type { CurrentPlayer } from './current-player.ts';
import { GameRunner } from './game-runner.ts';
import { conflictOf, finishedElsewhereScene, type PendingSaves, type Play } from './saving.ts';
import type { Rewards } from './scores/rewards.ts';
import { stationScene } from './station/screen.ts';
import type { Waiting } from './waiting.ts';

/** All that is needed to draw a screen. */
type Shown = Pick<Scene, 'screen' | 'state'>;

/** An open screen. */
export interface Layer {
  screen: Screen<unknown>;
  state: unknown;
  /** The earlier view, which stays on screen until the latest move is on disk. */
  held?: Shown;
  /** Set while it is a game in progress. */
  play?: Play;
  /** A game, its summary or the question before it: the next game takes its place. */
  replacedByNextGame: boolean;
  /** The steady time of its last tick; absent while it is paused. */
  tickedUntil?: number;
  /** What it has asked of each service. */
  requests: Map<string, AbortController>;
}

function layerOf({ screen, state }: Scene, role: Partial<Pick<Layer, 'play' | 'replacedByNextGame'>> = {}): Layer {
  return { screen, state, replacedByNextGame: false, requests: new Map(), ...role };
}

export interface NavigatorOptions {
  games: readonly GameEntry[];
  currentPlayer: CurrentPlayer;
  library: Library;
  may: readonly Permission[];
  /** By service name; each is loaded at its first request. */
  services: Readonly<Record<string, () => Promise<ServiceHandler<never, unknown>>>>;
  /** By name. The app adds its own pages to those that it is given, such as online play. */
  pages: Readonly<Record<string, PageLoader>>;
  /** Names a player's own file so that it can be read again from any folder. */
  fullPath?(path: string): string;
  /** What a server has set. It gives the same list until that changes. */
  homework?(): readonly Homework[];
  /** Works out elsewhere what a game has earned, once its result is on disk. */
  rewards?(game: string, id: string, context: Context, signal: AbortSignal): Promise<Rewards>;
  seed: string | undefined;
  newId(): string;
  size(): Size;
  clock: Clock;
  saves: PendingSaves;
  waiting: Waiting;
  /** Queues work behind the event that is being handled. */
  later(task: () => Promise<void>): void;
}

/** A finished game is safe in the profile, so its summary waits only this long for the results file, and for its rewards. */
const SUMMARY_WAIT_MS = 1500;

/** The stack of open screens, and the one place where their effects are carried out. */
export class Navigator {
  readonly layers: Layer[] = [];
  notices: string[] = [];
  farewell: string | undefined;
  quitting = false;
  /** The id of the latest request to a quick service, until its reply comes. */
  awaitedReply: number | undefined;
  private readonly runner: GameRunner;

  constructor(private readonly options: NavigatorOptions) {
    this.runner = new GameRunner(options.currentPlayer, { ...options, context: () => this.context() });
  }

  get top(): Layer {
    return this.layers.at(-1) as Layer;
  }

  context(): Context {
    const { currentPlayer, library, may, size, clock } = this.options;
    const { player, profile, settings, players } = currentPlayer;
    return { size: size(), player, profile, settings, players, now: clock.now(), library, may };
  }

  async begin(opening: readonly Effect[]): Promise<void> {
    await this.push(stationScene(this.options, this.context(), opening.length === 0));
    for (const effect of opening) await this.perform(effect, this.top);
  }

  async deliver(layer: Layer, event: ScreenEvent): Promise<void> {
    if (this.layers.includes(layer))
      await this.act(layer, () => layer.screen.update?.(layer.state, event, this.context()));
  }

  /** Applies the step that a screen makes of a key or an event. */
  async act(layer: Layer, make: () => Step<unknown> | undefined): Promise<void> {
    const next = await this.options.waiting.run(make).catch((error) => this.tell(error));
    if (next) await this.apply(layer, next);
  }

  /** `before` is what stays on show until a move in this step is on disk. */
  async apply(layer: Layer, { state, effects = [] }: Step<unknown>, before: Shown = { ...layer }): Promise<void> {
    layer.state = state;
    try {
      for (const effect of effects) await this.perform(effect, layer, before);
    } catch (error) {
      this.tell(error);
    }
    await this.finishIfOver(layer, before);
  }

  async saveAll(): Promise<void> {
    for (const { play, state } of this.layers) if (play) void this.runner.save(play, state, 'leave');
    await this.options.saves.settled();
  }

  async closeAll(): Promise<void> {
    for (const layer of this.layers.toReversed()) this.close(layer);
    await this.options.saves.track(this.options.currentPlayer.store.flush());
  }

  private async perform(effect: Effect, layer: Layer, before: Shown = layer): Promise<void> {
    const { currentPlayer, saves, waiting } = this.options;
    switch (effect.type) {
      case 'open':
        return this.openPage(effect, layer);
      case 'visit': {
        const { pages } = await this.runner.entry(effect.game).load();
        const { store, player } = currentPlayer;
        const results = async (): Promise<Result[]> =>
          (await store.results(player.id)).filter(({ game }) => game === effect.game).sort(oldestFirst);
        const page = pages[effect.page] ?? pages.lobby;
        return this.push(await waiting.run(() => page(this.context(), results, effect.options)));
      }
      case 'play':
      case 'play-aside': {
        const { runner } = this;
        const { scene, play, notice } = await (effect.type === 'play' ? runner.open(effect) : runner.openAside(effect));
        if (this.top.replacedByNextGame) this.close(this.top);
        this.notify(notice);
        return this.push(scene, { play, replacedByNextGame: true });
      }
      case 'back':
        if (layer !== this.layers[0]) this.close(layer);
        return currentPlayer.refresh();
      case 'quit':
        this.quitting = true;
        if (effect.failure) throw new (effect.failure.wrongUsage ? InputError : Error)(effect.failure.message);
        return;
      case 'save':
        return layer.play && this.hold(layer, before, this.runner.save(layer.play, layer.state, 'move'));
      case 'remember':
        return void saves.track(currentPlayer.change((profile) => withProgress(profile, effect.game, effect.progress)));
      case 'attempt':
      case 'hint':
        return this.hold(layer, before, this.count(effect));
      case 'missing':
        return void saves.track(currentPlayer.change((profile) => withMissing(profile, effect.items)));
      case 'record': {
        const entry = this.runner.entry(effect.game);
        const { written } = await this.runner.record({ entry, game: await entry.load(), id: effect.id }, [
          effect.outcome,
        ]);
        this.hold(layer, before, written);
        void this.rewardsFor(entry, effect.id, written).then(({ notice }) =>
          this.options.later(async () => this.notify(notice)),
        );
        return void saves.track(written.then(() => this.options.later(async () => this.leaveRoomIfFull())));
      }
      case 'configure':
        return void saves.track(currentPlayer.configure(effect.settings));
      case 'switch-player':
        return saves.track(currentPlayer.switchTo(effect.name));
      case 'rename':
        return this.notify(await saves.track(currentPlayer.rename(effect.player, effect.name)));
      case 'delete':
        return this.notify(await saves.track(currentPlayer.delete(effect.player)));
      case 'notice':
        return this.notify(effect.text);
      case 'farewell':
        this.farewell = effect.text;
        return;
      case 'ask':
        return this.ask(effect, layer);
      case 'cancel':
        layer.requests.get(effect.service)?.abort();
        layer.requests.delete(effect.service);
        return;
    }
  }

  private count(effect: Extract<Effect, { type: 'attempt' | 'hint' }>): Promise<void> {
    const { currentPlayer, clock, fullPath } = this.options;
    const { pack } = effect.on;
    const name = pack?.file && fullPath ? { ...effect.on, pack: { ...pack, file: fullPath(pack.file) } } : effect.on;
    const noted = {
      player: currentPlayer.player.id,
      at: new Date(clock.now()).toISOString(),
      attempt: effect.type === 'attempt' ? effect.text : undefined,
    };
    return currentPlayer.change((profile) => withEffort(profile, name, noted));
  }

  private tell(error: unknown): undefined {
    if (!(error instanceof InputError) || this.quitting) throw error;
    this.notify(error.message);
  }

  private notify(text: string | undefined): void {
    if (text && !this.notices.includes(text)) this.notices.push(text);
  }

  private async openPage(request: Extract<Effect, { type: 'open' }>, from: Layer): Promise<void> {
    const { games, currentPlayer, pages, waiting } = this.options;
    const load = pages[request.page];
    if (!load) throw new InputError(`There is no ${request.page} page here.`);
    const page = await load();
    await currentPlayer.refresh();
    const problem = request.page === 'online' && this.whyNoSpace();
    if (problem) throw new InputError(problem);
    const { store } = currentPlayer;
    await this.push(await waiting.run(() => page({ request, from, games, store, context: this.context() })));
  }

  /** A room starts its games itself, so a player whose saves are full is kept out of rooms. */
  private whyNoSpace(): string | undefined {
    const { store, profile } = this.options.currentPlayer;
    return store.whyNoSpace?.(profile);
  }

  private leaveRoomIfFull(): void {
    const problem = this.whyNoSpace();
    if (!problem) return;
    for (const layer of this.layers.slice(1).toReversed()) this.close(layer);
    this.notify(problem);
  }

  private async ask(
    { service, id, request, isQuick = false }: Extract<Effect, { type: 'ask' }>,
    layer: Layer,
  ): Promise<void> {
    const load = this.options.services[service];
    if (!load) throw new InputError(`That is not on offer here: it needs the service "${service}".`);
    const handler = await load();
    if (!this.layers.includes(layer)) return;
    const controller = layer.requests.get(service) ?? new AbortController();
    layer.requests.set(service, controller);
    const { signal } = controller;
    if (isQuick) this.awaitedReply = id;
    const reply = (value: unknown): void =>
      this.options.later(async () => {
        if (isQuick && this.awaitedReply === id) this.awaitedReply = undefined;
        if (!signal.aborted) await this.deliver(layer, { type: 'reply', service, id, reply: value });
      });
    // Not awaited: the screen goes on while the service works.
    Promise.resolve(handler(request as never, reply, signal)).catch((error) =>
      this.options.later(() => Promise.reject(error)),
    );
  }

  private async push(scene: Scene, role?: Parameters<typeof layerOf>[1], at = this.layers.length): Promise<void> {
    const layer = layerOf(scene, role);
    this.layers.splice(at, 0, layer);
    await this.apply(layer, scene);
  }

  private close(layer: Layer): void {
    if (this.layers.includes(layer) && layer.play) void this.runner.save(layer.play, layer.state, 'leave');
    this.remove(layer);
  }

  /** Returns where it was. */
  private remove(layer: Layer): number {
    const at = this.layers.indexOf(layer);
    if (at >= 0) this.layers.splice(at, 1);
    for (const controller of layer.requests.values()) controller.abort();
    return at;
  }

  /** Keeps a verdict off the screen until its move is written. The layer takes keys meanwhile. */
  private hold(layer: Layer, before: Shown, written: Promise<unknown>): void {
    const { screen, state } = layer.held ?? before;
    const held = { screen, state };
    layer.held = held;
    const release = async (): Promise<void> => {
      if (layer.held === held) layer.held = undefined;
      await this.replaceIfInConflict(layer);
    };
    void this.options.saves.track(written.then(() => this.options.later(release)));
  }

  /** Follows another terminal that has finished this game or played on in it. */
  private async replaceIfInConflict(layer: Layer): Promise<void> {
    const { play } = layer;
    if (!play?.game.suspension || !this.layers.includes(layer)) return;
    const conflict = conflictOf(this.options.currentPlayer.profile, play);
    if (!conflict) return;
    const request = { type: 'play', game: play.entry.id, options: {}, suspended: 'resume' } as const;
    const next =
      conflict === 'finished' ? { scene: finishedElsewhereScene(play.entry) } : await this.runner.open(request);
    if (conflict === 'played-on')
      this.notify('Another terminal has played on in this game. This is where it stands now.');
    await this.push(next.scene, { play: next.play, replacedByNextGame: true }, this.remove(layer));
  }

  private async finishIfOver(layer: Layer, before: Shown): Promise<void> {
    const { play, state } = layer;
    const outcomes = this.layers.includes(layer) && play?.game.outcomes(state);
    if (!play || !outcomes) return;
    layer.held ??= before;
    // With the finished game saved, a crash before its result is stored only delays that result.
    await this.runner.save(play, state, 'move');
    await this.replaceIfInConflict(layer);
    if (!this.layers.includes(layer)) return;
    const { written } = await this.runner.record(play, outcomes);
    let rewardLines: Line[] = [];
    const rewarded = this.rewardsFor(play.entry, play.id, written).then(({ lines }) => {
      rewardLines = lines;
      this.options.later(async () => {});
    });
    const scene = summaryScene((context) => {
      const told = play.game.summary(state, context);
      return { ...told, headline: [...told.headline, ...rewardLines], next: play.next ?? told.next };
    }, this.context());
    const stored = play.game.suspension ? this.atMost(SUMMARY_WAIT_MS, written) : written;
    const summary = layerOf(scene, { replacedByNextGame: true });
    this.layers.splice(this.remove(layer), 0, summary);
    this.hold(summary, layer.held, Promise.all([stored, this.atMost(SUMMARY_WAIT_MS, rewarded)]));
    await this.apply(summary, scene);
  }

  /** What a game has earned, whose result is in the store. */
  private rewardsFor(entry: GameEntry, id: string, written: Promise<void>): Promise<Rewards> {
    const { saves, currentPlayer, rewards, waiting } = this.options;
    if (rewards) return written.then(() => rewards(entry.id, id, this.context(), waiting.signal));
    return saves.track(
      import('./scores/rewards.ts').then(({ rewardsFor }) =>
        rewardsFor(entry, id, currentPlayer.store, this.context()),
      ),
    );
  }

  private atMost(ms: number, wait: Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const cancelTimer = this.options.clock.after(ms, resolve);
      wait.finally(cancelTimer).then(resolve, reject);
    });
  }
}
