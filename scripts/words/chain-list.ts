import { FAMILIARITY, type Familiarity, lineOf, type WordEntry } from '../../src/games/chain/lexicon.ts';
import { keyOf, type Language } from '../../src/games/chain/spelling.ts';

/** Words of one familiarity. Each is a main spelling, then any aliases, joined by bars. */
export type Batch = readonly [familiarity: Familiarity, words: readonly string[]];

function saintAliases(spelling: string): string[] {
  return /^(Saint|St\.?)[ -]/.test(spelling)
    ? ['Saint ', 'St '].map((title) => spelling.replace(/^\S+?[ -]/, title))
    : [];
}

/** A list's lines. The first batch to name a spelling decides its familiarity; later ones may add aliases. */
export function chainList(
  batches: readonly Batch[],
  lang: Language,
  aliasFamiliarity: Familiarity = FAMILIARITY.accepted,
): string[] {
  const entries = new Map<string, WordEntry>();
  const add = (word: string, familiarity: Familiarity, id?: string): string => {
    const key = keyOf(word, lang);
    const entry = entries.get(key) ?? { word, key, id: id ?? key, familiarity };
    entries.set(key, entry);
    return entry.id;
  };
  for (const [familiarity, words] of batches) {
    for (const spellings of words) {
      const [main = '', ...aliases] = spellings.split('|');
      const id = add(main, familiarity);
      for (const alias of aliases) add(alias, Math.max(familiarity, aliasFamiliarity) as Familiarity, id);
      for (const alias of [main, ...aliases].flatMap(saintAliases)) add(alias, FAMILIARITY.accepted, id);
    }
  }
  return Array.from(entries.values(), lineOf).sort();
}
