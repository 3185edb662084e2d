import type * as v from 'valibot';
import type { Line } from '../../../core/line.ts';
import type { Rect } from '../../../core/pane.ts';
import type { Random } from '../../../core/random.ts';
import type { Finding, Judge, Tally } from './judging.ts';

/** A box that may have more lines than room. */
export interface Panel {
  rect: Rect;
  label: string;
  lines: Line[];
}

export interface Drawing {
  panels: Panel[];
  /** The room left for the attempts. */
  side: Rect;
}

export interface Look {
  area: Rect;
  ascii: boolean;
}

/** What a generated puzzle holds beside its samples. `key` is the pattern that it was made from. */
export interface Generated {
  difficulty: number;
  key: string;
  par: string;
  hint: string;
}

/** All that the game knows of one type of puzzle. */
export interface PuzzleModule<Samples, Assessment extends Tally = Tally> extends Judge<Samples, Assessment> {
  schema: v.GenericSchema<Samples>;
  /** For the header line. */
  name: string;
  task: string;
  /** What its marks mean, for Help. */
  legend: string;
  /** The strings that a pattern is run on. */
  texts(samples: Samples): string[];
  /** How many rows the samples would like, in an area this wide. */
  rowsWanted(samples: Samples, area: Rect): number;
  /** `found` is absent until a pattern has run. */
  draw(samples: Samples, found: Finding[] | undefined, look: Look): Drawing;
  /** Labelled rows of plain text, for the command line. */
  print(samples: Samples): [label: string, text: string][];
  /** The same seed and dictionary give the same puzzle. */
  generate(difficulty: number, dictionary: readonly string[], random: Random): Samples & Generated;
}
