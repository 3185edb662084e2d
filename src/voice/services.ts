import type { ListenReply, ListenRequest, SpeakReply, SpeakRequest, VoiceCheck, VoiceSettings } from '../core/ports.ts';
import type { ServiceHandler } from '../core/screen.ts';
import { checkRecognising, listen, tryRecognising } from './listener.ts';
import { removeStaleFolders } from './recogniser.ts';
import { checkRecording } from './recorder.ts';
import { checkSpeaking, speak } from './speaker.ts';

/** Speaking, recording and recognising, in that order. It makes no sound and runs neither of the player's commands. */
export async function checkVoice({ lang, speakCommand, recogniseCommand }: VoiceSettings): Promise<VoiceCheck[]> {
  const [speaking, recording] = await Promise.all([
    checkSpeaking(lang, speakCommand),
    checkRecording(),
    removeStaleFolders(),
  ]);
  return [speaking, recording, checkRecognising(lang, recogniseCommand)];
}

/** As `checkVoice`, but it also runs the recogniser, which may be the player's own command and may be slow. */
export async function diagnoseVoice(settings: VoiceSettings): Promise<VoiceCheck[]> {
  const [checks, recognising] = await Promise.all([
    checkVoice(settings),
    tryRecognising(settings.lang, settings.recogniseCommand),
  ]);
  return checks.map((check) => (check.part === 'recognising' ? recognising : check));
}

export const speakService: ServiceHandler<SpeakRequest, SpeakReply> = async (request, reply, signal) =>
  reply(await speak(request, signal));

export const listenService: ServiceHandler<ListenRequest, ListenReply> = async (request, reply, signal) =>
  reply(await listen(request, signal));

export const checkVoiceService: ServiceHandler<VoiceSettings, VoiceCheck[]> = async (settings, reply) =>
  reply(await checkVoice(settings));
