import type { ServerChannel } from 'ssh2';
import type { App, AppHost } from '../../app/app.ts';
import { InputError, messageOf } from '../../common/errors.ts';
import { plainLines } from '../../common/text.ts';
import type { TerminalStreams } from '../../terminal/terminal.ts';
import type { Guest } from '../guest-list.ts';
import type { Limits } from '../limits.ts';
import { GuestStreams, type Window } from './guest-streams.ts';

/** What a guest's game has in place of the process. */
interface GuestHost extends Omit<AppHost, 'clock'>, TerminalStreams {
  address: string;
}

/** Runs the game for a guest until it ends. */
export type PlayAs = (guest: Guest, host: GuestHost) => Promise<void>;

interface VisitOptions {
  guest: Guest;
  address: string;
  channel: ServerChannel;
  window: Window;
  env: NodeJS.ProcessEnv;
  limits: Limits;
  playAs: PlayAs;
  isBehind(): boolean;
  log(text: string): void;
}

export type Ending = 'dropped' | 'idle' | 'closed' | 'reset' | 'removed' | 'deleted';

const FLOOD_NOTICE_MS = 1000;

/** One guest's game on one channel. */
export class Visit {
  /** Resolves once the game is saved and the channel closed. Never rejects. */
  readonly finished: Promise<void>;
  private readonly streams: GuestStreams;
  private app: App | undefined;
  private ending: { reason: Ending; message?: string } | undefined;
  private floodNoticeAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly options: VisitOptions) {
    const { channel, window, limits } = options;
    this.streams = new GuestStreams(channel, window, limits, () => this.reportFlood());
    const idleMessage = `No key was pressed for ${limits.idleMs / 60_000} minutes, so the server has hung up.`;
    const idleTimer = setTimeout(() => this.end('idle', idleMessage), limits.idleMs);
    channel.on('data', () => idleTimer.refresh());
    channel.once('end', () => this.end('dropped')).once('close', () => this.end('dropped'));
    this.finished = this.play().finally(() => clearTimeout(idleTimer));
  }

  resize(window: Window): void {
    this.streams.resize(window);
  }

  /** Plays the keys that have arrived, saves, and shows `message`. */
  async end(reason: Ending, message?: string): Promise<void> {
    this.ending ??= { reason, message };
    await this.streams.drained();
    await this.app?.stop();
    await this.finished;
  }

  private async play(): Promise<void> {
    const { guest, address, channel, env, playAs, isBehind, log } = this.options;
    const { stdin, stdout } = this.streams;
    const print = (text: string): void => void stdout.write(`${plainLines(text)}\n`.replaceAll('\n', '\r\n'));
    const watch = (app: App): (() => void) => {
      this.app = app;
      if (this.ending) void this.end(this.ending.reason);
      return () => {};
    };
    let status = 0;
    try {
      await playAs(guest, {
        stdin,
        stdout,
        env,
        watch,
        isBehind,
        print,
        warn: () => {},
        address,
      });
      const { message, reason } = this.ending ?? {};
      if (message) print(reason === 'deleted' ? message : `${message} Your play is saved.`);
      log(this.ending ? `left (${this.ending.reason})` : 'left');
    } catch (error) {
      status = 1;
      print(
        error instanceof InputError
          ? error.message
          : "The game has stopped on a fault, and some play may not be saved. The server's log says more.",
      );
      log(`left (fault: ${messageOf(error)})`);
    }
    channel.exit(status);
    channel.end();
  }

  private reportFlood(): void {
    if (performance.now() - this.floodNoticeAt < FLOOD_NOTICE_MS) return;
    this.floodNoticeAt = performance.now();
    void this.streams.drained().then(() => this.app?.announce('That was too much at once, so the rest was dropped.'));
  }
}
