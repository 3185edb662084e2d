import { underBanner } from '../../core/banner.ts';
import type { Effect } from '../../core/effects.ts';
import {
  choiceField,
  type Field,
  type Form,
  formKeys,
  formLines,
  formTyping,
  ON_OFF,
  textField,
} from '../../core/form.ts';
import { bold, centred, divider, paragraph } from '../../core/line.ts';
import { box, centredIn, inner, rows, unboxed } from '../../core/pane.ts';
import { progressOf } from '../../core/profile.ts';
import { type Context, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { modeOf, savedOptions } from './options.ts';
import { RULES } from './play.ts';
import { type Progress, progressSchema } from './progress.ts';

const ABOUT: Record<Progress['kind'], string> = {
  passage: 'One of 150 passages. None comes twice until you have seen them all.',
  time: 'Familiar words, for as long as the clock runs.',
  words: 'A set number of familiar words.',
  drill: 'Words rich in your slowest and most missed keys, learnt from your races.',
  text: 'Your own prose or code. A blank line separates passages.',
};

function fieldsOf(values: Progress): Field<Progress>[] {
  const { kind } = values;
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
  ];
  const file = textField(values, 'file', {
    label: 'File',
    about: 'The path of a plain text file.',
    placeholder: 'type a path',
    limit: 1000,
  });
  const choices = [
    ['passage', 'a passage'],
    ['time', 'against the clock'],
    ['words', 'a count of words'],
    ['drill', 'a drill'],
    ['text', 'my own text'],
  ] as const;
  return [
    choiceField(values, 'kind', { label: 'Race on', about: ABOUT[kind], choices }),
    ...(kind === 'time' ? [amount('time', 'Seconds', [15, 30, 60]), ...switches] : []),
    ...(kind === 'words' ? [amount('words', 'Words', [10, 25, 50]), ...switches] : []),
    ...(kind === 'text' ? [file] : []),
  ];
}

const remember = (progress: Partial<Progress>): Effect[] => [{ type: 'remember', game: 'race', progress }];

const setupScreen: Screen<Form<Progress>> = {
  help: () => RULES,
  keys: (form) => [
    {
      keys: ['enter'],
      label: 'start',
      run: () => step(form, { type: 'play', game: 'race', options: savedOptions(form.values) }),
    },
    ...formKeys(fieldsOf(form.values), form, remember),
  ],
  update: (form, event) => formTyping(fieldsOf(form.values), form, event, remember),
  view(form, { size, profile }) {
    const [banner, rest] = underBanner('Type Race', size);
    const [intro, middle] = rows(centredIn(rest, rest.width, 14), [2, 'rest']);
    const rect = centredIn(middle, 64, middle.height);
    const { width } = inner(rect);
    const fields = fieldsOf(form.values);
    const best = progressOf(profile, 'race', progressSchema).bests[modeOf(savedOptions(form.values))];
    const lines = [
      '',
      ...formLines(fields, form, width),
      ...Array<string>(5 - fields.length).fill(''),
      divider(width),
      best
        ? ['Your best here: ', bold(`${best} wpm`, 'accent'), '. The ghost train is waiting.']
        : 'No best here yet. Your first run sets the ghost train going.',
      ...paragraph(fields[form.selected]?.about ?? '', width, 'dim'),
    ];
    return {
      title: 'TYPE RACE',
      panes: [
        banner,
        unboxed(intro, [centred('Your fingers stoke the engine. Press Enter to depart.', intro.width)]),
        box(rect, 'Timetable', lines),
      ],
    };
  },
};

export function setupPage({ profile }: Context): Scene {
  return scene(setupScreen, { values: progressOf(profile, 'race', progressSchema), selected: 0 });
}
