/** Wrong usage or a bad input file. The message is shown to the player as it stands. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A file with nothing in it, which a few readers can make use of. */
export class EmptyFileError extends InputError {}
