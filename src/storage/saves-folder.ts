import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageRoot } from './package-root.ts';

/** The flag, then the environment, then `saves/` in a checkout, else the system's data folder. */
export async function savesFolder(flag: string | undefined, env: NodeJS.ProcessEnv): Promise<string> {
  const chosen = flag || env.RIDDLE_EXPRESS_SAVES;
  if (chosen) return resolve(chosen);
  if (existsSync(join(packageRoot, 'src'))) return join(packageRoot, 'saves');
  const { default: envPaths } = await import('env-paths');
  return envPaths('riddle-express', { suffix: '' }).data;
}
