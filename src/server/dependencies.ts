import type { Library } from '../core/library.ts';
import type { Clock, Job, TopTen } from '../core/ports.ts';
import type { RoomGame } from '../rooms/entry.ts';
import type { FolderStore } from '../storage/store.ts';
import type { WorkerPool } from '../workers/pool.ts';
import type { Dealer } from './rooms/dealer.ts';

/** The one log of a server. */
export interface Log {
  /** An arrival, a departure, a refusal or other news. */
  event(text: string): void;
  /** Something that the operator must mend, such as a write that failed. */
  fault(text: string): void;
}

/** What a server needs from the rest of the program. */
export interface ServerDependencies {
  games: readonly RoomGame[];
  library: Library;
  clock: Clock;
  store: FolderStore;
  savesFolder: string;
  topTen: TopTen;
  dealer: Dealer;
  /** Shared by the rooms, the dealer and the SSH guests. The server closes it. */
  workers: WorkerPool;
  /** The jobs that a game may ask for. */
  jobs: readonly Job<object, unknown>[];
  /** Makes the deals repeatable. Codes and tokens never depend on it. */
  seed?: string;
  log: Log;
}

/** A line of the log about one client. The name is quoted, so that it cannot pass for the rest of the line. */
export function clientLine(address: string, name: string | undefined, text: string): string {
  return `${address} ${name ? `${JSON.stringify(name)} ` : ''}${text}`;
}
