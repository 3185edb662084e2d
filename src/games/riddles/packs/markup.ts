const FORMATTING = 'a|b|i|u|s|em|strong|span|font|div|p|ul|ol|li|sub|sup|code|pre|small|big|mark|h[1-6]';
const TAG = new RegExp(`</?(${FORMATTING})(\\s[^<>]*)?>`, 'gi');
const CLOSING_TAG = new RegExp(`</(${FORMATTING})>|\\S\\s*<br ?/?>`, 'i');
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** A question about tags keeps them. */
export const isAboutMarkup = (question: string): boolean => /\b(x?html\d?|xml|tags?|markup|css)\b/i.test(question);

/** A tag that is never closed is more likely the subject of the text than its formatting. */
export const isFormatted = (text: string): boolean => text.includes('<') && CLOSING_TAG.test(text);

export function withoutMarkup(html: string): string {
  // Without its tag, 10² would read as 102.
  const raised = (digits: string): string => digits.replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)));
  return html
    .replace(/<sup>(-?)(\d+)<\/sup>/gi, (_, minus, digits) => (minus ? '⁻' : '') + raised(digits))
    .replace(/<br ?\/?>|<\/(div|p|li)>/gi, '\n')
    .replace(TAG, '')
    .trim();
}

export const NEEDS_MEDIA = /\{\{c\d+::|<(img|audio|video)\s[^<>]*src=|\[sound:/i;
export const MEDIA_FAULT = 'it has a cloze, a picture or a sound';

/** Without a note in square brackets, such as "[noun; kitchen]". A class of letters, "[a-z]", stays. */
export function withoutNotes(text: string): string {
  return text.replace(/(?<=\S) \[(?!\^|\w-\w)[^[\]]*\]/g, '');
}
