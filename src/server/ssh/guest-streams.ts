import { PassThrough, Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import type { TerminalStreams } from '../../terminal/terminal.ts';
import { Limiter, type Limits } from '../limits.ts';

/** Input reaches the game in slices with a pause after each, so that other guests get their turn during a paste. */
const [SLICE_BYTES, SLICE_PAUSE_MS] = [96, 8];
const RESIZE_PAUSE_MS = 100;

export interface Window {
  cols: number;
  rows: number;
}

/** A guest's channel as the streams of a terminal, with bounds on what the guest can make the server do. */
export class GuestStreams implements TerminalStreams {
  readonly stdin = Object.assign(new PassThrough(), { isTTY: true });
  readonly stdout: Writable & { isTTY: boolean; columns: number; rows: number };
  private unread = Buffer.alloc(0);
  private feeding: Promise<void> | undefined;
  private resizeTimer: NodeJS.Timeout | undefined;

  constructor(
    channel: ServerChannel,
    private window: Window,
    private readonly limits: Limits,
    onDroppedInput: () => void,
  ) {
    const write = (text: string, _: unknown, done: () => void): void => {
      if (channel.writable) channel.write(text);
      done();
    };
    this.stdout = Object.assign(new Writable({ decodeStrings: false, write }), { isTTY: true, ...this.size() });
    const { inputBytesAtOnce, inputBytesPerSecond } = limits;
    const allowance = new Limiter(inputBytesAtOnce, (1000 * inputBytesAtOnce) / inputBytesPerSecond);
    channel.on('data', (bytes: Buffer) => {
      const kept = bytes.subarray(0, allowance.left());
      allowance.take('', kept.length);
      if (kept.length < bytes.length) onDroppedInput();
      this.unread = Buffer.concat([this.unread, kept]);
      if (this.unread.length > 0) this.feeding ??= this.feed();
    });
  }

  resize(window: Window): void {
    this.window = window;
    this.resizeTimer ??= setTimeout(() => {
      this.resizeTimer = undefined;
      Object.assign(this.stdout, this.size()).emit('resize');
    }, RESIZE_PAUSE_MS);
  }

  /** Resolves once the game has been given all the input that has arrived. */
  async drained(): Promise<void> {
    await this.feeding;
  }

  private size(): { columns: number; rows: number } {
    return {
      columns: Math.min(this.window.cols, this.limits.columns),
      rows: Math.min(this.window.rows, this.limits.rows),
    };
  }

  private async feed(): Promise<void> {
    while (this.unread.length > 0) {
      // Slices are of even size, as a short last one would pass for typing.
      const length = Math.ceil(this.unread.length / Math.ceil(this.unread.length / SLICE_BYTES));
      const slice = this.unread.subarray(0, length);
      this.unread = this.unread.subarray(length);
      this.stdin.write(slice);
      await new Promise((resolve) => setTimeout(resolve, SLICE_PAUSE_MS));
    }
    this.feeding = undefined;
  }
}
