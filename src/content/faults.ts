import { InputError } from '../common/errors.ts';
import { counted, quoted } from '../common/text.ts';
import type { ContentReport } from '../core/game.ts';
import { fieldName } from './json.ts';

/** How many faults of one file are listed, and how many warnings. */
export const MOST_LISTED = 20;

/** A refused file. The message holds its first fault; `check` prints the rest, and the warnings. */
export class FileFaults extends InputError {
  readonly faults: readonly string[];
  readonly warnings: readonly string[];

  constructor(faults: readonly string[], warnings: readonly string[]) {
    const others = faults.length > MOST_LISTED ? 'many more faults' : counted(faults.length - 1, 'more fault');
    super(faults.length > 1 ? `${faults[0]}\nThe file has ${others}. The check command lists them.` : faults[0]);
    this.faults = faults;
    this.warnings = warnings;
  }
}

/** Collects what a reader finds wrong with one file, so that its author can mend it all at once. */
export class Findings {
  /** These do not stop play. Each begins with its position, without the file's name: "line 4: ...". */
  readonly warnings: string[] = [];
  /** How many items of the file cannot be played. */
  leftOut = 0;
  private readonly faults: string[] = [];
  private readonly unknownFields = new Set<string>();

  /** `message` names the file and the position. One fault past those that are listed ends the reading. */
  addFault(message: string): void {
    this.faults.push(message);
    if (this.faults.length > MOST_LISTED) this.throwFaults();
  }

  /** Warns of an item that cannot be played, in a file whose other items can. */
  leaveOut(position: string, cause: string): void {
    this.leftOut++;
    this.warnings.push(`${position} is left out: ${cause}.`);
  }

  /** Reads every item. One whose `read` throws an InputError adds a fault, and is missing from the result. */
  readEach<Item, Value>(items: readonly Item[], read: (item: Item, index: number) => Value): Value[] {
    const values: Value[] = [];
    for (const [index, item] of items.entries()) {
      try {
        values.push(read(item, index));
      } catch (error) {
        if (!(error instanceof InputError) || this.faults.length > MOST_LISTED) throw error;
        for (const fault of error instanceof FileFaults ? error.faults : [error.message]) this.addFault(fault);
      }
    }
    return values;
  }

  /** Warns of each field that is not `known`, once for the whole file. `known` is spelt as `fieldName` gives it. */
  noteUnknownFields(fields: readonly string[], known: readonly string[], position: string): void {
    for (const field of fields) {
      const name = fieldName(field);
      if (name === '' || known.includes(name) || this.unknownFields.has(name)) continue;
      this.unknownFields.add(name);
      this.warnings.push(`${position}: the field ${quoted(field)} is not known, and is ignored.`);
    }
  }

  throwFaults(): void {
    if (this.faults.length > 0) throw new FileFaults(this.faults, this.warnings);
  }
}

/** What `check` says of a file whose items are words or passages. `summary` counts those that can be played. */
export function reportOf(content: unknown, summary: string, { warnings, leftOut }: Findings): ContentReport {
  if (leftOut === 0) return { summary, warnings, content };
  return { summary: `${summary}, ${counted(leftOut, 'item')} left out`, warnings, needsMending: true, content };
}
