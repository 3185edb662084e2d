import type { Job } from '../../core/job.ts';
import type { Library } from '../../core/library.ts';
import type { Clock, TopTen } from '../../core/ports.ts';
import type { RoomGame } from '../../rooms/games.ts';
import type { WorkerPool } from '../../workers/pool.ts';
import type { Dealer } from './dealer.ts';

/** What a server needs from the other edges. */
export interface ServerDependencies {
  games: readonly RoomGame[];
  library: Library;
  clock: Pick<Clock, 'steady'>;
  topTen: TopTen;
  dealer: Dealer;
  /** Shared by the rooms, the dealer and the SSH guests. The server closes it. */
  workers: WorkerPool;
  /** The jobs that a game's rules may ask for. */
  jobs: readonly Job<object, unknown>[];
  /** Makes the deals repeatable. Codes and tokens never depend on it. */
  seed?: string;
  /** Hears of faults that no client is told about. */
  log(text: string): void;
}
