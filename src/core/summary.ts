import type { Line, Pane, Rect } from './frame.ts';
import type { MenuItem } from './screen.ts';

export interface Picture {
  /** The rows that it needs. It is left out where the rest of the summary would not fit beside it. */
  height: number;
  /** It takes the spare rows too, as a chart does. */
  grows?: boolean;
  /** `shownMs` is how long the summary has been on screen. */
  draw(rect: Rect, shownMs: number): Pane;
  /** For a picture that moves: how soon its next frame is due, or nothing once it is at rest. */
  nextFrameMs?(shownMs: number): number | undefined;
}

export interface Panel {
  /** Without one, it has no box. */
  label?: string;
  /** Without one, it shares the spare columns with the other panels. */
  width?: number;
  /** The player can page through any lines beyond `height`. */
  lines(width: number, height: number): readonly Line[];
}

/** What a game tells when it is over, from the top of the screen down. */
export interface Summary {
  /** The header line. */
  title: Line;
  picture: Picture;
  /** How it went, in a few centred lines. The picture gives way to them, so the app may add lines of its own. */
  headline: readonly Line[];
  /** Takes the whole width, above the other panels. */
  widePanel?: Panel;
  /** Side by side, before the menu of next steps. */
  panels: readonly Panel[];
  /** Enter takes the first, until another is selected. */
  next: readonly MenuItem[];
  /** The next steps are keys in the footer, which leaves the menu's room to the panels. */
  nextInFooter?: boolean;
  help: string[];
  /** The game ended while someone was typing, so the rest of their word must not choose a next step. */
  interruptsTyping: boolean;
  /** Printed on the ordinary screen after the program has closed. */
  farewell?: string;
}
