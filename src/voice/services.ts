import type { ListenReply, ListenRequest, SpeakReply, SpeakRequest, VoiceCheck, VoiceSettings } from '../core/ports.ts';
import type { ServiceHandler } from '../core/screen.ts';
import { checkVoice, listen, speak } from './index.ts';

export const speakService: ServiceHandler<SpeakRequest, SpeakReply> = async (request, reply, signal) =>
  reply(await speak(request, signal));

export const listenService: ServiceHandler<ListenRequest, ListenReply> = async (request, reply, signal) =>
  reply(await listen(request, signal));

export const checkVoiceService: ServiceHandler<VoiceSettings, VoiceCheck[]> = async (settings, reply) =>
  reply(await checkVoice(settings));
