import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ListenReply, ListenRequest, VoiceCheck, VoiceLang } from '../core/ports.ts';
import { lockAudio } from './devices.ts';
import { commandProblem, failure, fillCommand, oneLine, programName, run, sayable } from './program.ts';
import {
  guessesReply,
  inSlices,
  MAX_GUESSES,
  NOT_CAUGHT,
  type Recogniser,
  removeStaleFolders,
  withTempFolder,
  wordsOf,
} from './recogniser.ts';
import { asWav, record, SAMPLE_RATE } from './recorder.ts';
import { prepareSphinx, sphinxProblem } from './sphinx.ts';

const COMMAND_TIMEOUT_MS = 60_000;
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
function transcriber(request: ListenRequest, signal: AbortSignal): Recogniser {
  const command = request.command.includes('{file}') ? request.command : `${request.command} {file}`;
  return async (wav) => {
    const result = await withTempFolder(signal, (folder) => {
      const file = join(folder, 'clip.wav');
      writeFileSync(file, wav);
      return run(fillCommand(command, { file, lang: request.lang }), COMMAND_TIMEOUT_MS, signal);
    });
    if (result.end !== 'done') return { guesses: [], problem: failure(programName(command), result) };
    return guessesReply(await respell(readTranscript(result.stdout), request));
  };
}

export function checkRecognising(lang: VoiceLang, command: string): VoiceCheck {
  const custom = command.trim() !== '';
  const problem = custom ? commandProblem('recognising', command) : sphinxProblem(lang);
  const used = custom ? programName(command) : 'pocketsphinx, with its US English model';
  return { part: 'recognising', ok: !problem, detail: problem ?? used };
}

async function prepareRecogniser(request: ListenRequest, signal: AbortSignal): Promise<Recogniser> {
  return request.command.trim() ? transcriber(request, signal) : prepareSphinx(request, signal);
}

const cannotListen = (error: Error): ListenReply => ({
  guesses: [],
  problem: oneLine(`Cannot listen: ${error.message}`, 76),
  unavailable: true,
});

/** Runs the recogniser on a second of silence, as it would be run in a game. */
export async function tryRecognising(lang: VoiceLang, command: string): Promise<VoiceCheck> {
  const found = checkRecognising(lang, command);
  if (!found.ok) return found;
  const { problem } = await prepareRecogniser(
    { lang, command, legal: ['train'], decoys: [] },
    new AbortController().signal,
  )
    .then((recognise) => recognise(asWav(Buffer.alloc(SAMPLE_RATE * 2))))
    .catch(cannotListen);
  return problem === undefined || problem === NOT_CAUGHT ? found : { ...found, ok: false, detail: problem };
}

async function hear(request: ListenRequest, signal: AbortSignal): Promise<ListenReply> {
  const { ok, detail } = checkRecognising(request.lang, request.command);
  if (!ok) return { guesses: [], problem: detail, unavailable: true };
  const [recording, recognise] = await Promise.all([
    lockAudio(signal, () => record(signal)),
    prepareRecogniser(request, signal),
    removeStaleFolders(),
  ]);
  return Buffer.isBuffer(recording) ? recognise(recording) : (recording ?? { guesses: [] });
}

export async function listen(request: ListenRequest, signal: AbortSignal): Promise<ListenReply> {
  // If one half fails, this stops the other.
  const ended = new AbortController();
  const end = (): void => ended.abort();
  if (signal.aborted) return { guesses: [] };
  signal.addEventListener('abort', end);
  const reply = await hear(request, ended.signal).catch(cannotListen);
  signal.removeEventListener('abort', end);
  end();
  return signal.aborted ? { guesses: [] } : reply;
}
