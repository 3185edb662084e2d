import type { Context } from '../../core/screen.ts';
import { choiceField, type Field, fileField, ON_OFF } from '../../ui/form.ts';
import { LONGEST_MEDIUM, LONGEST_SHORT } from './deal.ts';
import { ERROR_RULE_TEXT } from './play.ts';
import type { Progress } from './progress.ts';

const ABOUT: Record<Progress['kind'], string> = {
  passage: 'A short piece of prose. None comes twice until you have seen them all.',
  time: 'Familiar words, for as long as the clock runs.',
  words: 'A set number of familiar words.',
  drill: 'Words rich in your slowest and most missed keys, learnt from your races.',
  code: 'A short program. Enter ends a line, and indentation is skipped.',
  text: 'Your own prose, code, word list or e-book. A blank line separates passages.',
};

const PACES = [10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 200];

function fieldsOfKind(values: Progress, context: Context): Field<Progress>[] {
  const amount = (key: 'time' | 'words', label: string, amounts: number[]): Field<Progress> =>
    choiceField(values, key, {
      label,
      about: 'Each length keeps its own best.',
      choices: amounts.map((value) => [value, `${value}`]),
    });
  const switches = [
    choiceField(values, 'punctuation', {
      label: 'Punctuation',
      about: 'Adds capitals, commas and the like.',
      choices: ON_OFF,
    }),
    choiceField(values, 'numbers', { label: 'Numbers', about: 'Mixes numbers in with the words.', choices: ON_OFF }),
    choiceField(values, 'top200', {
      label: 'Word list',
      about: 'The 200 commonest words are quicker to type, so they keep bests of their own.',
      choices: [
        [false, 'familiar'],
        [true, 'the 200 commonest'],
      ],
    }),
  ];
  const length = choiceField(values, 'length', {
    label: 'Length',
    about: `Short is up to ${LONGEST_SHORT} characters, and long is over ${LONGEST_MEDIUM}. Each keeps its own best.`,
    choices: [
      ['any', 'any'],
      ['short', 'short'],
      ['medium', 'medium'],
      ['long', 'long'],
    ],
  });
  const language = choiceField(values, 'language', {
    label: 'Language',
    about: 'Each language keeps its own best.',
    choices: [
      ['any', 'any'],
      ['javascript', 'JavaScript'],
      ['python', 'Python'],
      ['c', 'C'],
      ['shell', 'shell'],
    ],
  });
  const file = fileField(
    values,
    'file',
    { game: 'race', label: 'File', about: 'The path of a text file. Each file keeps its own best.' },
    context,
  );
  return {
    passage: [length],
    time: [amount('time', 'Seconds', [15, 30, 60]), ...switches],
    words: [amount('words', 'Words', [10, 25, 50]), ...switches],
    drill: [],
    code: [language],
    text: [file],
  }[values.kind];
}

export function setupFields(values: Progress, context: Context): Field<Progress>[] {
  return [
    choiceField(values, 'kind', {
      label: 'Race on',
      about: ABOUT[values.kind],
      choices: [
        ['passage', 'a passage'],
        ['time', 'against the clock'],
        ['words', 'a count of words'],
        ['drill', 'a drill'],
        ['code', 'a piece of code'],
        ['text', 'my own text'],
      ],
    }),
    ...fieldsOfKind(values, context),
    choiceField(values, 'errors', {
      label: 'Mistakes',
      about: `${ERROR_RULE_TEXT[values.errors]} Each rule keeps its own bests.`,
      choices: [
        ['fix', 'fix them'],
        ['skip', 'skip the word'],
        ['stop', 'stop on them'],
      ],
    }),
    choiceField(values, 'clock', {
      label: 'Clock starts',
      about: 'After a countdown of five seconds, or when you begin to type.',
      choices: [
        ['countdown', 'after a countdown'],
        ['first-key', 'at my first key'],
      ],
    }),
    choiceField(values, 'pace', {
      label: 'Ghost',
      about: 'The ghost train runs at your best speed in this mode, or at one that you choose.',
      choices: [[0, 'my best'], ...PACES.map((pace) => [pace, `${pace} wpm`] as const)],
    }),
  ];
}
