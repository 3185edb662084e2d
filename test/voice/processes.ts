import { existsSync, readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';

const PATIENTLY = { timeout: 30_000, interval: 20 };

/** The end of a script that writes its process id to the file `pid`, then lingers. */
export const LINGER = `fs.writeFileSync(folder + '/pid', String(process.pid)); setTimeout(() => {}, 60000);`;

export function pidIn(file: string): Promise<number> {
  return vi.waitUntil(() => Number(existsSync(file) && readFileSync(file, 'utf8')), PATIENTLY);
}

function isAlive(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // An orphan stays a zombie in a container with no init.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export async function expectToEnd(pid: number): Promise<void> {
  await vi.waitFor(() => expect(isAlive(pid)).toBe(false), PATIENTLY);
}
