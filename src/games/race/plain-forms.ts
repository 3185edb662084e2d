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
