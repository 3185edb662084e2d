import { InputError } from '../../../common/errors.ts';
import type { Random } from '../../../common/random.ts';
import type { Generated } from '../types/contract.ts';
import { type ExtractSamples, extractJudge, type ReplaceSamples, replaceJudge, solvesWith } from '../types/judging.ts';
import { drawsRealistic, type Format, stringsOf } from './formats.ts';
import { hintWith } from './rule.ts';
import { sampleSet, usableWords } from './sample-set.ts';
import { compile, trimmed } from './variants.ts';

/**
 * What an `extract` puzzle catches, and a `replace` puzzle rewrites. In the key and the clue, # stands for a letter
 * that is drawn afresh. A rewrite with no format is done on words. A replacement leaves no first or last group in its
 * place, or par would keep that group empty.
 */
type Rewrite = [key: string, replacement: string, clue: string, format?: Format];

const r = String.raw;

/** By level, from 1. */
const REWRITES: readonly (readonly Rewrite[])[] = [
  [
    ['^(.)', '_', 'the first letter'],
    ['(.)$', '_', 'the last letter'],
    ['(#.)', '*', '# and the letter after it'],
    ['(.#)', '*', '# and the letter before it'],
  ],
  [
    [r`(\v\v)`, '*', 'two vowels together'],
    [r`^(\c+)`, '_', 'the opening consonants'],
    [r`(\c+)$`, '_', 'the closing consonants'],
    [r`(#\v)`, '*', '# and a vowel after it'],
    ['(#.+)', '~', 'everything from # on'],
  ],
  [
    ['(.)#', '#$1', 'the letter before #'],
    ['#(.)', '$1#', 'the letter after #'],
    [r`(\v)\v`, '$1', 'the first of two vowels'],
    ['(.+)ing$', '[$1]', 'what comes before a closing "ing"'],
    [r`:(\d\d)`, '[$1]', 'two digits after a colon', 'time'],
    [r`\$(.+)`, '$1USD', 'what comes after a dollar sign', 'price'],
    [r`^v(\d+)`, '[$1]', 'the number after a v', 'version'],
  ],
  [
    ['^(.)(.)', '$2$1', 'the first letter, and the second'],
    ['(.).*(.)', '$1-$2', 'the first letter, and the last'],
    [r`(\v)#(\v)`, '$2#$1', 'the vowels either side of #'],
    ['(.+)#(.+)', '$2-$1', 'what comes before the last inner #, and after it'],
    ['(.+)@(.+)', '$2/$1', 'the name, and the host', 'email'],
    ['(.+):(.+)', '$2@$1', 'the address, and its port', 'ip'],
    [r`(\w+): (\w+)`, '$2 $1', 'the unit, and the first word after it', 'log'],
  ],
  [
    [r`^(\c+)(\v.*)`, '$2$1ay', 'the opening consonants, and the rest'],
    ['^(re|un)(.+)', '$2-$1', 'an opening "re" or "un", and the rest'],
    ['(.+)(ed|er)$', '$2-$1', 'the stem, and a closing "ed" or "er"'],
    [r`(#\v+)(\c+)`, '[$2-$1]', '# with its vowels, and the consonants after'],
    [r`(\w+)\.([jt]s)`, '$2/$1', "a script's name, and js or ts", 'path'],
    [r`(\d+):.*([ap]m)`, '$2 $1', 'the hour, and am or pm', 'time'],
    [r`(\w+) .* (5..)`, '$2 $1', 'the level, and a code in the 500s', 'log'],
  ],
  [
    [r`^(\c+)(\v+)(\c+)$`, '$3-$2-$1', 'consonants, vowels and consonants that make up the word'],
    [r`^(\c)(.*)(\c)$`, '$3$2$1', 'a consonant at each end, and what is between'],
    [r`^(.*?)(\v+)#`, '$2-$1-', 'what leads up to the first vowels before #, and those vowels'],
    [r`(\d+)-(\d+)-(\d+)`, '$3/$2/$1', 'the year, month and day, between dashes', 'date'],
    [r`(\d+)\.(\d+)\.(\d+)`, '$3_$2_$1', 'each of three numbers', 'version'],
    [r`(.+)(EUR|GBP)`, '$2 $1', 'the amount, and EUR or GBP', 'price'],
  ],
  [
    [r`(.+)(.)\2(.+)`, '$3-$2-$1', 'what comes before a doubled letter, that letter, and the rest'],
    [r`^(.)(.+)\1$`, '$2-$1', 'a letter that is at both ends, and what is between'],
    [r`(\v)(\c)\1`, '[$1$2]', 'a vowel that comes either side of a consonant, and that consonant'],
    [r`(\w+)/\1\.(\w+)`, '$2/$1', 'a file named after its folder, and its extension', 'path'],
    [r`(\w+) \1 (\d+)`, '$2 $1', 'a word said twice, and the code', 'log'],
    [r`(\w+)@\1\.(.+)`, '$2/$1', 'a name that is also the host, and the ending', 'email'],
  ],
  [
    [r`^(.*)(..)(.*)\2`, '$3[$2]$1-', 'what comes before a pair that comes twice, the pair, and what is between'],
    [r`^(\c+)(\v)\2(\c+)`, '$3-$2-$1', 'consonants, a doubled vowel, and consonants'],
    [r`(.+)(\c)\2(ed|ing)$`, '$3+$2+$1', 'the stem, a doubled consonant, and "ed" or "ing"'],
    [r`^(\d+)\D(\d\d)\D\2$`, '$2/$1', 'the year, and a month that matches the day', 'date'],
    [r`^(\d+):(\d\d):\2(.*)`, '$2$3/$1', 'the hour, minutes that match the seconds, and any am or pm', 'time'],
    [r`^(.+)\.(\d+)\.\2\b`, '$2@$1', 'the network, and a number that then comes twice', 'ip'],
  ],
  [
    [r`^(?=.*#)(\c+).*?(\v+)`, '[$1 $2]', 'in a word with #, the opening consonants and the first vowels'],
    [r`^(?=.{6}$)(\c+)(\v.*)`, '$2-$1', 'in a word of six letters, the opening consonants and the rest'],
    [r`^(?=.*\v\v)(..).*(..)`, '$2-$1', 'in a word with two vowels together, the first two letters and the last two'],
    [r`^(?=.*\d\.).*/(\w+)\.(.+)`, '$2/$1', "a numbered file's name, and its extension", 'path'],
    [
      r`^(?=.*[45]..$)(.).* (\w+):`,
      '$2/$1',
      "where the code is 400 or more, the level's first letter and the unit",
      'log',
    ],
    [r`^(?=.*-)v?(\d+)\.(\d+)`, '$2_$1', 'in a version with a tag, the first two numbers', 'version'],
  ],
  [
    [
      r`^(?=.*(.)\1)(\c+).*(\v)`,
      '[$1$1 $2 $3]',
      'a doubled letter anywhere, the opening consonants, and the last vowel',
    ],
    [
      r`^(?=.*#)(.+)(\c)\2(.+)$`,
      '$3-$2-$1',
      'in a word with #, what comes before a doubled consonant, that one, and the rest',
    ],
    [r`^(?=.*(\v).\1)(..).*(..)`, '$2-$3 ($1)', 'twin vowels one apart, the first two letters, and the last two'],
    [r`^(?=.*( \w+)\1)(\w+).* (\d+)`, '$3$1 $2', 'a space and a word that come twice, the level, and the code', 'log'],
    [
      r`^(?=.*(\d)\1)(\d+):(\d+).*m`,
      '$3/$2/$1',
      'with am or pm, the last doubled digit, the hour, and the minutes',
      'time',
    ],
    [
      r`^(?=.*(...)/\1).*/(\w+)\.(.+)`,
      '$3/$1/$2',
      "a name repeated after a slash, the file's name, and its extension",
      'path',
    ],
  ],
];

