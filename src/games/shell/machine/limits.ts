// What stops a line, and what the player is then told.
import type { ExecResult } from 'just-bash';
import { LIMITS } from '../world.ts';

const STOPPED = {
  time: `it ran for too long. The limit is ${LIMITS.seconds} seconds, or less for a busy loop`,
  output: `it printed too much. The limit is ${LIMITS.outputBytes / 1000} KB`,
  files: `it would fill the disk. The limits are ${LIMITS.worldBytes / 1000} KB and ${LIMITS.files} files`,
};
export type Limit = keyof typeof STOPPED;

export const stoppedText = (limit: Limit): string => `Stopped, as ${STOPPED[limit]}. Nothing has changed.`;

/** just-bash's own limits. Its counts are set high enough that honest work meets only the clock. */
export const LIBRARY_LIMITS = {
  maxExecutionTimeMs: LIMITS.seconds * 1000,
  maxCommandCount: 50_000,
  maxLoopIterations: 200_000,
  maxAwkIterations: 200_000,
  maxSedIterations: 200_000,
  maxOutputSize: LIMITS.pipeBytes * 2,
  maxStringLength: LIMITS.pipeBytes,
};

const PAST_LIMIT =
  /limit exceeded|exceed(ed|s) .*(limit|deadline)|too (many|large)|maximum .*(depth|iterations|exceeded|stack)|exceeded maximum|executionLimits/i;

/** just-bash tells of its limits only in words, as the last thing that a failed command says. */
export function limitPassedBy({ stderr, exitCode }: ExecResult): Limit | undefined {
  const last = stderr.trimEnd().split('\n').at(-1) ?? '';
  if ((exitCode !== 124 && exitCode !== 126) || !PAST_LIMIT.test(last)) return undefined;
  return /output|string|bytes|brace/i.test(last) ? 'output' : 'time';
}
