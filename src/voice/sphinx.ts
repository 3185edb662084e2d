import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { ListenRequest, VoiceLang } from '../core/ports.ts';
import { advice } from './devices.ts';
import { failure, isInstalled, type ProgramResult, run } from './program.ts';
import { guessesReply, inSlices, type Recogniser, withTempFolder } from './recogniser.ts';
import { type Candidate, chooseVocabulary, loadPronunciations } from './vocabulary.ts';

interface Model {
  acoustics: string;
  dictionary: string;
}

const INSTALL_PREFIXES = ['/usr', '/usr/local', '/opt/homebrew', '/opt/local'];

export function findModel(): Model | undefined {
  const chosen = process.env.RIDDLE_EXPRESS_SPEECH_MODEL;
  const folders = chosen
    ? [resolve(chosen)]
    : [...INSTALL_PREFIXES, join(homedir(), '.local')].map((prefix) => join(prefix, 'share/pocketsphinx/model/en-us'));
  return folders
    .map((folder) => ({ acoustics: join(folder, 'en-us'), dictionary: join(folder, 'cmudict-en-us.dict') }))
    .find(({ acoustics, dictionary }) => existsSync(join(acoustics, 'mdef')) && existsSync(dictionary));
}

const PROGRAM = 'pocketsphinx_batch';
const TIMEOUT_MS = 15_000;
const NEAR_MISSES = 12;

export function sphinxProblem(lang: VoiceLang): string | undefined {
  if (lang === 'tr') return 'Recognising Turkish needs a command, such as whisper.cpp, in Options.';
  if (!isInstalled(PROGRAM)) return advice('recogniser');
  return findModel() ? undefined : advice('model');
}

/**
 * A dictionary and an ARPA model of one-word sentences; a grammar would accept every wrong word as a right one.
 * Words go by number (w0, w1), so no spelling can upset either format.
 */
async function modelFiles(candidates: readonly Candidate[]): Promise<{ dictionary: string; language: string }> {
  let dictionary = '';
  let words = '';
  let endings = '';
  await inSlices(candidates, ({ pronunciations, probability }, index) => {
    for (const [variant, phones] of pronunciations.entries()) {
      dictionary += `w${index}${variant > 0 ? `(${variant + 1})` : ''} ${phones}\n`;
    }
    words += `${Math.log10(probability).toFixed(4)} w${index} -20\n`;
    endings += `0 w${index} </s>\n`;
  });
  const counts = `\\data\\\nngram 1=${candidates.length + 2}\nngram 2=${candidates.length}\n`;
  const language = `${counts}\n\\1-grams:\n-99 <s> 0\n-3 </s> 0\n${words}\n\\2-grams:\n${endings}\n\\end\\\n`;
  return { dictionary, language };
}

/** The clip is trimmed already. 5prealpha must be told so, and version 5 refuses the option, so ask what it takes. */
async function versionArguments(signal: AbortSignal): Promise<string[]> {
  const { stdout, stderr } = await run({ program: PROGRAM, args: [] }, TIMEOUT_MS, signal);
  return /^-remove_silence\b/m.test(stdout + stderr) ? ['-remove_silence', 'no'] : [];
}

/** PocketSphinx prints its options after an error, so the cause is the first error line and not the last line. */
function withCauseOnly(result: ProgramResult): ProgramResult {
  const cause = /^(?:ERROR|FATAL)\w*: (?:"[^"]*", line \d+: )?(.+)/m.exec(result.stderr)?.[1];
  return { ...result, stderr: cause ?? result.stderr };
}

function argumentsFor(acoustics: string, folder: string): string[] {
  return Object.entries({
    hmm: acoustics,
    dict: join(folder, 'words.dict'),
    lm: join(folder, 'words.lm'),
    ctl: join(folder, 'clips'),
    hyp: join(folder, 'best'),
    adcin: 'yes',
    adchdr: '44',
    cepdir: folder,
    cepext: '.wav',
    nbest: '200',
    nbestdir: folder,
    // Wider than the defaults, which drop a foreign name at its first odd vowel; the cap keeps the search quick.
    beam: '1e-60',
    pbeam: '1e-60',
    lpbeam: '1e-50',
    fwdflatbeam: '1e-80',
    pl_window: '0',
    maxhmmpf: '5000',
  }).flatMap(([name, value]) => [`-${name}`, value]);
}

function heardIn(file: string, candidates: readonly Candidate[]): Candidate[] {
  const numbers = existsSync(file) ? [...readFileSync(file, 'latin1').matchAll(/\bw(\d+)\b/g)] : [];
  return numbers.flatMap(([, index]) => candidates[Number(index)] ?? []);
}

/** The best guess comes first, legal or not, then legal near misses. Distant ones would give answers away for any noise. */
function shortlist(best: Candidate, ranked: readonly Candidate[]): string[] {
  const near = [...new Set(ranked)].slice(0, NEAR_MISSES);
  return [best, ...near.sort((a, b) => Number(b.legal) - Number(a.legal))].map(({ display }) => display);
}

export async function prepareSphinx(request: ListenRequest, signal: AbortSignal): Promise<Recogniser> {
  const model = findModel();
  if (!model) throw new Error(advice('model'));
  const candidates = await chooseVocabulary(request, await loadPronunciations(model.dictionary), signal);
  const { dictionary, language } = await modelFiles(candidates);
  const forVersion = await versionArguments(signal);
  return (wav) =>
    withTempFolder(signal, async (folder) => {
      const files = { 'words.dict': dictionary, 'words.lm': language, clips: 'clip\n', 'clip.wav': wav };
      for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
      const args = [...argumentsFor(model.acoustics, folder), ...forVersion];
      const result = await run({ program: PROGRAM, args }, TIMEOUT_MS, signal);
      if (result.end !== 'done') {
        return {
          guesses: [],
          problem: failure('pocketsphinx', withCauseOnly(result)),
          unavailable: result.end !== 'timed-out',
        };
      }
      const [best] = heardIn(join(folder, 'best'), candidates);
      return guessesReply(best ? shortlist(best, heardIn(join(folder, 'clip.hyp'), candidates)) : []);
    });
}
