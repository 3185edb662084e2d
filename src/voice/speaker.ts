import type { SpeakReply, SpeakRequest, VoiceCheck, VoiceLang } from '../core/ports.ts';
import { advice, lockAudio } from './devices.ts';
import { commandProblem, failure, fillCommand, type Invocation, programName, run, sayable } from './program.ts';

const TIMEOUT_MS = 20_000;
const MAX_LENGTH = 200;

function powerShellScript(culture: string): string {
  return [
    'Add-Type -AssemblyName System.Speech',
    '$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer',
    `$voice.SelectVoiceByHints('NotSet', 'NotSet', 0, [Globalization.CultureInfo]'${culture}')`,
    '$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8)',
    '$voice.Speak($reader.ReadToEnd())',
  ].join('; ');
}

/** Each of these reads the words from its standard input. */
export function systemSpeaker(platform: NodeJS.Platform, lang: VoiceLang): Invocation {
  if (platform === 'darwin') return { program: 'say', args: lang === 'tr' ? ['-v', 'Yelda'] : [] };
  if (platform === 'win32') {
    const script = powerShellScript(lang === 'tr' ? 'tr-TR' : 'en-US');
    return { program: 'powershell', args: ['-NoProfile', '-NonInteractive', '-Command', script] };
  }
  return { program: 'espeak-ng', args: ['-b', '1', '-v', lang === 'tr' ? 'tr' : 'en-us'] };
}

async function withSystem(word: string, lang: VoiceLang, signal: AbortSignal): Promise<SpeakReply> {
  const speaker = systemSpeaker(process.platform, lang);
  const result = await run({ ...speaker, input: `${word}\n` }, TIMEOUT_MS, signal);
  if (result.end === 'aborted') return {};
  if (result.end === 'missing') return { problem: advice('speaker') };
  if (result.end !== 'done') return { problem: failure(speaker.program, result) };
  // With no sound device espeak-ng still exits with 0.
  return /^error:/m.test(result.stderr) ? { problem: 'No loudspeaker found. Plug one in to hear the words.' } : {};
}

async function withCommand(word: string, lang: VoiceLang, command: string, signal: AbortSignal): Promise<SpeakReply> {
  const problem = commandProblem('speaking', command);
  if (problem) return { problem };
  const result = await run({ ...fillCommand(command, { word, lang }), input: `${word}\n` }, TIMEOUT_MS, signal);
  return result.end === 'done' || result.end === 'aborted' ? {} : { problem: failure(programName(command), result) };
}

export async function speak({ text, lang, command }: SpeakRequest, signal: AbortSignal): Promise<SpeakReply> {
  const word = sayable(text, MAX_LENGTH);
  if (!word) return {};
  const say = (): Promise<SpeakReply> =>
    command.trim() ? withCommand(word, lang, command, signal) : withSystem(word, lang, signal);
  return (await lockAudio(signal, say)) ?? {};
}

export async function checkSpeaking(lang: VoiceLang, command: string): Promise<VoiceCheck> {
  const custom = command.trim() !== '';
  // Saying nothing still opens the sound device.
  const problem = custom
    ? commandProblem('speaking', command)
    : (await withSystem(' ', lang, new AbortController().signal)).problem;
  const used = custom ? programName(command) : systemSpeaker(process.platform, lang).program;
  return { part: 'speaking', ok: !problem, detail: problem ?? used };
}
