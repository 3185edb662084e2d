import xterm from '@xterm/headless';

/** A terminal emulator that reads what the game writes, as a player's would. */
export class ScreenReader {
  terminal;
  /** Everything written so far. */
  raw = '';

  constructor(cols = 80, rows = 24) {
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true, convertEol: true });
  }

  write(text) {
    this.raw += text;
    this.terminal.write(text);
  }

  settled() {
    return new Promise((resolve) => this.terminal.write('', resolve));
  }

  lines() {
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      active.getLine(active.viewportY + row).translateToString(true),
    );
  }

  text() {
    return this.lines().join('\n');
  }

  /** The cell at the start of the first `text` on screen, or `offset` cells on. */
  cellAt(text, offset = 0) {
    const row = this.lines().findIndex((line) => line.includes(text));
    if (row < 0) throw new Error(`"${text}" is not on screen:\n${this.text()}`);
    return this.terminal.buffer.active.getLine(row).getCell(this.lines()[row].indexOf(text) + offset);
  }
}

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  tab: '\t',
  backspace: '\x7f',
  'alt-backspace': '\x1b\x7f',
  delete: '\x1b[3~',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
  f1: '\x1bOP',
  f2: '\x1bOQ',
  f3: '\x1bOR',
  f4: '\x1bOS',
  f5: '\x1b[15~',
  f6: '\x1b[17~',
  f8: '\x1b[19~',
};

/** The bytes of a named key such as `enter` or `ctrl-w`; any other text is typed as it stands. */
export function bytesOf(key) {
  if (/^ctrl-[a-z]$/.test(key)) return String.fromCharCode(key.charCodeAt(5) - 96);
  return Object.hasOwn(KEYS, key) ? KEYS[key] : key;
}

export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;
