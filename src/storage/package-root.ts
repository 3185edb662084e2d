import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Searches upward, since this code runs both from `src/` and from the bundle. */
function findRoot(folder: string): string {
  return existsSync(join(folder, 'assets')) || dirname(folder) === folder ? folder : findRoot(dirname(folder));
}

export const packageRoot: string = findRoot(import.meta.dirname);
