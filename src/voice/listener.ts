import type { ListenReply, ListenRequest, VoiceCheck, VoiceLang } from '../core/ports.ts';
import { lockAudio } from './audio-lock.ts';
import { commandProblem, programName } from './command.ts';
import { NOT_CAUGHT, type Recogniser } from './recogniser.ts';
import { record } from './recorder.ts';
import { prepareSphinx, sphinxProblem } from './sphinx.ts';
import { removeStaleFolders } from './temp-folder.ts';
import { oneLine } from './text.ts';
import { transcriber } from './transcriber.ts';
import { asWav, SAMPLE_RATE } from './utterance.ts';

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
