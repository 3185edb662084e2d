import { cycle } from '../../core/numbers.ts';
import { type Random, seededRandom } from '../../core/random.ts';
import { dayNumber } from './calendar.ts';

export function randomFor(game: string, date: string): Random {
  return seededRandom(`daily/${game}/${date}`);
}

/** Dice that move through a list by one place a day, so that nothing comes twice until all of it has come. */
export function rotatingRandomFor(game: string, date: string): Random {
  function shuffle<Item>(items: readonly Item[]): Item[] {
    const order = seededRandom(`daily/${game}`).shuffle(items);
    const first = cycle(dayNumber(date), 0, order.length);
    return [...order.slice(first), ...order.slice(0, first)];
  }
  return { ...randomFor(game, date), shuffle, pick: <Item>(items: readonly Item[]) => shuffle(items)[0] as Item };
}
