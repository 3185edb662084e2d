import type { Effect } from '../core/effects.ts';
import type { Clock, Terminal } from '../core/ports.ts';
import type { InputEvent } from '../core/screen.ts';
import { bindingsOf, withoutTwin } from './bindings.ts';
import { isTooSmall, layoutSize, tooSmallPanes, withHeaderAndFooter } from './chrome.ts';
import { Navigator, type NavigatorOptions } from './navigator.ts';
import { wantedTick } from './stack.ts';

export interface ShellOptions extends Omit<NavigatorOptions, 'size' | 'later' | 'now'> {
  terminal: Terminal;
  clock: Clock;
}

type Task = () => void | Promise<void>;

/** The event loop: takes keys, ticks and replies one at a time, and paints when none is waiting. */
export class Shell {
  private readonly navigator: Navigator;
  private readonly tasks: Task[] = [];
  private working: Promise<void> | undefined;
  private cancelTick: (() => void) | undefined;
  private ended: { resolve(): void; reject(error: unknown): void } | undefined;
  private stopped = false;

  constructor(private readonly options: ShellOptions) {
    this.navigator = new Navigator({
      ...options,
      size: () => layoutSize(options.terminal.size()),
      now: () => options.clock.now(),
      later: (task) => this.enqueueTimed(task),
    });
  }

  /** Resolves with any parting text once the player has quit. A bad opening throws before the screen is touched. */
  async run(opening: readonly Effect[]): Promise<string | undefined> {
    try {
      await this.navigator.begin(opening);
      await new Promise<void>((resolve, reject) => {
        this.ended = { resolve, reject };
        this.options.terminal.open({
          input: (event) => this.enqueueTimed(() => this.handle(event)),
          resize: () => this.enqueueTimed(() => {}),
        });
        this.enqueue(() => {});
      });
    } finally {
      this.stop();
    }
    return this.navigator.farewell;
  }

  /** Saves, and gives the terminal back. Synchronous, so that a signal handler can call it. */
  stop(): void {
    if (this.stopped) return;
    this.stopped = true;
    this.cancelTick?.();
    try {
      this.navigator.closeAll();
    } finally {
      this.options.terminal.close();
    }
  }

  /** Shows a notice that comes from outside any screen. */
  announce(text: string): void {
    this.enqueue(() => void this.navigator.notices.push(text));
  }

  /** Resolves once all that has arrived is handled and painted. */
  async idle(): Promise<void> {
    while (this.working) await this.working;
  }

  /** The time is read on arrival, so that a slow task ahead in the queue does not distort a keystroke's timing. */
  private enqueueTimed(task: Task): void {
    const arrival = this.options.clock.steady();
    this.enqueue(async () => {
      await this.deliverTicks(arrival);
      await task();
    });
  }

  private enqueue(task: Task): void {
    this.tasks.push(task);
    // Starting in a microtask lets all the keys of one read share one paint.
    this.working ??= Promise.resolve()
      .then(() => this.work())
      .catch((error) => this.ended?.reject(error));
  }

  private async work(): Promise<void> {
    try {
      while (this.tasks.length > 0 && !this.stopped) {
        await this.tasks.shift()?.();
        if (this.navigator.quitting) return this.ended?.resolve();
        this.setClocks();
        if (this.tasks.length === 0 && !this.stopped) await this.paint();
      }
    } finally {
      this.working = undefined;
    }
  }

  private async handle(event: InputEvent): Promise<void> {
    const { terminal } = this.options;
    const { navigator } = this;
    const key = event.type === 'key' ? withoutTwin(event.name) : undefined;
    if (key === 'ctrl-c') navigator.quitting = true;
    else if (key === 'ctrl-l') terminal.invalidate();
    else if (key === 'ctrl-z') {
      navigator.saveAll();
      for (const layer of navigator.layers) if (!layer.screen.neverPauses) layer.tickedUntil = undefined;
      await terminal.suspend();
    } else if (!isTooSmall(terminal.size())) {
      navigator.notices = [];
      const { top } = navigator;
      const binding = key && bindingsOf(top, navigator.context()).find(({ keys }) => keys.includes(key));
      if (binding) await navigator.apply(top, binding.run(key));
      else await navigator.deliver(top, event);
    }
  }

  private async deliverTicks(now: number): Promise<void> {
    for (const layer of [...this.navigator.layers]) {
      if (layer.tickedUntil === undefined || now <= layer.tickedUntil) continue;
      const ms = now - layer.tickedUntil;
      layer.tickedUntil = now;
      await this.navigator.deliver(layer, { type: 'tick', ms });
    }
  }

  /** Starts or stops each layer's clock, and sets one timer for the soonest tick. */
  private setClocks(): void {
    const { clock, terminal } = this.options;
    const { layers, top } = this.navigator;
    const context = this.navigator.context();
    let soonest = Number.POSITIVE_INFINITY;
    for (const layer of layers) {
      const wait = wantedTick(layer, layer === top && !isTooSmall(terminal.size()), context);
      layer.tickedUntil = wait === undefined ? undefined : (layer.tickedUntil ?? clock.steady());
      if (wait !== undefined) soonest = Math.min(soonest, (layer.tickedUntil ?? 0) + wait);
    }
    this.cancelTick?.();
    if (!Number.isFinite(soonest) || this.stopped) return;
    this.cancelTick = clock.after(Math.max(1, Math.ceil(soonest - clock.steady())), () => this.enqueueTimed(() => {}));
  }

  private paint(): Promise<void> {
    const { terminal, currentPlayer } = this.options;
    const { navigator } = this;
    const context = navigator.context();
    const window = terminal.size();
    if (isTooSmall(window)) return terminal.paint(tooSmallPanes(window), window, context.settings);
    navigator.notices.push(...currentPlayer.store.takeNotices());
    const { top } = navigator;
    const panes = withHeaderAndFooter(top.screen.view(top.state, context), {
      size: context.size,
      playerName: context.player.name,
      ascii: context.settings.ascii,
      bindings: bindingsOf(top, context),
      notices: navigator.notices,
      warning: currentPlayer.store.warning(),
    });
    return terminal.paint(panes, context.size, context.settings);
  }
}
