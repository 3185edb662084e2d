import type { MouseEvent, PageLoader, Store, Terminal } from '../core/ports.ts';
import type { Binding, Effect, InputEvent } from '../core/screen.ts';
import { bindingsOf, type Painted, targetOf, wheelKeys, withoutTwin } from './input.ts';
import { type Layer, Navigator, type NavigatorOptions } from './navigator.ts';
import { PendingSaves } from './saving.ts';
import { Ticker } from './ticker.ts';
import { type Turns, Waiting } from './waiting.ts';
import { isTooSmall, layoutSize, tooSmallPanes, withHeaderAndFooter } from './window.ts';

interface AppOptions extends Omit<NavigatorOptions, 'size' | 'later' | 'saves' | 'waiting'> {
  terminal: Terminal;
  /** Prints a line on the ordinary screen, once the game has given it back. */
  warn(text: string): void;
  /** Where players share a thread. */
  turns?: Turns;
  /** Whether the terminal has yet to take what was last painted. */
  isBehind?(): boolean;
  /** How long a paint waits for a quick service, so that a key and the reply to it share one. */
  replyWaitMs?: number;
}

/** What runs one player's game: the process, or an SSH connection. */
export interface AppHost extends Pick<AppOptions, 'clock' | 'turns' | 'isBehind' | 'replyWaitMs'> {
  env: NodeJS.ProcessEnv;
  /** Called when the app takes the screen. Returns a function to call when it gives the screen back. */
  watch(app: App): () => void;
  /** These two print on the ordinary screen, once the game has given it back. */
  print(text: string): void;
  warn(text: string): void;
}

/** All that one player's game can reach. These enforce what `may` says. */
export interface Edges
  extends Pick<AppOptions, 'may' | 'library' | 'services' | 'pages' | 'fullPath' | 'homework' | 'rewards'> {
  store: Store;
}

/** Loaded late, so that none of them delays the first frame. */
const PAGES: Readonly<Record<string, PageLoader>> = {
  help: async () => (await import('./pages/help.ts')).helpPage,
  options: async () => (await import('./pages/options.ts')).optionsPage,
  files: async () => (await import('./pages/files.ts')).filesPage,
  credits: async () => (await import('./pages/credits.ts')).creditsPage,
  players: async () => (await import('./pages/players.ts')).playersPage,
  review: async () => (await import('../course/review-screen.ts')).reviewPage,
  scores: async () => (await import('./scores/screen.ts')).scoresPage,
  passport: async () => (await import('./passport/screen.ts')).passportPage,
};

const SELECTING = 'Now drag over it with the mouse to copy it. Press a key when you have.';
const CATCH_UP_MS = 100;

type Task = () => void | Promise<void>;

/** The event loop: takes keys, ticks and replies one at a time, and paints when none is waiting. */
export class App {
  private readonly navigator: Navigator;
  private readonly tasks: Task[] = [];
  private working: Promise<void> | undefined;
  private readonly ticker: Ticker;
  private cancelReplyWait: (() => void) | undefined;
  private ended: { resolve(): void; reject(error: unknown): void } | undefined;
  private readonly saves: PendingSaves;
  private readonly waiting: Waiting;
  private cancelCatchUp: (() => void) | undefined;
  private finished: Promise<unknown> = Promise.resolve();
  /** The terminal has been given back, and only the keys already typed and the last save remain. */
  isStopping = false;
  private stopped = false;
  private painted: Painted | undefined;
  /** The terminal has the mouse until the next key, for selecting text. */
  private isSelecting = false;

  constructor(private readonly options: AppOptions) {
    this.saves = new PendingSaves(options.clock, {
      slow: () => this.reportSlowSave(),
      done: () => this.enqueue(() => {}),
      failed: (error) => this.enqueue(() => Promise.reject(error)),
    });
    this.waiting = new Waiting(options, () => this.paintAside());
    this.navigator = new Navigator({
      ...options,
      pages: { ...PAGES, ...options.pages },
      saves: this.saves,
      waiting: this.waiting,
      size: () => layoutSize(options.terminal.size()),
      later: (task) => this.enqueueTimed(task),
    });
    this.ticker = new Ticker(this.navigator, options.clock);
  }

