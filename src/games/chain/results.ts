import type { Outcome } from '../../core/result.ts';
import { isListName } from './lists.ts';
import { type ChainDetails, letterCount } from './score-sheet.ts';
import { type Companion, ownSeat } from './setup.ts';
import { type ChainState, chainWords, hintsTaken, type Seat } from './state.ts';

function hasCornered({ history }: ChainState, seat: number): boolean {
  return history.some((entry, index) => {
    const before = history[index - 1];
    return entry.kind === 'cornered' && before?.kind === 'played' && before.seat === seat && !before.agreed;
  });
}

function modeOf({ auto, list, level, rivals }: ChainDetails): string {
  if (auto) return `auto, ${list}`;
  return `${list}, ${rivals.includes('computer') ? level : 'friends'}`;
}

/** One seat's result, whether the game has ended or is left as it stands. `list` is a built-in name or a path. */
export function outcomeFor(chain: ChainState, seat: number, list: string): Outcome<ChainDetails> {
  const { kind, points } = chain.seats[seat] as Seat;
  const own = chain.history.filter((entry) => 'seat' in entry && entry.seat === seat);
  const answers = own.flatMap((entry) =>
    entry.kind === 'played' && !entry.repeated && !entry.agreed ? entry.word : [],
  );
  const { letters, level, chance, byLevel } = chain.rules;
  const hints = hintsTaken(chain, seat);
  const details: ChainDetails = {
    words: chainWords(chain),
    won: chain.outcome?.winners.includes(seat) ?? false,
    drawn: chain.outcome?.winners.length === 0 && chain.seats[seat]?.lives !== 0,
    auto: kind !== 'human',
    points,
    answers: answers.length,
    longest: answers.reduce((best, word) => (letterCount(word) > letterCount(best) ? word : best), ''),
    livesLost: own.filter(({ kind }) => kind === 'wrong-link' || kind === 'repeat' || kind === 'timeout').length,
    cornered: hasCornered(chain, seat),
    list: isListName(list) ? list : 'file',
    letters,
    level,
    chance,
    ...(byLevel && { byLevel }),
    ...(hints > 0 && { hints }),
    rivals: chain.seats.flatMap((other, index) => (index === seat ? [] : other.kind)),
  };
  return { mode: modeOf(details), score: details.auto ? 0 : points, details };
}

/** The current player's result, then each companion's. */
export function outcomesOf(chain: ChainState, companions: readonly (Companion | null)[], list: string): Outcome[] {
  const own = ownSeat(chain.seats.map(({ kind }) => kind));
  return chain.seats.flatMap((_, seat) => {
    const companion = companions[seat];
    if (companion) return { ...outcomeFor(chain, seat, list), companion };
    return seat === own ? outcomeFor(chain, seat, list) : [];
  });
}
