import type { Context, Effect, Scene } from '../../core/screen.ts';
import { choiceField, type Field, fileField, ON_OFF } from '../../ui/form.ts';
import { bold, type Line } from '../../ui/line.ts';
import { type Lobby, lobbyScene } from '../../ui/lobby.ts';
import type { MenuItem } from '../../ui/menu.ts';
import { LONGEST_MEDIUM, LONGEST_SHORT } from './deal.ts';
import { modeOf, savedOptions } from './options.ts';
import { ERROR_RULE_TEXT, rulesText } from './play.ts';
import { type Progress, progressSchema } from './progress.ts';

const ABOUT: Record<Progress['kind'], string> = {
  passage: 'A short piece of prose. None comes twice until you have seen them all.',
  time: 'Familiar words, for as long as the clock runs.',
  words: 'A set number of familiar words.',
  drill: 'Words rich in your slowest and most missed keys, learnt from your races.',
  code: 'A short program. Enter ends a line, and indentation is skipped.',
  text: 'Your own prose, code, word list or e-book. A blank line separates passages.',
};

const PACES = [10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 200];

/** The first of them stands in the lobby's first view. */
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

function kindField(values: Progress): Field<Progress> {
  return choiceField(values, 'kind', {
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
  });
}

function ruleFields(values: Progress): Field<Progress>[] {
  return [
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
    choiceField(values, 'rivals', {
      label: 'Rivals',
      about: 'Two computers race you, at speeds near those of your latest races.',
      choices: ON_OFF,
    }),
  ];
}

const visit = (page: string): Effect[] => [{ type: 'visit', game: 'race', page }];

const LESSONS: MenuItem = {
  label: '[L]earn touch typing',
  about: 'Lessons from the two home keys to the symbols of a shell, with a keyboard on screen.',
  effects: visit('lessons'),
};

const OTHER_PAGES: readonly MenuItem[] = [
  {
    label: '[S]hell commands',
    about: "Race on the next chapter's commands. To run them, go to the Engine Shed.",
    effects: [{ type: 'play', game: 'race', options: { shell: true } }],
  },
  {
    label: '[P]rogress',
    about: 'A heat map of your keys, their trends, and your last ten races against the ten before.',
    effects: visit('progress'),
  },
];

function bestLine(values: Progress): Line {
  if (values.kind === 'text') return 'Each file has a best of its own.';
  const best = values.bests[modeOf(savedOptions(values))];
  return best
    ? ['Your best here: ', bold(`${best} wpm`, 'accent'), '. The ghost train is waiting.']
    : 'No best here yet. Your first run sets the ghost train going.';
}

function lobbyOf(values: Progress, context: Context): Lobby<Progress> {
  const ofKind = fieldsOfKind(values, context);
  return {
    title: 'Type Race',
    intro: ['Press Enter to depart. New to the keyboard? Press L.', bestLine(values)],
    label: 'Timetable',
    start: {
      label: 'Start',
      note: values.kind === 'text' ? undefined : modeOf(savedOptions(values)),
      about: ABOUT[values.kind],
      effects: [{ type: 'play', game: 'race', options: savedOptions(values) }],
    },
    choices: [kindField(values), ofKind[0], LESSONS],
    more: [...OTHER_PAGES, ...ofKind.slice(1), ...ruleFields(values)],
    help: rulesText(values.errors),
  };
}

export const lobby = (): Scene => lobbyScene('race', progressSchema, lobbyOf);
