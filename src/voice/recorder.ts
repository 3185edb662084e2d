import type { ListenReply, VoiceCheck } from '../core/ports.ts';
import { advice } from './advice.ts';
import { type Invocation, type ProgramResult, run } from './program.ts';
import { asWav, MAX_SECONDS, SAMPLE_RATE, Utterance } from './utterance.ts';

const GRACE_MS = 3000;

/** sox writes to a pipe and is told when to stop, so it ends by itself even if the game is killed. */
function recorder(seconds: number): Invocation {
  const format = ['-r', `${SAMPLE_RATE}`, '-c', '1', '-b', '16', '-e', 'signed-integer', '-L', '-t', 'raw'];
  const output = [...format, '-', 'trim', '0', `${seconds}`];
  const options = ['-q', '--buffer', '2048'];
  return process.platform === 'win32'
    ? { program: 'sox', args: [...options, '-t', 'waveaudio', 'default', ...output] }
    : { program: 'rec', args: [...options, ...output] };
}

function problemOf({ end }: ProgramResult): string | undefined {
  if (end === 'missing') return advice('recorder');
  if (end === 'failed') return advice('microphone');
  if (end === 'timed-out') return 'The microphone does not answer. Is another program using it?';
  return undefined;
}

/** One utterance as a WAV file in memory, or the reply that says why there is none. */
export async function record(signal: AbortSignal): Promise<Buffer | ListenReply> {
  const utterance = new Utterance();
  const timeoutMs = MAX_SECONDS * 1000 + GRACE_MS;
  const result = await run(recorder(MAX_SECONDS), timeoutMs, signal, (chunk) => utterance.add(chunk));
  const problem = problemOf(result);
  if (problem)
    return result.end === 'timed-out' ? { guesses: [], problem } : { guesses: [], problem, unavailable: true };
  const samples = utterance.samples();
  return samples ? asWav(samples) : { guesses: [], problem: 'Heard nothing. Try again, or type the word.' };
}

export async function checkRecording(): Promise<VoiceCheck> {
  const problem = problemOf(await run(recorder(0.05), GRACE_MS, new AbortController().signal));
  return { part: 'recording', ok: !problem, detail: problem ?? 'sox, with the default microphone' };
}
