import { keyOf, type Language } from './spelling.ts';

export const LINK_SIDES = ['end', 'start'] as const;

export interface LinkRule {
  letters: number;
  from: (typeof LINK_SIDES)[number];
}

/** The letters that the answer to this key must begin with. A short word carries over whole. */
export function linkOf(key: string, { letters, from }: LinkRule): string {
  const all = [...key];
  return (from === 'end' ? all.slice(-letters) : all.slice(0, letters)).join('');
}

/** The link, then each shorter one down to a single letter. */
export function shorteningsOf(link: string, from: LinkRule['from']): string[] {
  return [...link].map((_, dropped, all) => linkOf(link, { letters: all.length - dropped, from }));
}

/** Where a link lies in a word as it is shown, as `[start, end)` for `slice`. */
export function linkSpan(word: string, { letters, from }: LinkRule, lang: Language): [start: number, end: number] {
  const characters = [...word.matchAll(/\P{M}\p{M}*/gu)];
  if (from === 'end') characters.reverse();
  const edges: number[] = [];
  let covered = 0;
  for (const { 0: character, index } of characters) {
    const size = [...keyOf(character, lang)].length;
    if (size > 0 && covered < letters) edges.push(index, index + character.length);
    covered += size;
  }
  return edges.length === 0 ? [0, 0] : [Math.min(...edges), Math.max(...edges)];
}
