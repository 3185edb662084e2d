import { EventEmitter } from 'node:events';
import type { Widgets } from 'blessed';
import Program from 'blessed/lib/program.js';
import unicode from 'blessed/lib/unicode.js';
import Screen from 'blessed/lib/widgets/screen.js';
import type { Size } from '../ui/pane.ts';
import { colourCount, controlCodes } from './capabilities.ts';

export type Cell = [attribute: number, text: string];
export type Row = Cell[] & { dirty: boolean };

export type BlessedScreen = Widgets.Screen & {
  lines: Row[];
  /** What the terminal shows. */
  olines: Cell[][];
  /** The attribute of a blank cell. */
  dattr: number;
  tput: { colors: number };
  enter(): void;
  leave(): void;
};

// Canvas does the measuring, as blessed's own table of widths predates emoji.
unicode.charWidth = () => 1;

/** Its process handlers would exit 0 on SIGTERM and print stack traces; process-guard.ts does their job. */
function disableProcessHandlers(): void {
  const handlers = ['exception', 'sigterm', 'sigint', 'sigquit', 'exit'].map((name) => [`_${name}Handler`, () => {}]);
  Object.assign(Screen, { _bound: true }, Object.fromEntries(handlers));
}

/** blessed gets no real stream: it would decode the keys too, and redraw on a resize before the new layout exists. */
function newProgram(write: (text: string) => void, { width, height }: Size, term: string): Program {
  // With TMUX set it runs `tmux -V` and waits for it, for features that are not used here.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  try {
    return new Program({
      input: new EventEmitter(),
      output: Object.assign(new EventEmitter(), { write, writable: true, isTTY: true, columns: width, rows: height }),
      terminal: term,
      tput: false,
    });
  } finally {
    if (TMUX !== undefined) process.env.TMUX = TMUX;
  }
}

/** Gives the program what it would otherwise read from terminfo. */
function withControlCodes(program: Program, term: string): Program {
  const codes = controlCodes(term);
  const writers = Object.entries(codes).map(([name, code]) => [
    name,
    (first: number, second: number) => program._write(code(first, second)),
  ]);
  const features = { unicode: true, colors: colourCount(term), numbers: {}, strings: { parm_right_cursor: true } };
  return Object.assign(program, {
    tput: { ...codes, ...features },
    put: Object.fromEntries(writers),
    _tputSetup: true,
  });
}

export function openBlessedScreen(write: (text: string) => void, size: Size, term: string): BlessedScreen {
  disableProcessHandlers();
  const program = withControlCodes(newProgram(write, size, term), term);
  const screen = new Screen({ program, fullUnicode: true, tags: false }) as BlessedScreen;
  // Its own render() would create this; widgets here are rendered one by one, between plain text.
  return Object.assign(screen, { _borderStops: {} });
}
