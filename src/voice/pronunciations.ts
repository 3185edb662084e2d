import { createReadStream } from 'node:fs';
import { toArpabet } from './arpabet.ts';
import { run } from './program.ts';
import { inSlices } from './slices.ts';

const ESPEAK_TIMEOUT_MS = 5000;

/** How single lower-case words sound: CMUdict, and what espeak-ng has added to it. */
export class Pronunciations {
  // One map for each initial, as growing a single map this large stalls the screen. Variants are joined by "|".
  private readonly byInitial = new Map<string, Map<string, string>>();

  of(word: string): string[] | undefined {
    return this.byInitial.get(word.charAt(0))?.get(word)?.split('|');
  }

  add(word: string, phones: string): void {
    const words = this.byInitial.get(word.charAt(0)) ?? new Map<string, string>();
    const known = words.get(word);
    this.byInitial.set(word.charAt(0), words.set(word, known ? `${known}|${phones}` : phones));
  }

  /** Without espeak-ng the words stay unknown, and can still be typed. */
  async learn(words: readonly string[], signal: AbortSignal): Promise<void> {
    if (words.length === 0) return;
    const args = ['-q', '-b', '1', '--ipa', '--sep=_', '-v', 'en-us'];
    const input = `${words.join('\n')}\n`;
    const { end, stdout } = await run({ program: 'espeak-ng', args, input }, ESPEAK_TIMEOUT_MS, signal);
    const lines = stdout.trimEnd().split('\n');
    if (end !== 'done' || lines.length !== words.length) return;
    await inSlices(words, (word, index) => {
      const phones = toArpabet(lines[index] ?? '');
      if (phones && !this.of(word)) this.add(word, phones);
    });
  }
}

async function read(dictionary: string): Promise<Pronunciations> {
  const pronunciations = new Pronunciations();
  let rest = '';
  for await (const chunk of createReadStream(dictionary, { encoding: 'latin1', highWaterMark: 32 * 1024 })) {
    const lines = `${rest}${chunk}`.split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) {
      const [, word, phones] = /^([a-z]+)(?:\(\d\))? ([A-Z ]+)/.exec(line) ?? [];
      if (word && phones) pronunciations.add(word, phones);
    }
  }
  return pronunciations;
}

const loaded = new Map<string, Promise<Pronunciations>>();

export function loadPronunciations(dictionary: string): Promise<Pronunciations> {
  const pronunciations = loaded.get(dictionary) ?? read(dictionary);
  loaded.set(dictionary, pronunciations);
  return pronunciations;
}
