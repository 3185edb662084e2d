import type { Library } from '../../core/library.ts';
import type { Clock, TopTen } from '../../core/ports.ts';
import type { PatternRunner } from './judge.ts';

/** What a server needs from the other edges. */
export interface ServerParts {
  library: Library;
  clock: Pick<Clock, 'steady'>;
  topTen: TopTen;
  newRunner(): PatternRunner;
  /** Makes the deals repeatable. Codes and tokens never depend on it. */
  seed?: string;
  /** Hears of faults that no client is told about. */
  log(text: string): void;
}
