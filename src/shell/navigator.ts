import type { Effect } from '../core/effects.ts';
import { InputError } from '../core/errors.ts';
import type { GameEntry } from '../core/game.ts';
import type { Library } from '../core/library.ts';
import type { Size } from '../core/pane.ts';
import { withProgress } from '../core/profile.ts';
import { oldestFirst, type Result } from '../core/result.ts';
import type { Context, Scene, ScreenEvent, Step } from '../core/screen.ts';
import type { ServiceHandler } from '../core/service.ts';
import type { CurrentPlayer } from './current-player.ts';
import { GameRunner } from './game-runner.ts';
import { type PageLoader, SHELL_PAGES } from './pages/index.ts';
import { type Layer, layerOf } from './stack.ts';
import { stationScene } from './station/station.ts';

export interface NavigatorOptions {
  games: readonly GameEntry[];
  currentPlayer: CurrentPlayer;
  library: Library;
  /** By service name; each is loaded at its first request. */
  services: Readonly<Record<string, () => Promise<ServiceHandler<never, unknown>>>>;
  /** Pages from outside the shell, such as online play. */
  pages: Readonly<Record<string, PageLoader>>;
  seed: string | undefined;
  newId(): string;
  size(): Size;
  now(): number;
  /** Queues work behind the event that is being handled. */
  later(task: () => Promise<void>): void;
}

/** The stack of open screens, and the one place where their effects are carried out. */
export class Navigator {
  readonly layers: Layer[] = [];
  notices: string[] = [];
  farewell: string | undefined;
  quitting = false;
  private readonly runner: GameRunner;

  constructor(private readonly options: NavigatorOptions) {
    this.runner = new GameRunner(options.currentPlayer, { ...options, context: () => this.context() });
  }

  get top(): Layer {
    return this.layers.at(-1) as Layer;
  }

  context(): Context {
    const { currentPlayer, library, size, now } = this.options;
    const { player, profile, settings, players } = currentPlayer;
    return { size: size(), player, profile, settings, players, now: now(), library };
  }

  async begin(opening: readonly Effect[]): Promise<void> {
    await this.push(stationScene(this.options.games, this.context(), opening.length === 0));
    for (const effect of opening) await this.perform(effect, this.top);
  }

  async deliver(layer: Layer, event: ScreenEvent): Promise<void> {
    const next = this.layers.includes(layer) && layer.screen.update?.(layer.state, event, this.context());
    if (next) await this.apply(layer, next);
  }

  async apply(layer: Layer, { state, effects = [] }: Step<unknown>): Promise<void> {
    layer.state = state;
    try {
      for (const effect of effects) await this.perform(effect, layer);
    } catch (error) {
      if (!(error instanceof InputError) || this.quitting) throw error;
      this.notices.push(error.message);
    }
    await this.finishIfOver(layer);
  }

  saveAll(): void {
    for (const { play, state } of this.layers) if (play) this.runner.save(play, state);
  }

  closeAll(): void {
    for (const layer of this.layers.toReversed()) this.close(layer);
    this.options.currentPlayer.store.flush();
  }

  private async perform(effect: Effect, layer: Layer): Promise<void> {
    const { currentPlayer } = this.options;
    switch (effect.type) {
      case 'open':
        return this.openPage(effect, layer);
      case 'visit': {
        const { pages } = await this.runner.entry(effect.game).load();
        const { store, player } = currentPlayer;
        const results = (): Result[] =>
          store
            .results(player.id)
            .filter(({ game }) => game === effect.game)
            .sort(oldestFirst);
        return this.push((pages[effect.page] ?? pages.lobby)(this.context(), results));
      }
      case 'play': {
        const { scene, play, notice } = await this.runner.open(effect);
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
        return layer.play && this.runner.save(layer.play, layer.state);
      case 'remember':
        return currentPlayer.change((profile) => withProgress(profile, effect.game, effect.progress));
      case 'record': {
        const entry = this.runner.entry(effect.game);
        return this.runner.record({ entry, game: await entry.load(), id: effect.id }, [effect.outcome]);
      }
      case 'configure':
        return currentPlayer.configure(effect.settings);
      case 'switch-player':
        return currentPlayer.switchTo(effect.name);
      case 'rename':
        return this.notify(currentPlayer.rename(effect.player, effect.name));
      case 'delete':
        return this.notify(currentPlayer.delete(effect.player));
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

  private notify(text: string | undefined): void {
    if (text && !this.notices.includes(text)) this.notices.push(text);
  }

  private async openPage(request: Extract<Effect, { type: 'open' }>, from: Layer): Promise<void> {
    const { games, currentPlayer, pages } = this.options;
    const load = pages[request.page] ?? SHELL_PAGES[request.page];
    if (!load) throw new Error(`There is no page called ${request.page}.`);
    const page = await load();
    currentPlayer.refresh();
    await this.push(await page({ request, from, games, store: currentPlayer.store, context: this.context() }));
  }

  private async ask({ service, id, request }: Extract<Effect, { type: 'ask' }>, layer: Layer): Promise<void> {
    const load = this.options.services[service];
    if (!load) throw new Error(`There is no service called ${service}.`);
    const handler = await load();
    if (!this.layers.includes(layer)) return;
    const controller = layer.requests.get(service) ?? new AbortController();
    layer.requests.set(service, controller);
    const { signal } = controller;
    const reply = (value: unknown): void =>
      this.options.later(async () => {
        if (!signal.aborted) await this.deliver(layer, { type: 'reply', service, id, reply: value });
      });
    // Not awaited: the screen goes on while the service works.
    void handler(request as never, reply, signal);
  }

  private async push(scene: Scene, role?: Parameters<typeof layerOf>[1], at = this.layers.length): Promise<void> {
    const layer = layerOf(scene, role);
    this.layers.splice(at, 0, layer);
    await this.apply(layer, scene);
  }

  private close(layer: Layer): void {
    if (!this.layers.includes(layer)) return;
    this.layers.splice(this.layers.indexOf(layer), 1);
    for (const controller of layer.requests.values()) controller.abort();
    if (layer.play) this.runner.save(layer.play, layer.state);
  }

  private async finishIfOver(layer: Layer): Promise<void> {
    const { play, state } = layer;
    const at = this.layers.indexOf(layer);
    const outcomes = at >= 0 && play?.game.outcomes(state);
    if (!play || !outcomes) return;
    // Closing saves the finished game, so that a crash before its result is stored only delays that result.
    this.close(layer);
    this.runner.record(play, outcomes);
    await this.push(play.game.summary(state, this.context()), { replacedByNextGame: true }, at);
  }
}
