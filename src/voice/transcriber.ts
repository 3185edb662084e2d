import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ListenRequest } from '../core/ports.ts';
import { failure, fillCommand, programName } from './command.ts';
import { run } from './program.ts';
import { guessesReply, MAX_GUESSES, type Recogniser } from './recogniser.ts';
import { inSlices } from './slices.ts';
import { withTempFolder } from './temp-folder.ts';
import { oneLine, sayable, wordsOf } from './text.ts';

const TIMEOUT_MS = 60_000;
const MAX_LINES = 50;
const MAX_GUESS_LENGTH = 60;

/** One guess a line. Brackets hold whisper.cpp's timestamps and remarks, such as [BLANK_AUDIO]. */
export function readTranscript(output: string): string[] {
  return output
    .trim()
    .split('\n', MAX_LINES)
    .map((line) => sayable(oneLine(line, 300).replace(/\[.*?\]|\(.*?\)/g, ' '), MAX_GUESS_LENGTH))
    .filter(Boolean)
    .slice(0, MAX_GUESSES);
}

/** Gives each guess the list's own spelling, where the list has it. */
async function respell(guesses: readonly string[], { legal, decoys, lang }: ListenRequest): Promise<string[]> {
  const keyOf = (text: string): string => wordsOf(text, lang).join('');
  const keys = guesses.map(keyOf);
  const spellings = new Map<string, string>();
  for (const words of [legal, decoys]) {
    if (keys.every((key) => spellings.has(key))) break;
    await inSlices(words, (word) => {
      const key = keyOf(word);
      if (keys.includes(key) && !spellings.has(key)) spellings.set(key, word);
    });
  }
  return guesses.map((guess) => spellings.get(keyOf(guess)) ?? guess);
}

/** Recognises with the player's own command. */
export function transcriber(request: ListenRequest, signal: AbortSignal): Recogniser {
  const command = request.command.includes('{file}') ? request.command : `${request.command} {file}`;
  return async (wav) => {
    const result = await withTempFolder(signal, (folder) => {
      const file = join(folder, 'clip.wav');
      writeFileSync(file, wav);
      return run(fillCommand(command, { file, lang: request.lang }), TIMEOUT_MS, signal);
    });
    if (result.end !== 'done') return { guesses: [], problem: failure(programName(command), result) };
    return guessesReply(await respell(readTranscript(result.stdout), request));
  };
}
