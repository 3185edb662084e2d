import { InputError } from '../../common/errors.ts';
import { withoutAccents } from '../../common/text.ts';

const plainForms = (): [RegExp, string][] => [
  [/[‘’‚‛′‹›´ʼ]/g, "'"],
  [/[“”„‟″«»]/g, '"'],
  [/[‐‑‒–—―−]/g, '-'],
  [/…/g, '...'],
  [/(?<=\p{L})·(?=\p{L})/gu, '.'],
  [/[•●▪◦∙·]/g, '*'],
  [/×/g, 'x'],
  [/[÷⁄]/g, '/'],
  [/©/g, '(c)'],
  [/®/g, '(R)'],
  [/™/g, '(TM)'],
  [/→/g, '->'],
  [/←/g, '<-'],
  [/⇒/g, '=>'],
  [/[≈∼]/g, '~'],
  [/‰/g, '/1000'],
  [/≤/g, '<='],
  [/≥/g, '>='],
  [/≠/g, '!='],
  [/±/g, '+/-'],
  [/\p{Zs}/gu, ' '],
];

export const isAscii = (text: string): boolean => /^[\n -~]*$/.test(text);

/** Typographic characters become what a keyboard has; pictures, box lines and rare signs go. Letters of every alphabet stay. */
export function withPlainForms(text: string): string {
  if (isAscii(text)) return text;
  const unpacked = text
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .replace(/[ﬀ-ﬆ℃℉㎀-㏟０-９Ａ-Ｚａ-ｚ¼-¾⅐-⅞¹²³⁰-₉]/g, (form) => form.normalize('NFKC'));
  return plainForms()
    .reduce((plain, [fancy, form]) => plain.replace(fancy, form), unpacked)
    .replace(/(?![ -~°№¬])[\p{So}\p{Sm}\p{Emoji_Modifier}†‡¶]|\p{Variation_Selector}|\u20e3/gu, '');
}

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
