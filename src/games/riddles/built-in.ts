import type { Library } from '../../core/library.ts';
import type { Riddle } from './riddle.ts';

const FILES = ['riddles', 'letters', 'hidden', 'double', 'logic', 'lateral'];

/** Tests hold these files complete and free of leaked answers, so they need none of the pack reader's work. */
function riddlesIn(file: string, library: Library): Riddle[] {
  return JSON.parse(library.asset(`riddles/${file}.json`));
}

export function builtInRiddles(library: Library): Riddle[] {
  return FILES.flatMap((file) => riddlesIn(file, library));
}
