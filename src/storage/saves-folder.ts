import { chmodSync, existsSync, lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PRIVATE_FOLDER } from './disk.ts';
import { packageRoot } from './package-root.ts';

/** What the game keeps in a saves folder and its `ssh` folder, with spares, set-aside copies and what a write leaves. */
const OWN_NAME =
  /^(([a-z0-9]+\.(profile|results)|top-ten|guests)\.json|host-key|players(?=\.))(\.(bak|damaged-\w+|\w+\.tmp|lock|owner|next))*$/;

/** The flag, then the environment, then the game's own folder. Saves that are there already are made private. */
export async function savesFolder(flag: string | undefined, env: NodeJS.ProcessEnv): Promise<string> {
  const chosen = flag || env.RIDDLE_EXPRESS_SAVES;
  const folder = chosen ? resolve(chosen) : await defaultFolder();
  makePrivate(folder, !chosen);
  return folder;
}

/** `saves/` in a checkout, else the system's data folder. */
async function defaultFolder(): Promise<string> {
  if (existsSync(join(packageRoot, 'src'))) return join(packageRoot, 'saves');
  const { default: envPaths } = await import('env-paths');
  return envPaths('riddle-express', { suffix: '' }).data;
}

/**
 * Closes the game's files to other accounts, and the folder too if it is the default or holds nothing else.
 * Returns whether the folder is the game's. The calls are synchronous, as a start would feel the thread pool's round trips.
 */
function makePrivate(folder: string, isDefault = false): boolean {
  try {
    const others = readdirSync(folder).filter((name) => {
      const path = join(folder, name);
      if (name === 'ssh') return !(lstatSync(path).isDirectory() && makePrivate(path));
      if (!OWN_NAME.test(name)) return true;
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
