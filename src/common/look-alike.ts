// Kept apart from names.ts, so that a start does not load the table of look-alike letters.
import unhomoglyph from 'unhomoglyph';
import { foldCase, INVISIBLE } from './text.ts';

/** The table draws a capital I as l, and m as rn. A terminal's font keeps those apart. */
function asDrawn(character: string): string {
  const drawn = unhomoglyph(character);
  if (drawn === 'l' && /\p{Lu}/u.test(character)) return 'I';
  return drawn === 'rn' ? 'm' : drawn;
}

/** Equal for names that read the same on a screen. ASCII is left as it is, so Ian and Lan differ. */
export function lookKey(name: string): string {
  const visible = name.replace(INVISIBLE, '').normalize('NFKD');
  return foldCase(visible.replace(/\P{ASCII}/gu, asDrawn))
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether a new name could pass for one in use. To find a player, use `sameName`: two may already look alike. */
export function looksLike(one: string, other: string): boolean {
  // Some invisible characters are drawn as a space.
  const spacedKey = (name: string): string => lookKey(name.replace(INVISIBLE, ' '));
  return [foldCase, lookKey, spacedKey].some((key) => key(one) === key(other));
}