  /** Resolves with any parting text once the player has quit. A bad opening throws before the screen is touched. */
  run(opening: readonly Effect[]): Promise<string | undefined> {
    const run = this.runUntilQuit(opening).finally(() => {
      this.stopped = true;
      this.ticker.stop();
      this.closeTerminal();
      return this.navigator.closeAll();
    });
    this.finished = run.catch(() => {});
    return run.then(() => this.navigator.farewell);
  }

  /** Gives the terminal back at once. Resolves when the keys already typed have been played, and all is saved. */
  async stop(): Promise<void> {
    this.closeTerminal();
    this.enqueueTimed(() => {
      this.navigator.quitting = true;
    });
    await this.finished;
  }

  /** Shows a notice that comes from outside any screen. */
  announce(text: string): void {
    this.enqueue(() => void this.navigator.notices.push(text));
  }

  /** Resolves once all that has arrived is handled, saved and painted. */
  async idle(): Promise<void> {
    while (this.working || this.saves.isBusy) await (this.working ?? this.saves.settled());
  }

  private async runUntilQuit(opening: readonly Effect[]): Promise<void> {
    await this.navigator.begin(opening);
    if (this.isStopping) return;
    await new Promise<void>((resolve, reject) => {
      this.ended = { resolve, reject };
      this.options.terminal.open({
        input: (event) => this.receive(event),
        resize: () => this.enqueueTimed(() => {}),
      });
      this.enqueue(() => {});
    });
  }

  /** Unless the screen has a use for it, Ctrl-C goes ahead of the queue, so that it works while a task waits for the disk. */
  private receive(event: InputEvent | MouseEvent): void {
    this.options.turns?.hurry();
    if (event.type === 'key' && event.name === 'ctrl-c' && !this.takesInterrupt()) void this.stop();
    else this.enqueueTimed(() => (event.type === 'mouse' ? this.handleMouse(event) : this.handle(event)));
  }

  private takesInterrupt(): boolean {
    if (
      this.isStopping ||
      this.saves.isSlow ||
      this.waiting.isLong ||
      !this.navigator.top ||
      isTooSmall(this.options.terminal.size())
    )
      return false;
    return this.bindingFor('ctrl-c') !== undefined;
  }

  private closeTerminal(): void {
    if (this.isStopping) return;
    this.isStopping = true;
    this.waiting.leave();
    this.cancelCatchUp?.();
    try {
      this.options.terminal.close();
    } catch {
      // After a hang-up there is no terminal left to restore, and the game must still be saved.
    }
    if (this.saves.isSlow) this.reportSlowSave();
  }

  private reportSlowSave(): void {
    if (this.isStopping) this.options.warn('Still saving. Ctrl-C gives up, and may lose the last moves.');
    else this.paintAside();
    this.enqueueTimed(() => {});
  }

  /** Not queued, as the task at the head of the queue may be the one that waits. */
  private paintAside(): void {
    if (this.ended) this.waiting.run(() => this.paint()).catch(this.ended.reject);
  }

  /** The time is read on arrival, so that a slow task ahead in the queue does not distort a keystroke's timing. */
  private enqueueTimed(task: Task): void {
    const arrival = this.options.clock.steady();
    this.enqueue(async () => {
      await this.ticker.deliver(arrival);
      await task();
    });
  }

  private enqueue(task: Task): void {
    this.tasks.push(task);
    if (!this.ended) return;
    // Starting in a microtask lets all the keys of one read share one paint.
    this.working ??= Promise.resolve()
      .then(() => this.work())
      // A player who leaves while waiting for a worker takes the keys that they typed ahead with them.
      .catch((error) => (error === this.waiting.signal.reason ? this.ended?.resolve() : this.ended?.reject(error)));
  }

  private async work(): Promise<void> {
    try {
      while (this.tasks.length > 0 && !this.stopped) {
        await this.options.turns?.take();
        if (!this.navigator.quitting) await this.tasks.shift()?.();
        if (this.navigator.quitting) return this.ended?.resolve();
        this.ticker.setClocks((layer) => this.isVisible(layer));
        if (this.tasks.length > 0) continue;
        if (this.waitsForReply()) continue;
        await this.options.turns?.take();
        // Keys that came during the wait are handled first, and share this paint.
        if (this.tasks.length === 0 && !this.isStopping) await this.paint();
        if (!this.stopped) this.ticker.setTimer(() => this.enqueueTimed(() => {}));
      }
    } finally {
      this.working = undefined;
    }
  }

