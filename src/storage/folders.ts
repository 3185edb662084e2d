import { chmodSync, existsSync, lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { PRIVATE_FOLDER } from './files.ts';

/** Searches upward, since this code runs both from `src/` and from the bundle. */
function findRoot(folder: string): string {
  return existsSync(join(folder, 'assets')) || dirname(folder) === folder ? folder : findRoot(dirname(folder));
}

export const packageRoot: string = findRoot(import.meta.dirname);

/** What the game keeps in a saves folder and its `ssh` folder. */
const OWN_FILE = /([a-z0-9]+\.(profile|results)|top-ten|guests|certificate)\.json|host-key|join-code|players(?=\.)/;
/** The endings of spares, set-aside copies and what a killed game has left. */
const OWN_ENDING = /\.(bak|damaged-\w+|\w+\.tmp|lock|owner|next)/;
const OWN_NAME = new RegExp(`^(${OWN_FILE.source})(${OWN_ENDING.source})*$`);

/** The flag, then the environment, then the game's own folder. Saves that are there already are made private. */
export async function savesFolder(flag: string | undefined, env: NodeJS.ProcessEnv): Promise<string> {
  const chosen = flag || env.RIDDLE_EXPRESS_SAVES;
  const folder = chosen ? resolve(chosen) : defaultFolder();
  makePrivate(folder, !chosen);
  return folder;
}

/** `saves/` in a checkout, else the system's data folder. */
function defaultFolder(): string {
  if (existsSync(join(packageRoot, 'src'))) return join(packageRoot, 'saves');
  return envPaths('riddle-express', { suffix: '' }).data;
}

/**
 * Closes the game's files to other accounts, and the folder too if it is the default or holds nothing else.
 * Returns whether the folder is the game's.
 */
function makePrivate(folder: string, isDefault = false): boolean {
  try {
    const others = readdirSync(folder).filter((name) => {
      const path = join(folder, name);
      if (name === 'ssh') return !(lstatSync(path).isDirectory() && makePrivate(path));
      const isOwn = name === 'rooms' ? lstatSync(path).isDirectory() : OWN_NAME.test(name);
      if (!isOwn) return true;
      closeToOthers(path, lstatSync);
      return false;
    });
    const isOwn = isDefault || others.length === 0;
    if (isOwn) closeToOthers(folder, statSync);
    return isOwn;
  } catch {
    // The store reports a folder that cannot be read.
    return false;
  }
}

function closeToOthers(path: string, statOf: (path: string) => Stats): void {
  try {
    const stats = statOf(path);
    const isOpen = (stats.mode & 0o077) !== 0 && !stats.isSymbolicLink();
    if (isOpen && stats.uid === process.getuid?.()) chmodSync(path, stats.mode & PRIVATE_FOLDER);
  } catch {
    // Another terminal has just replaced it, or the disk is read-only or has no modes.
  }
}
/** `src/worker.ts`, as built. */
export const WORKER_PROGRAM: string = join(packageRoot, 'dist', 'js', 'worker.js');
