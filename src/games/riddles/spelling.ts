import { distance } from 'fastest-levenshtein';

/** British spellings and their American forms. Stems are listed, as a bare rule would join "four" with "for". */
const AMERICAN_FORMS: [british: RegExp, american: string][] = [
  [/(arb|arm|behavi|col|fav|flav|harb|hon|hum|lab|neighb|od|parl|rum|sav|splend|tum|val|vap|vig)our/, '$1or'],
  [/(cent|fib|lit|met|sab|scept|spect|theat)re(s?)$/, '$1er$2'],
  [/^(.{3,}[^aeiou][iy])s(e[ds]?|ers?|ing|ations?)$/, '$1z$2'],
  [/(anal|catal|dial)ogue/, '$1og'],
  [/(defen|licen|offen|preten)ce/, '$1se'],
  [/(cancel|counsel|jewel|label|marvel|model|travel|tunnel)l/, '$1'],
  [/(an|arch|encyclop|h|medi|p)ae(?=[dmov])/, '$1e'],
];
const PAIRS =
  'aeroplane airplane,aluminium aluminum,axe ax,cheque check,chilli chili,cosy cozy,disc disk,doughnut donut,draught draft,gaol jail,grey gray,jewelery jewelry,kerb curb,liquorice licorice,maths math,mould mold,moustache mustache,omelette omelet,plough plow,programme program,pyjama pajama,sceptic skeptic,storey story,sulphur sulfur,tyre tire,whisky whiskey,yoghurt yogurt';
const AMERICAN_WORDS = new Map(PAIRS.split(',').map((pair) => pair.split(' ') as [string, string]));

/** One spelling for the British and the American form of a lower-case word. For comparing, not for showing. */
export function commonSpelling(word: string): string {
  const form = AMERICAN_FORMS.reduce((text, [british, american]) => text.replace(british, american), word);
  const singular = form.endsWith('s') ? AMERICAN_WORDS.get(form.slice(0, -1)) : undefined;
  return AMERICAN_WORDS.get(form) ?? (singular ? `${singular}s` : form);
}

const withoutDoubles = (word: string): string => word.replace(/(.)\1/g, '$1');
const sortedLetters = (word: string): string => [...word].sort().join('');

/** Whether `typed` is a slip for `word`. Short words get little room: one letter often makes another word of them. */
export function isMisspelling(typed: string, word: string): boolean {
  if (word.length < 5 || /\d/.test(typed + word)) return false;
  if (withoutDoubles(typed) === withoutDoubles(word)) return true;
  if (typed[0] !== word[0]) return false;
  const edits = distance(typed, word);
  if (edits === 2 && sortedLetters(typed) === sortedLetters(word)) return true;
  return word.length >= 6 && edits <= (word.length >= 9 ? 2 : 1);
}
