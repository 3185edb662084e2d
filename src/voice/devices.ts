import { addAbortListener } from 'node:events';
import pLimit from 'p-limit';

const oneAtATime = pLimit(1);

/**
 * Runs `task` once everything before it has finished with the loudspeaker or the microphone, so words never
 * overlap and the game never records itself. An abort while waiting gives undefined at once.
 */
export function lockAudio<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(signal, () => resolve(undefined));
    oneAtATime(() => (signal.aborted ? undefined : task()))
      .then(resolve, reject)
      .finally(() => listener[Symbol.dispose]());
  });
}

type Need = 'speaker' | 'recorder' | 'microphone' | 'recogniser' | 'model';

const LINUX: Record<Need, string> = {
  speaker: 'To hear words, install espeak-ng (apt install espeak-ng).',
  recorder: 'To speak words, install sox (apt install sox libsox-fmt-alsa).',
  microphone: 'No microphone found. Plug one in, or install libsox-fmt-alsa.',
  recogniser: 'To speak words, install pocketsphinx and pocketsphinx-en-us.',
  model: 'Install pocketsphinx-en-us, or set RIDDLE_EXPRESS_SPEECH_MODEL.',
};

const WITHOUT_PACKAGES = {
  recogniser: 'Install PocketSphinx, or name a recognising command in Options.',
  model: "Set RIDDLE_EXPRESS_SPEECH_MODEL to PocketSphinx's en-us model folder.",
};

const ADVICE: Partial<Record<NodeJS.Platform, Record<Need, string>>> = {
  darwin: {
    ...WITHOUT_PACKAGES,
    speaker: 'Cannot find "say". Name a speaking command in Options.',
    recorder: 'To speak words, install sox (brew install sox).',
    microphone: 'No microphone found. Plug one in, and let the terminal use it.',
  },
  win32: {
    ...WITHOUT_PACKAGES,
    speaker: 'Cannot find PowerShell. Name a speaking command in Options.',
    recorder: 'To speak words, install SoX and add its folder to PATH.',
    microphone: 'No microphone found. Plug one in, and let desktop apps use it.',
  },
};

/** What to install on this platform. */
export function advice(need: Need): string {
  return (ADVICE[process.platform] ?? LINUX)[need];
}
