import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isInstalled } from '../../src/voice/program.ts';
import { findModel } from '../../src/voice/sphinx.ts';

export type Sound =
  | { say: string; voice?: 'rms' | 'slt' | 'awb' }
  /** Speech played backwards and muffled. */
  | { mumble: string }
  | { noise: 'white' | 'pink' | 'brown'; seconds?: number }
  | 'silence';

const RAW = ['-r', '16000', '-c', '1', '-b', '16', '-e', 'signed-integer', '-t', 'raw'];
const BYTES_A_SECOND = 32_000;

/** What the voice tests need, and this machine lacks. */
export function voiceProgramsMissing(): string[] {
  const missing = ['espeak-ng', 'sox', 'rec', 'pocketsphinx_batch', 'flite'].filter((name) => !isInstalled(name));
  if (!findModel()) missing.push('pocketsphinx-en-us');
  if (isInstalled('sox') && !/DRIVERS:.*alsa/.test(execFileSync('sox', ['-h'], { encoding: 'utf8' }))) {
    missing.push('libsox-fmt-alsa');
  }
  return missing;
}

function synthesise(sound: Sound, folder: string): Buffer {
  if (sound === 'silence') return Buffer.alloc(0);
  const raw = join(folder, 'sound.raw');
  if ('noise' in sound) {
    const burst = ['synth', `${sound.seconds ?? 0.7}`, `${sound.noise}noise`, 'vol', '0.3', 'fade', '0.05', '0'];
    execFileSync('sox', ['-R', '-V1', '-n', ...RAW, raw, ...burst]);
  } else {
    const wav = join(folder, 'sound.wav');
    const [text, voice] = 'say' in sound ? [sound.say, sound.voice ?? 'rms'] : [sound.mumble, 'rms'];
    // flite reads only ASCII.
    execFileSync('flite', ['-voice', voice, '-t', text.normalize('NFD').replace(/\p{M}/gu, ''), '-o', wav]);
    execFileSync('sox', ['-R', '-V1', wav, ...RAW, raw, ...('mumble' in sound ? ['reverse', 'lowpass', '900'] : [])]);
  }
  return readFileSync(raw);
}

/** The faint hiss of a quiet room, for longer than the game ever records. */
function room(): Buffer {
  const samples = new Int16Array(5 * BYTES_A_SECOND);
  let state = 1;
  for (let index = 0; index < samples.length; index++) {
    state = (state * 48_271) % 2_147_483_647;
    samples[index] = (state % 31) - 15;
  }
  return Buffer.from(samples.buffer);
}

function alsa(folder: string, config: string): Record<string, string> {
  const path = join(folder, 'alsa.conf');
  writeFileSync(path, config);
  // The sound servers are pointed at nothing, so that a test never reaches a real loudspeaker.
  return { AUDIODRIVER: 'alsa', AUDIODEV: 'default', ALSA_CONFIG_PATH: path, PULSE_SERVER: `unix:${folder}/none` };
}

/**
 * The environment under which the real `rec` hears `sound`, from its start each time and faster than life.
 * What is played goes nowhere. The files are made under `parent`, which the caller removes.
 */
export function fakeMicrophone(sound: Sound, parent: string): Record<string, string> {
  const folder = mkdtempSync(join(parent, 'microphone-'));
  const audio = room();
  synthesise(sound, folder).copy(audio, 0.4 * BYTES_A_SECOND);
  const clip = join(folder, 'clip.raw');
  writeFileSync(clip, audio);
  const capture = `{ type file; slave.pcm { type null }; file "/dev/null"; infile "${clip}"; format raw }`;
  return alsa(folder, `pcm.!default { type asym; playback.pcm { type null }; capture.pcm ${capture} }\n`);
}

/** The environment of a machine with neither microphone nor loudspeaker. */
export function noSoundCard(parent: string): Record<string, string> {
  return alsa(mkdtempSync(join(parent, 'microphone-')), '\n');
}
