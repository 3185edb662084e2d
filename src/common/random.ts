import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hashText } from './text.ts';

export interface Random {
  /** What it was made from, so that a worker can make the same draws from the first on. */
  seed: string;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plus(hashText(seed));
  // The generator's first draws follow its seed closely.
  generator.jump();
  const int = (min: number, max: number): number => uniformInt(generator, min, max);
  return {
    seed,
    int,
    fraction: () => uniformFloat64(generator),
    chance: (probability) => uniformFloat64(generator) < probability,
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('There is nothing to pick from.');
      return items[int(0, items.length - 1)] as Item;
    },
    shuffle<Item>(items: readonly Item[]): Item[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(0, last);
        [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
      }
      return shuffled;
    },
  };
}

/** The dice for one game's deal under a seed, after `dealtBefore` others of that game. */
export function dealingRandom(seed: string, game: string, dealtBefore: number): Random {
  return seededRandom(`${seed}/${game}/${dealtBefore}`);
}
