import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { isInstalled } from '../../src/voice/program.ts';
import { fakeMicrophone, noSoundCard, type Sound } from '../support/fake-microphone.ts';

export const never = new AbortController().signal;

function setEnvironment(variables: Record<string, string>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}

/** Gives each test a folder, a temporary folder of its own and no sound card. */
export function useWorkshop() {
  let folder = '';
  const path = (name: string) => join(folder, name);
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'voice-test-'));
    mkdirSync(path('temporary files'));
    setEnvironment({ ...noSoundCard(folder), TMPDIR: path('temporary files') });
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return {
    path,
    hear: (sound: Sound) => setEnvironment(fakeMicrophone(sound, folder)),
    leftovers: () => readdirSync(path('temporary files')).filter((name) => name.startsWith('riddle-express')),
    /** A command that runs `source` under Node, with `fs`, `args` and the test's `folder` to hand. */
    script(name: string, source: string) {
      const start = `const fs = require('fs'), args = process.argv.slice(2), folder = ${JSON.stringify(folder)};`;
      writeFileSync(path(name), `#!${process.execPath}\n${start}\n${source}`);
      chmodSync(path(name), 0o755);
      return `"${path(name)}"`;
    },
    /** Leaves on the PATH only these programs and the test's own scripts. */
    installOnly(...programs: string[]) {
      const folders = (process.env.PATH ?? '').split(delimiter);
      for (const program of programs) {
        const real = folders.map((place) => join(place, program)).find(isInstalled);
        symlinkSync(real ?? program, path(program));
      }
      vi.stubEnv('PATH', folder);
    },
  };
}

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
