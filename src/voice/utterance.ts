export const SAMPLE_RATE = 16_000;
/** The longest that the microphone stays open. */
export const MAX_SECONDS = 9;

const FRAMES_A_SECOND = 50;
const FRAME_BYTES = (SAMPLE_RATE / FRAMES_A_SECOND) * 2;
// Lengths in frames. A key's click is shorter than the onset, and the gap within "New York" than the pause.
const ONSET = 4;
const PAUSE = 30;
const MARGIN = 15;
const PATIENCE = 5 * FRAMES_A_SECOND;
const LONGEST = 3.5 * FRAMES_A_SECOND;
const JUDGE_EVERY = 5;
const QUIETEST_SPEECH = 100;
const ABOVE_THE_ROOM = 3;

interface Span {
  first: number;
  last: number;
}

/**
 * Finds one utterance in a stream of 16-bit samples. sox's `silence` effect has a fixed threshold, which no two
 * rooms share, and it cuts off the soft first consonant on which this game turns.
 */
export class Utterance {
  private readonly audio = Buffer.alloc(MAX_SECONDS * SAMPLE_RATE * 2);
  private readonly levels: number[] = [];
  private size = 0;
  private span: Span | undefined;

  /** True once the speaker has finished, or has kept quiet for too long. */
  add(chunk: Buffer): boolean {
    this.size += chunk.copy(this.audio, this.size);
    while ((this.levels.length + 1) * FRAME_BYTES <= this.size) {
      const frames = this.levels.push(loudness(this.audio, this.levels.length * FRAME_BYTES));
      if (frames % JUDGE_EVERY !== 0) continue;
      const span = findSpeech(this.levels);
      this.span = span;
      if (span ? frames - span.last > PAUSE || frames - span.first > LONGEST : frames >= PATIENCE) return true;
    }
    return false;
  }

  /** The speech with a little room either side, if there was any. */
  samples(): Buffer | undefined {
    if (!this.span) return undefined;
    const end = Math.min(this.levels.length, this.span.last + MARGIN);
    return this.audio.subarray(Math.max(0, this.span.first - MARGIN) * FRAME_BYTES, end * FRAME_BYTES);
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

function findSpeech(levels: readonly number[]): Span | undefined {
  // Some microphones open with perfect zeros, which say nothing about the room.
  const sorted = Float64Array.from(levels.slice(Math.max(0, levels.findIndex(Boolean)))).sort();
  const room = sorted[Math.floor(sorted.length / 10)] ?? 0;
  const threshold = Math.max(QUIETEST_SPEECH, room * ABOVE_THE_ROOM);
  let span: Span | undefined;
  let loudFrames = 0;
  levels.forEach((level, frame) => {
    loudFrames = level > threshold ? loudFrames + 1 : 0;
    if (loudFrames >= ONSET) span = { first: span?.first ?? frame - ONSET + 1, last: frame };
  });
  return span;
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