type Order = [difficulty: number, dictionary: readonly string[], random: Random];

/** A rewrite with its letter drawn, and lines to do it on. Those that the key does not match are to be left alone. */
type Draft = { key: string; replacement: string; clue: string; regex: RegExp; lines: string[] };

const COUNTS = { match: 6, skip: 2 };
const LETTERS = [...'bcdglmnprst'];
/** A line and two results share a row of the screen. */
const LONGEST_LINE = 22;
const MOST_REWRITES = 40;

function drawDraft(...[difficulty, dictionary, random]: Order): Draft {
  const realistic = drawsRealistic(difficulty, random);
  const rewrites = REWRITES[difficulty - 1]?.filter(([, , , format]) => (format !== undefined) === realistic) ?? [];
  for (let tries = 0; tries < MOST_REWRITES; tries++) {
    const [template, replacement, clue, format] = random.pick(rewrites);
    const letter = random.pick(LETTERS);
    const key = template.replaceAll('#', letter);
    const source = format ? stringsOf(format).filter(({ length }) => length <= LONGEST_LINE) : usableWords(dictionary);
    let set = sampleSet(key, source, COUNTS, random);
    // Some rewrites apply to every line.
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
  return hintWith(`Look at "${example}", and ${verb} ${clue}.`, undefined, key);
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
