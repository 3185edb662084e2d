import type { Library } from '../../core/library.ts';
import type { Riddle } from './riddle.ts';

const LATER_FILES = ['letters', 'hidden', 'double', 'logic', 'lateral'];

/** Tests hold these files complete and free of leaked answers, so they need none of the pack reader's work. */
function riddlesIn(file: string, library: Library): Riddle[] {
  return JSON.parse(library.asset(`riddles/${file}.json`));
}

/** The riddles of the first release, in the order that past dates of the Daily Express depend on. */
export function originalRiddles(library: Library): Riddle[] {
  return riddlesIn('riddles', library);
}

export function builtInRiddles(library: Library): Riddle[] {
  return [...originalRiddles(library), ...LATER_FILES.flatMap((file) => riddlesIn(file, library))];
}
