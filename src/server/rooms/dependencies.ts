import type { Library } from '../../core/library.ts';
import type { Clock, TopTen } from '../../core/ports.ts';
import type { RoomGame } from '../../rooms/games.ts';
import type { Runner } from '../../workers/job-queue.ts';
import type { Dealer } from './dealer.ts';

/** What a server needs from the other edges. */
export interface ServerDependencies {
  games: readonly RoomGame[];
  library: Library;
  clock: Pick<Clock, 'steady'>;
  topTen: TopTen;
  dealer: Dealer;
  /** By the name of the service that a game's rules ask. */
  runners: Readonly<Record<string, () => Runner>>;
  /** Makes the deals repeatable. Codes and tokens never depend on it. */
  seed?: string;
  /** Hears of faults that no client is told about. */
  log(text: string): void;
}
