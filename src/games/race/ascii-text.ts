import { InputError } from '../../common/errors.ts';
import { withoutAccents } from '../../common/text.ts';
import { isAscii } from './plain-forms.ts';

const BEYOND_ASCII = /[^\n -~]/gu;
/** With a larger share left out, the text would make no sense. */
const MOST_LEFT_OUT = 0.2;

/** The text as a screen in plain ASCII shows it, so that the player types what they see. */
export function inAscii(text: string): string {
  if (isAscii(text)) return text;
  const unaccented = withoutAccents(text);
  const shown = unaccented
    .replace(BEYOND_ASCII, '')
    .replace(/(?<=\S) {2,}/g, ' ')
    .replace(/ +$/gm, '')
    .trim();
  if ((unaccented.match(BEYOND_ASCII)?.length ?? 0) <= unaccented.length * MOST_LEFT_OUT) return shown;
  throw new InputError(
    'This text cannot be shown: the screen is in plain ASCII, which lacks its letters. ' +
      'Leave out --ascii or turn it off in Options, and use a UTF-8 terminal.',
  );
}
