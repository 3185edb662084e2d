import { InputError } from '../../../common/errors.ts';
import type { Random } from '../../../common/random.ts';
import type { Generated } from '../types/contract.ts';
import { type ExtractSamples, extractJudge } from '../types/extract/judge.ts';
import { solvesWith } from '../types/judging.ts';
import { type ReplaceSamples, replaceJudge } from '../types/replace/judge.ts';
import { drawsRealistic, stringsOf } from './formats.ts';
import { hintWith } from './hints.ts';
import { JOBS } from './jobs.ts';
import { sampleSet, usableWords } from './sample-set.ts';
import { compile, trimmed } from './variants.ts';

type Order = [difficulty: number, dictionary: readonly string[], random: Random];

/** A job with its letter drawn, and lines to do it on. Those that the key does not match are to be left alone. */
type Draft = { key: string; replacement: string; clue: string; regex: RegExp; lines: string[] };

const COUNTS = { match: 6, skip: 2 };
const LETTERS = [...'bcdglmnprst'];
/** A line and two results share a row of the screen. */
const LONGEST_LINE = 22;
const MOST_JOBS = 40;

function drawDraft(...[difficulty, dictionary, random]: Order): Draft {
  const realistic = drawsRealistic(difficulty, random);
  const jobs = JOBS[difficulty - 1]?.filter(([, , , format]) => (format !== undefined) === realistic) ?? [];
  for (let tries = 0; tries < MOST_JOBS; tries++) {
    const [template, replacement, clue, format] = random.pick(jobs);
    const letter = random.pick(LETTERS);
    const key = template.replaceAll('#', letter);
    const source = format ? stringsOf(format).filter(({ length }) => length <= LONGEST_LINE) : usableWords(dictionary);
    let set = sampleSet(key, source, COUNTS, random);
    // Some jobs apply to every line.
    if (!set.ok && set.short === 'skip') set = sampleSet(key, source, { ...COUNTS, skip: 0 }, random);
    if (!set.ok) continue;
    return {
      key,
      replacement: replacement.replaceAll('#', letter),
      clue: clue.replaceAll('#', `"${letter}"`),
      regex: compile(key) as RegExp,
      lines: random.shuffle([...set.match, ...set.skip]),
    };
  }
  throw new InputError(`The word list is too small for a puzzle of difficulty ${difficulty}.`);
}

function hintFor(verb: string, { key, clue, regex, lines }: Draft): string {
  const [example] = lines.filter((line) => regex.test(line)).sort((a, b) => a.length - b.length);
  return hintWith(`Look at "${example}". What to ${verb}: ${clue}.`, undefined, key);
}

export function dealExtract(...order: Order): ExtractSamples & Generated {
  const draft = drawDraft(...order);
  const { key, regex, lines } = draft;
  const samples: ExtractSamples = {
    type: 'extract',
    pairs: lines.map((line) => [line, regex.exec(line)?.slice(1) ?? []]),
  };
  const par = trimmed(key, ({ source }) => solvesWith(extractJudge, source, samples));
  return { ...samples, difficulty: order[0], key, par, hint: hintFor('catch', draft) };
}

export function dealReplace(...order: Order): ReplaceSamples & Generated {
  const draft = drawDraft(...order);
  const { replacement, regex, lines } = draft;
  const usesGroups = replacement.includes('$');
  const key = usesGroups ? draft.key : draft.key.replace(/[()]/g, '');
  const everywhere = new RegExp(regex, 'g');
  const samples: ReplaceSamples = {
    type: 'replace',
    pairs: lines.map((line) => [line, line.replace(everywhere, replacement)]),
  };
  const par = trimmed(key, ({ source }) => solvesWith(replaceJudge, source, samples, { replacement }));
  return {
    ...samples,
    difficulty: order[0],
    key,
    par,
    replacement,
    hint: hintFor(usesGroups ? 'catch' : 'replace', draft),
  };
}
