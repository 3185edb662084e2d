import { cuss } from 'cuss';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { loadPackage, readSections } from './sources.ts';

const ENDINGS = ['', 's', 'es', 'd', 'ed', 'ing', 'ings', 'er', 'ers', 'ly', 'ier', 'iest', 'est'];

function inflections(stem: string): string[] {
  const stems = [stem, stem + stem.slice(-1), stem.replace(/y$/, 'i')];
  const regular = stems.flatMap((start) => ENDINGS.map((ending) => start + ending));
  return stem.endsWith('e') ? [...regular, `${stem.slice(0, -1)}ing`, `${stem}r`, `${stem}rs`] : regular;
}

const exclusions = readSections('exclusions');
const harmless = new Set(exclusions('harmless'));
const unwanted = new Set([
  ...exclusions('grim').flatMap(inflections),
  ...exclusions('odd'),
  ...loadPackage<string[]>('naughty-words/en.json'),
  // A rating of 0 marks words that are nearly always innocent, such as "church".
  ...Object.keys(cuss).filter((word) => cuss[word] !== 0),
]);
const obscenities = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Whether a game may put this lower-case English word before a player. */
export function isSuitable(word: string): boolean {
  return harmless.has(word) || !(unwanted.has(word) || obscenities.hasMatch(word));
}
