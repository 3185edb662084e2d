import type { Look, Terminal } from '../core/ports.ts';
import { contentRect, type Pane, type Size } from '../ui/pane.ts';
import { type BlessedScreen, openBlessedScreen } from './blessed-screen.ts';
import { Canvas } from './canvas.ts';
import { isRemote, isVt, terminalName } from './capabilities.ts';
import { listenToKeys, MOUSE_OFF, MOUSE_ON } from './keyboard.ts';
import { paletteFor } from './palette.ts';

export interface TerminalStreams {
  stdin: NodeJS.ReadableStream & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  stdout: NodeJS.WritableStream & { isTTY?: boolean; columns?: number; rows?: number };
}

const [PASTE_MARKERS_ON, PASTE_MARKERS_OFF] = ['\x1b[?2004h', '\x1b[?2004l'];
/** With wrapping on, an emoji that a terminal draws too wide would spill from the end of a row into the next. */
const [WRAP_ON, WRAP_OFF] = ['\x1b[?7h', '\x1b[?7l'];
const SUSPEND_WAIT_MS = 50;

export class BlessedTerminal implements Terminal {
  private screen: BlessedScreen | undefined;
  private stopListening: (() => void) | undefined;
  private cursorAt = '';
  private reportsMouse = false;
  private isInvalid = false;
  private readonly term: string;

  constructor(
    private readonly streams: TerminalStreams,
    private readonly env: NodeJS.ProcessEnv,
  ) {
    this.term = terminalName(env);
  }

  open({ input, resize }: Parameters<Terminal['open']>[0]): void {
    const { stdin, stdout } = this.streams;
    this.screen = openBlessedScreen((text) => stdout.write(text), this.size(), this.term);
    const onResize = (): void => {
      this.invalidate();
      resize();
    };
    stdout.on('resize', onResize);
    const stopKeys = listenToKeys(stdin, isRemote(this.env), input);
    this.stopListening = () => {
      stopKeys();
      stdout.off('resize', onResize);
    };
    this.setGameModes(true);
  }

  /** A serial line or a bare PTY reports no size at all. */
  size(): Size {
    return { width: this.streams.stdout.columns || 80, height: this.streams.stdout.rows || 24 };
  }

  async paint(panes: readonly Pane[], layout: Size, { theme, ascii, mouse }: Look): Promise<void> {
    const widgets = panes.some(({ kind }) => kind !== 'text') ? await import('./widgets.ts') : undefined;
    const { screen } = this;
    if (!screen) return;
    if (this.isInvalid) this.startAfresh(screen);
    const canvas = new Canvas(screen, paletteFor(theme, screen.tput.colors), ascii);
    const window = { width: screen.program.cols, height: screen.program.rows };
    const [left, top] = [(window.width - layout.width) >> 1, (window.height - layout.height) >> 1];
    for (const unplaced of panes) {
      const pane = { ...unplaced, rect: { ...unplaced.rect, x: unplaced.rect.x + left, y: unplaced.rect.y + top } };
      const rect = contentRect(pane);
      if (pane.label !== undefined) canvas.frame(pane.rect, pane.label);
      if (pane.kind === 'table') widgets?.drawTable(canvas, pane, rect);
      else if (pane.kind === 'chart') widgets?.drawChart(canvas, pane, rect);
      else {
        for (const [row, line] of pane.lines.slice(0, rect.height).entries())
          canvas.write(rect.x, rect.y + row, rect.width, line);
      }
    }
    canvas.draw();
    this.placeCursor(screen, canvas.cursor);
    screen.program.flush();
    this.setMouseReporting(mouse);
  }

  invalidate(): void {
    this.isInvalid = true;
  }

  async suspend(): Promise<void> {
    if (process.platform === 'win32') return;
    // blessed's own sigtstp() garbles the terminal.
    this.screen?.leave();
    this.setGameModes(false);
    // Stops the whole process group, as Ctrl-Z does: the prompt returns only once `npm start` has stopped too.
    process.kill(0, 'SIGTSTP');
    // Without job control the stop is ignored and no SIGCONT comes, so this waits for a timer instead.
    await new Promise((resolve) => setTimeout(resolve, SUSPEND_WAIT_MS));
    this.setGameModes(true);
    this.screen?.enter();
    // A stopped process is not told of a resize, so the size is read again.
    process.kill(process.pid, 'SIGWINCH');
    this.invalidate();
  }

  close(): void {
    if (!this.screen) return;
    const { screen } = this;
    this.screen = undefined;
    this.stopListening?.();
    screen.destroy();
    this.setGameModes(false);
  }

  private startAfresh(screen: BlessedScreen): void {
    const { width, height } = this.size();
    Object.assign(screen.program, { cols: width, rows: height });
    screen.program.csr(0, height - 1);
    screen.realloc();
    this.cursorAt = 'unknown';
    this.isInvalid = false;
  }

  private setGameModes(on: boolean): void {
    const { stdin, stdout } = this.streams;
    // The next paint turns it on again.
    this.setMouseReporting(false);
    const pasteMarkers = on ? PASTE_MARKERS_ON : PASTE_MARKERS_OFF;
    stdout.write((isVt(this.term) ? '' : pasteMarkers) + (on ? WRAP_OFF : WRAP_ON));
    stdin.setRawMode?.(on);
    if (on) stdin.resume();
    else stdin.pause();
  }

  private setMouseReporting(on: boolean): void {
    if (on === this.reportsMouse || isVt(this.term)) return;
    this.reportsMouse = on;
    this.streams.stdout.write(on ? MOUSE_ON : MOUSE_OFF);
  }

  /** Writes nothing when nothing has changed. The real cursor is where an input method shows a dead key. */
  private placeCursor({ program }: BlessedScreen, cursor: Canvas['cursor']): void {
    const at = cursor ? `${cursor.x},${cursor.y}` : '';
    if (at === this.cursorAt) return;
    const wasHidden = !this.cursorAt.includes(',');
    this.cursorAt = at;
    if (!cursor) {
      program.hideCursor();
      return;
    }
    program.cup(cursor.y, cursor.x);
    if (wasHidden) program.showCursor();
  }
}
