import { spawnSync } from 'node:child_process';
import { test } from 'vitest';
import { isInstalled } from '../../src/voice/program.ts';

const announced = new Set<string>();

/** A `test` that is skipped if anything is `missing`. With RIDDLE_EXPRESS_REQUIRE_PROGRAMS=1 it fails instead. */
export function testUnless(missing: string[]): typeof test {
  if (missing.length === 0) return test;
  const reason = `needs ${missing.join(', ')}`;
  const standDown = async ({ skip, task }) => {
    if (process.env.RIDDLE_EXPRESS_REQUIRE_PROGRAMS === '1') throw new Error(`This test ${reason}.`);
    // Only the verbose reporter prints why a test was skipped.
    if (!announced.has(reason)) process.stderr.write(`Skipped in ${task.file.name}: ${reason}\n`);
    announced.add(reason);
    skip(reason);
  };
  return test.extend({ programs: [standDown, { auto: true }] });
}

export const missingOf = (...programs: string[]): string[] => programs.filter((program) => !isInstalled(program));

/** For a test that the BSD or BusyBox program of the same name would fail. */
export function missingGnu(...programs: string[]): string[] {
  const isGnu = (program: string): boolean => `${spawnSync(program, ['--version']).stdout}`.includes('(GNU ');
  return programs.filter((program) => !isGnu(program)).map((program) => `GNU ${program}`);
}

/** A `test` that needs these programs on the PATH. */
export const testWith = (...programs: string[]): typeof test => testUnless(missingOf(...programs));
