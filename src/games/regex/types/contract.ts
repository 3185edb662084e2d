import type * as v from 'valibot';
import type { Random } from '../../../common/random.ts';
import type { Line } from '../../../ui/line.ts';
import type { Rect } from '../../../ui/pane.ts';
import type { Finding, Judge, Tally } from './judging.ts';
import type { FieldReader } from './pack-fields.ts';

/** A box that may have more lines than room. */
export interface Panel {
  rect: Rect;
  label: Line;
  lines: Line[];
}

export interface Drawing {
  panels: Panel[];
  /** The room left for the attempts, if any. */
  side?: Rect;
}

export interface Look {
  area: Rect;
  ascii: boolean;
  /** The texts of the samples that were hidden at first. */
  revealed: readonly string[];
}

/** What a generated puzzle holds beside its samples. `key` is the pattern that it was made from. */
export interface Generated {
  difficulty: number;
  key: string;
  par: string;
  /** In a type that has a replacement: the one that goes with both `key` and `par`. */
  replacement?: string;
  hint: string;
}

/** One sample that a pattern gets wrong. */
export interface Failure<Samples> {
  sample: Samples;
  /** A clause, such as `"rail" should match, but does not`. */
  reason: string;
  /** The same with positions, where a pack's author has some to mend. */
  reasonForAuthor?: string;
}

/** All that the game knows of one type of puzzle. */
export interface PuzzleModule<Samples, Assessment extends Tally = Tally> extends Judge<Samples, Assessment> {
  schema: v.GenericSchema<Samples>;
  /** For the header line. */
  name: string;
  task: string;
  /** What its marks mean, for Help. */
  legend: string;
  hasReplacement?: boolean;
  /** The strings that a pattern is run on, in the order of its findings. */
  texts(samples: Samples): string[];
  /** How many rows the samples would like, in an area this wide. */
  rowsWanted(samples: Samples, area: Rect): number;
  /** `found` is absent until a pattern has run. */
  draw(samples: Samples, found: Finding[] | undefined, look: Look): Drawing;
  /** Labelled rows of plain text, for the command line. */
  print(samples: Samples): [label: string, text: string][];
  /** The same seed and dictionary give the same puzzle. */
  generate(difficulty: number, dictionary: readonly string[], random: Random): Samples & Generated;
  /** The fields of a pack that hold its samples. */
  packFields: readonly string[];
  read(reader: FieldReader): Samples;
  join(first: Samples, second: Samples): Samples;
  firstFailure(samples: Samples, found: readonly Finding[]): Failure<Samples> | undefined;
  /** A line for a pattern that fails through a misunderstanding of the type. */
  advise?(samples: Samples, found: readonly Finding[]): string | undefined;
  /** Where a pack may leave out what is wanted, to be filled in from what par finds. */
  fromPar?: {
    isNeeded(samples: Samples): boolean;
    fill(samples: Samples, found: readonly Finding[]): Samples;
  };
}
