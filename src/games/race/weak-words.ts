import { modeUnder } from './options.ts';
import type { RaceText } from './race-text.ts';
import { type Run, wordEnd, wordStart } from './rules.ts';

const MOST_MISSED = 8;
const SLOWEST = 4;
const ROUNDS = 3;
/** Text without spaces has no words to speak of. */
const LONGEST_WORD = 30;

/** The words of a finished run that had a mistake, then the slowest of the rest. */
function weakWords({ target, keystrokes }: Run): string[] {
  const words = new Map<string, { isMissed: boolean; ms: number; keys: number }>();
  for (const [index, { at, mark, position }] of keystrokes.entries()) {
    const word = target.slice(wordStart(target, position), wordEnd(target, position)).join('');
    if (word === '' || word.length > LONGEST_WORD) continue;
    const { isMissed = false, ms = 0, keys = 0 } = words.get(word) ?? {};
    const gap = at - (keystrokes[index - 1]?.at ?? at);
    words.set(word, { isMissed: isMissed || mark === 'missed', ms: ms + gap, keys: keys + 1 });
  }
  const slowestFirst = [...words].sort(([, one], [, other]) => other.ms / other.keys - one.ms / one.keys);
  return [
    ...slowestFirst.filter(([, { isMissed }]) => isMissed).slice(0, MOST_MISSED),
    ...slowestFirst.filter(([, { isMissed }]) => !isMissed).slice(0, SLOWEST),
  ].map(([word]) => word);
}

/** A run's missed and slowest words, three times over; nothing if it had no words. */
export function wordPractice(run: Run): RaceText | undefined {
  const words = weakWords(run);
  if (words.length === 0) return undefined;
  const { errors } = run.raceText;
  return { mode: modeUnder('word practice', errors), text: Array(ROUNDS).fill(words.join(' ')).join(' '), errors };
}
