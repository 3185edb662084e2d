import type { ListenReply, VoiceCheck } from '../core/ports.ts';
import { advice } from './devices.ts';
import { type Invocation, type ProgramResult, run } from './program.ts';

export const SAMPLE_RATE = 16_000;
/** The longest that the microphone stays open. */
const MAX_SECONDS = 9;

const FRAMES_A_SECOND = 50;
const FRAME_BYTES = (SAMPLE_RATE / FRAMES_A_SECOND) * 2;
// Lengths in frames. A key's click is shorter than the onset, and the gap within "New York" than the pause.
const ONSET = 4;
const PAUSE = 30;
const MARGIN = 15;
const WAIT_FOR_SPEECH = 5 * FRAMES_A_SECOND;
const LONGEST = 3.5 * FRAMES_A_SECOND;
const CHECK_EVERY = 5;
const QUIETEST_SPEECH = 100;
const SPEECH_TO_NOISE = 3;

interface FrameRange {
  first: number;
  last: number;
}

/**
 * Finds one utterance in a stream of 16-bit samples. sox's `silence` effect has a fixed threshold, which cannot suit every
 * level of background noise, and it cuts off a soft first consonant, which decides the link.
 */
export class Utterance {
  private readonly audio = Buffer.alloc(MAX_SECONDS * SAMPLE_RATE * 2);
  private readonly levels: number[] = [];
  private size = 0;
  private speech: FrameRange | undefined;

  /** True once the speaker has finished, or has kept quiet for too long. */
  add(chunk: Buffer): boolean {
    this.size += chunk.copy(this.audio, this.size);
    while ((this.levels.length + 1) * FRAME_BYTES <= this.size) {
      const frames = this.levels.push(loudness(this.audio, this.levels.length * FRAME_BYTES));
      if (frames % CHECK_EVERY !== 0) continue;
      const speech = findSpeech(this.levels);
      this.speech = speech;
      if (speech ? frames - speech.last > PAUSE || frames - speech.first > LONGEST : frames >= WAIT_FOR_SPEECH)
        return true;
    }
    return false;
  }

  /** The speech with a margin either side, if there was any. */
  samples(): Buffer | undefined {
    if (!this.speech) return undefined;
    const end = Math.min(this.levels.length, this.speech.last + MARGIN);
    return this.audio.subarray(Math.max(0, this.speech.first - MARGIN) * FRAME_BYTES, end * FRAME_BYTES);
  }
}

/** Standard deviation, so that a microphone's constant offset is not taken for sound. */
function loudness(audio: Buffer, start: number): number {
  const frame = new Int16Array(audio.buffer, audio.byteOffset + start, FRAME_BYTES / 2);
  let sum = 0;
  let squares = 0;
  for (const sample of frame) {
    sum += sample;
    squares += sample * sample;
  }
  return Math.sqrt(Math.max(0, squares / frame.length - (sum / frame.length) ** 2));
}

function findSpeech(levels: readonly number[]): FrameRange | undefined {
  // Some microphones open with perfect zeros, which say nothing about the background noise.
  const sorted = Float64Array.from(levels.slice(Math.max(0, levels.findIndex(Boolean)))).sort();
  const noise = sorted[Math.floor(sorted.length / 10)] ?? 0;
  const threshold = Math.max(QUIETEST_SPEECH, noise * SPEECH_TO_NOISE);
  let speech: FrameRange | undefined;
  let loudFrames = 0;
  levels.forEach((level, frame) => {
    loudFrames = level > threshold ? loudFrames + 1 : 0;
    if (loudFrames >= ONSET) speech = { first: speech?.first ?? frame - ONSET + 1, last: frame };
  });
  return speech;
}

export function asWav(samples: Buffer): Buffer {
  const header = Buffer.alloc(44);
  header.write('RIFF');
  header.writeUInt32LE(36 + samples.length, 4);
  header.write('WAVEfmt ', 8);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(1, 20); // PCM
  header.writeUInt16LE(1, 22); // mono
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * 2, 28);
  header.writeUInt16LE(2, 32);
  header.writeUInt16LE(16, 34);
  header.write('data', 36);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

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
