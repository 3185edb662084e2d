import type { InputEvent } from '../../../core/screen.ts';
import { moduleOf, type Samples } from '../puzzle.ts';

const COMBINING_CIRCUMFLEX = '\u0302';
const LOOK_ALIKES = `\u02c6${COMBINING_CIRCUMFLEX}`;

function holds(samples: Samples, character: string): boolean {
  return moduleOf(samples.type)
    .texts(samples)
    .some((text) => text.includes(character));
}

function meant(character: string): string {
  if (LOOK_ALIKES.includes(character)) return '^';
  const [letter, accent, more] = character.normalize('NFD');
  return accent === COMBINING_CIRCUMFLEX && more === undefined ? `^${letter}` : character;
}

/** Gives back the ^ that a keyboard turned into an accent, unless the puzzle has a use for that accent. */
export function withCarets(event: InputEvent, samples: Samples, caretKey: string): InputEvent {
  if (!event.text) return event;
  if (event.type === 'key' && event.text === caretKey) return { ...event, text: '^' };
  const text = event.text.replace(/[^ -~]/gu, (character) =>
    meant(character) === character || holds(samples, character) ? character : meant(character),
  );
  return { ...event, text };
}
