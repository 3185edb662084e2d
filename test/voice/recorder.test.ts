import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAMPLE_RATE, Utterance } from '../../src/voice/recorder.ts';

type Stretch = [seconds: number, level: number];

function hear(stretches: Stretch[], { chunk = 2048, offset = 0 } = {}) {
  const samples = stretches.flatMap(([seconds, level]) =>
    Array.from({ length: seconds * SAMPLE_RATE }, (_, index) => offset + (index % 2 ? level : -level)),
  );
  const audio = Buffer.from(Int16Array.from(samples).buffer);
  const utterance = new Utterance();
  let ended = false;
  for (let at = 0; at < audio.length && !ended; at += chunk) ended = utterance.add(audio.subarray(at, at + chunk));
  return { ended, seconds: (utterance.samples()?.length ?? 0) / 2 / SAMPLE_RATE };
}

const quiet = (seconds: number, level = 10): Stretch => [seconds, level];
const speech = (seconds: number, level = 3000): Stretch => [seconds, level];

test('a word is cut out with its margins, whatever the room, the offset and the size of the chunks', () => {
  const sizes = [fc.integer({ min: 1, max: 900 }), fc.integer({ min: 99, max: 70_000 }), fc.nat(5000)] as const;
  fc.assert(
    fc.property(...sizes, (room, chunk, offset) => {
      const heard = hear([quiet(1, room), speech(0.5), quiet(1, room)], { chunk, offset });
      expect(heard).toEqual({ ended: true, seconds: 1.08 });
    }),
    { numRuns: 25 },
  );
});

test('a short gap does not end a name', () => {
  expect(hear([quiet(1), speech(0.5), quiet(0.3), speech(0.5), quiet(1)]).seconds).toBe(1.88);
});

test('a word begun at once is heard', () => {
  expect(hear([speech(0.5), quiet(1)])).toEqual({ ended: true, seconds: 0.78 });
});

test('a click, a steady hum and a microphone waking up are not speech', () => {
  expect(hear([quiet(1), speech(0.04), quiet(5)])).toEqual({ ended: true, seconds: 0 });
  expect(hear([quiet(0.5, 0), quiet(5, 800)])).toEqual({ ended: true, seconds: 0 });
});

test('endless talk is cut short', () => {
  const { ended, seconds } = hear([quiet(1), speech(8)]);
  expect(ended).toBe(true);
  expect(seconds).toBeGreaterThan(3);
  expect(seconds).toBeLessThan(4.5);
});
