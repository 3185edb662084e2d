import type { Theme } from '../core/profile.ts';
import type { Span, Tone } from '../ui/line.ts';

/** blessed packs a cell's flags, foreground and background into one number; this value is "the terminal's own". */
const DEFAULT = 0x1ff;
const [BOLD, UNDERLINE, INVERSE] = [1, 2, 8];

interface Colours {
  background?: number;
  /** For every tone that is not listed. */
  plain?: number;
  tones: Partial<Record<Tone, number>>;
}

/** Mid tones, so that all read on a dark and on a light background. Yellow and white are unreadable on a light one. */
const COLOURS_256: Record<Exclude<Theme, 'mono'>, Colours> = {
  colour: {
    tones: {
      dim: 244,
      title: 172,
      accent: 37,
      key: 172,
      good: 34,
      bad: 167,
      warn: 166,
      border: 67,
      red: 1,
      gold: 172,
      green: 2,
      cyan: 6,
      blue: 33,
      magenta: 5,
    },
  },
  'colour-blind': {
    tones: {
      dim: 244,
      title: 172,
      accent: 31,
      key: 172,
      good: 33,
      bad: 166,
      warn: 169,
      border: 67,
      red: 166,
      gold: 172,
      green: 31,
      cyan: 31,
      blue: 33,
      magenta: 169,
    },
  },
  green: { background: 16, plain: 40, tones: { dim: 34, border: 28, title: 46, key: 120, good: 120, accent: 46 } },
  amber: { background: 16, plain: 214, tones: { dim: 172, border: 130, title: 220, key: 222, good: 222, accent: 220 } },
};

const COLOURS_8: typeof COLOURS_256 = {
  colour: {
    tones: {
      title: 3,
      accent: 6,
      key: 3,
      good: 2,
      bad: 1,
      warn: 3,
      border: 6,
      red: 1,
      gold: 3,
      green: 2,
      cyan: 6,
      blue: 6,
      magenta: 5,
    },
  },
  'colour-blind': {
    tones: {
      title: 3,
      accent: 6,
      key: 3,
      good: 6,
      bad: 3,
      warn: 5,
      border: 6,
      red: 3,
      gold: 3,
      green: 6,
      cyan: 6,
      blue: 6,
      magenta: 5,
    },
  },
  green: { background: 0, plain: 2, tones: {} },
  amber: { background: 0, plain: 3, tones: {} },
};

export type Palette = (style: Omit<Span, 'text'>) => number;

export function paletteFor(theme: Theme, colourCount: number): Palette {
  const colours: Colours =
    theme === 'mono' || colourCount < 8 ? { tones: {} } : (colourCount < 256 ? COLOURS_8 : COLOURS_256)[theme];
  return ({ tone = 'plain', bold, underline, inverse }) => {
    const flags = (bold ? BOLD : 0) | (underline ? UNDERLINE : 0) | (inverse ? INVERSE : 0);
    return (flags << 18) | ((colours.tones[tone] ?? colours.plain ?? DEFAULT) << 9) | (colours.background ?? DEFAULT);
  };
}

export function foregroundOf(attribute: number): number {
  return (attribute >> 9) & DEFAULT;
}
