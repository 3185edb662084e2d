import { cycle } from '../../common/numbers.ts';
import { seededRandom } from '../../common/random.ts';
import type { DailySeed } from '../../core/game.ts';
import { dayNumber, weekdayOf } from './calendar.ts';

export function seedFor(game: string, date: string): DailySeed {
  return {
    date,
    weekday: weekdayOf(date),
    random: seededRandom(`daily/${game}/${date}`),
    rotate(items) {
      const order = seededRandom(`daily/${game}`).shuffle(items);
      const first = cycle(dayNumber(date), 0, order.length);
      return [...order.slice(first), ...order.slice(0, first)];
    },
  };
}
