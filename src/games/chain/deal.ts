import type { Random } from '../../common/random.ts';
import { answersTo, fairLink, hasAnswer, isOpen, type Position, positionAfter } from './answers.ts';
import { EASY_ENOUGH, easeOf } from './ease.ts';
import { everydaySample, type WordEntry } from './lexicon.ts';
import { linkOf } from './links.ts';

/** More than any built-in list has, so it changes only how a huge file deals. */
const MOST_CONSIDERED = 10_000;

/** A word that can be answered: easily if there is one, failing that at all, failing that by a shorter link. */
export function dealWord(position: Position, random: Random): WordEntry | undefined {
  const tests: ((after: Position, link: string) => boolean)[] = [
    (after, link) => easeOf(after, link) >= EASY_ENOUGH,
    hasAnswer,
    (after, link) => fairLink(after, link) !== undefined,
  ];
  const everyday = everydaySample(position.lexicon, MOST_CONSIDERED).filter((entry) => isOpen(position, entry));
  const findAmong = (entries: readonly WordEntry[]): WordEntry | undefined => {
    const shuffled = random.shuffle(entries);
    for (const test of tests) {
      const found = shuffled.find((entry) => test(positionAfter(position, entry), linkOf(entry.key, position.rules)));
      if (found) return found;
    }
    return undefined;
  };
  return findAmong(everyday) ?? findAmong([...answersTo(position, '')]);
}
