import { PassThrough } from 'node:stream';
import type { Widgets } from 'blessed';
import Tput from 'blessed/lib/tput.js';
import unicode from 'blessed/lib/unicode.js';
import Screen from 'blessed/lib/widgets/screen.js';
import { isVt } from './capabilities.ts';

export type Cell = [attribute: number, text: string];

export type BlessedScreen = Widgets.Screen & {
  lines: (Cell[] & { dirty: boolean })[];
  /** What the terminal shows. */
  olines: Cell[][];
  tput: { brokenACS: boolean; colors: number };
  enter(): void;
  leave(): void;
};

/** A real VT or the Linux console, for which the system's terminfo entry is the right one. */
function isHardwareTerminal(term: string): boolean {
  return isVt(term) || term.startsWith('linux');
}

// blessed cannot parse current terminfo files, but every emulator understands its own xterm entry.
const setUpFromSystem = Tput.prototype.setup;
Tput.prototype.setup = function setup(): void {
  if (isHardwareTerminal(this.terminal)) setUpFromSystem.call(this);
  else this._useInternalInfo('xterm-256color');
};

// Compiling all of some 200 capabilities slows the first frame, and a dozen are ever used.
const compile = Tput.prototype._compile;
Tput.prototype._compile = function compileLate(info, name, source) {
  if (typeof source !== 'string') return compile.call(this, info, name, source);
  // Application mode would turn the keypad into escape sequences, and put the letter O in every arrow's.
  if (name === 'keypad_xmit') return () => '';
  let compiled: ReturnType<typeof compile> | undefined;
  const tput = this;
  return function capability(this: unknown, ...parameters): unknown {
    compiled ??= compile.call(tput, info, name, source);
    return compiled.apply(this, parameters);
  };
};

// Canvas does the measuring, as blessed's own table of widths predates emoji.
unicode.charWidth = () => 1;

/** Its process handlers would exit 0 on SIGTERM and print stack traces; process-guard.ts does their job. */
function disableProcessHandlers(): void {
  const handlers = ['exception', 'sigterm', 'sigint', 'sigquit', 'exit'].map((name) => [`_${name}Handler`, () => {}]);
  Object.assign(Screen, { _bound: true }, Object.fromEntries(handlers));
}

export function openBlessedScreen(output: NodeJS.WritableStream, term: string): BlessedScreen {
  disableProcessHandlers();
  // With TMUX set it runs `tmux -V` and waits for it, for features that are not used here.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  try {
    const screen = new Screen({
      input: new PassThrough(),
      output,
      terminal: term,
      fullUnicode: true,
      forceUnicode: true,
      tags: false,
    }) as BlessedScreen;
    // Without this, borders come out as `lqqk`.
    screen.tput.brokenACS = true;
    // Its own render() would create this; widgets here are rendered one by one, between plain text.
    return Object.assign(screen, { _borderStops: {} });
  } finally {
    if (TMUX !== undefined) process.env.TMUX = TMUX;
  }
}