  private waitsForReply(): boolean {
    const { clock, replyWaitMs } = this.options;
    if (!replyWaitMs || this.navigator.awaitedReply === undefined) {
      this.cancelReplyWait?.();
      this.cancelReplyWait = undefined;
      return false;
    }
    this.cancelReplyWait ??= clock.after(replyWaitMs, () =>
      this.enqueue(() => {
        this.navigator.awaitedReply = undefined;
      }),
    );
    return true;
  }

  private async handle(event: InputEvent): Promise<void> {
    const { terminal } = this.options;
    const { navigator } = this;
    const key = event.type === 'key' ? event.name : undefined;
    if (key === 'ctrl-l') {
      terminal.invalidate();
      await this.press(key);
    } else if (key === 'ctrl-c' && !this.takesInterrupt()) void this.stop();
    else if (key === 'ctrl-z' && this.options.may.includes('suspend')) {
      // A stopped process must hold no lock.
      await navigator.saveAll();
      for (const layer of navigator.layers) if (!layer.screen.neverPauses) layer.tickedUntil = undefined;
      if (!this.isStopping) await terminal.suspend();
    } else if (!isTooSmall(terminal.size())) {
      navigator.notices = [];
      this.isSelecting = false;
      if (!key || !(await this.press(key))) await navigator.deliver(navigator.top, event);
    }
  }

  /** Runs a key's binding, and returns whether it has one. */
  private async press(key: string): Promise<boolean> {
    // A screen that binds a Ctrl key itself, as the shell's editor does, keeps it from its function key.
    const name = withoutTwin(key) === key || this.bindingFor(key) ? key : withoutTwin(key);
    const binding = this.bindingFor(name);
    if (binding) await this.navigator.act(this.navigator.top, () => binding.run(name));
    return binding !== undefined;
  }

  private bindingFor(key: string): Binding<unknown> | undefined {
    const { navigator } = this;
    return bindingsOf(navigator.top, navigator.context()).find(({ keys }) => keys.includes(key));
  }

  /** The mouse only presses keys that have a binding, so it never types. */
  private async handleMouse(event: MouseEvent): Promise<void> {
    const { navigator, painted } = this;
    const context = navigator.context();
    if (!painted || !context.settings.mouse || isTooSmall(this.options.terminal.size())) return;
    const { click = [], copyable = false } =
      event.action === 'click'
        ? targetOf(painted, event)
        : { click: wheelKeys(bindingsOf(navigator.top, context), event) };
    this.isSelecting = copyable;
    navigator.notices = copyable ? [SELECTING] : [];
    for (const key of click) await this.press(key);
  }

  private isVisible(layer: Layer): boolean {
    return (
      layer === this.navigator.top && !isTooSmall(this.options.terminal.size()) && !(layer.held && this.saves.isSlow)
    );
  }

  private async paint(): Promise<void> {
    const { terminal, currentPlayer, clock } = this.options;
    const { navigator } = this;
    this.cancelCatchUp?.();
    if (this.options.isBehind?.()) {
      this.cancelCatchUp = clock.after(CATCH_UP_MS, () => this.enqueue(() => {}));
      return;
    }
    const context = navigator.context();
    const window = terminal.size();
    if (isTooSmall(window)) return terminal.paint(tooSmallPanes(window), window, context.settings);
    navigator.notices.push(...currentPlayer.store.takeNotices());
    const { top } = navigator;
    // A quick save is followed by a paint of its own.
    if (top.held && !this.saves.isSlow) return;
    const shown = top.held ? { ...top, ...top.held } : top;
    const frame = shown.screen.view(shown.state, context);
    const delay = this.saves.isSlow ? 'Saving' : this.waiting.isLong && 'On its way';
    const panes = withHeaderAndFooter(frame, {
      size: context.size,
      playerName: context.player.name,
      ascii: context.settings.ascii,
      bindings: frame.title === undefined ? [] : bindingsOf(shown, context),
      notices: delay ? [...navigator.notices, `${delay}… Your keys are kept.`] : navigator.notices,
      warning: currentPlayer.store.warning(),
    });
    this.painted = { panes, layout: context.size, window };
    return terminal.paint(panes, context.size, {
      ...context.settings,
      mouse: context.settings.mouse && !this.isSelecting,
    });
  }
}
