import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Model {
  acoustics: string;
  dictionary: string;
}

const PREFIXES = ['/usr', '/usr/local', '/opt/homebrew', '/opt/local'];

export function findModel(): Model | undefined {
  const chosen = process.env.RIDDLE_EXPRESS_SPEECH_MODEL;
  const folders = chosen
    ? [resolve(chosen)]
    : [...PREFIXES, join(homedir(), '.local')].map((prefix) => join(prefix, 'share/pocketsphinx/model/en-us'));
  return folders
    .map((folder) => ({ acoustics: join(folder, 'en-us'), dictionary: join(folder, 'cmudict-en-us.dict') }))
    .find(({ acoustics, dictionary }) => existsSync(join(acoustics, 'mdef')) && existsSync(dictionary));
}
