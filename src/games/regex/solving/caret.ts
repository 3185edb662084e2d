import type { InputEvent } from '../../../core/screen.ts';

const COMBINING_CIRCUMFLEX = '\u0302';
const LOOK_ALIKES = `\u02c6${COMBINING_CIRCUMFLEX}`;

function meant(character: string): string {
  if (LOOK_ALIKES.includes(character)) return '^';
  const [letter, accent, more] = character.normalize('NFD');
  return accent === COMBINING_CIRCUMFLEX && more === undefined ? `^${letter}` : character;
}

/** Gives back the ^ that a keyboard turned into an accent, unless one of the texts in hand holds that accent. */
export function withCarets(event: InputEvent, texts: readonly string[], caretKey: string): InputEvent {
  if (!event.text) return event;
  if (event.type === 'key' && event.text === caretKey) return { ...event, text: '^' };
  const text = event.text.replace(/[^ -~]/gu, (character) =>
    meant(character) === character || texts.some((sample) => sample.includes(character)) ? character : meant(character),
  );
  return { ...event, text };
}
