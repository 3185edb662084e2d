import { counted } from '../../../common/text.ts';
import type { Context } from '../../../core/screen.ts';
import { choiceField, type Field, fileField, ON_OFF, textField } from '../../../ui/form.ts';
import type { Lobby } from '../../../ui/lobby.ts';
import { LIST_NAMES } from '../choices.ts';
import { LIST_TITLES } from '../lists.ts';
import type { Progress } from '../setup.ts';
import { LEVELS, type Level } from '../state.ts';

const COLUMN_LENGTH = 60;
const CHANCES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 85, 90, 95, 98, 100];
const TIMERS = [0, 5, 10, 15, 20, 30, 45, 60, 120];

const LEVEL_NOTES: Record<Level, string> = {
  easy: 'Easy knows few words, and leaves you easy links.',
  normal: 'Normal knows more words, and plays whichever comes to mind. By level, it turns hard late in a long game.',
  hard: 'Hard knows many words, looks ahead and steers you toward scarce links.',
};

function listFields(values: Progress, context: Context): Field<Progress>[] {
  const list = choiceField(values, 'list', {
    label: 'Word list',
    about: 'Where the words come from. A word that the list lacks is refused, and costs nothing.',
    choices: [...LIST_NAMES.map((name) => [name, LIST_TITLES[name]] as const), ['file', 'a file of your own']],
  });
  if (values.list !== 'file') return [list];
  const about = 'The path of a file of words: plain text with one on each line, CSV or JSON.';
  return [
    list,
    fileField(values, 'file', { game: 'chain', label: '  File', about }, context),
    textField(values, 'column', {
      label: '  Column',
      about: 'For a table with several columns of words: a heading, a number, or all.',
      placeholder: 'if it has several',
      limit: COLUMN_LENGTH,
    }),
    choiceField(values, 'lang', {
      label: '  Language',
      about: 'English ignores accents. Turkish keeps its own letters apart.',
      choices: [
        ['en', 'English'],
        ['tr', 'Turkish'],
      ],
    }),
  ];
}

export function leadingFields(values: Progress, context: Context): Lobby<Progress>['choices'] {
  return [
    listFields(values, context),
    choiceField(values, 'letters', {
      label: 'Link length',
      about: 'How many letters carry over. Longer links are much harder, for both sides.',
      choices: [1, 2, 3].map((letters) => [letters, counted(letters, 'letter')]),
    }),
    choiceField(values, 'level', {
      label: "Computer's skill",
      about: LEVEL_NOTES[values.level],
      choices: LEVELS.map((level) => [level, level]),
    }),
  ];
}

export function otherRuleFields(values: Progress, context: Context): Field<Progress>[] {
  const voice = choiceField(values, 'voice', {
    label: 'Input',
    about: 'With voice, the game says its words and F5 listens for yours, all offline. Typing always works.',
    choices: [
      [false, 'text'],
      [true, 'voice'],
    ],
  });
  return [
    choiceField(values, 'from', {
      label: 'Link from',
      about: 'Which end of a word gives the link.',
      choices: [
        ['end', 'the end'],
        ['start', 'the start'],
      ],
    }),
    choiceField(values, 'restricted', {
      label: 'Restricted',
      about: 'On: no word may be used twice. Off: a repeat is allowed, but scores nothing.',
      choices: ON_OFF,
    }),
    choiceField(values, 'chance', {
      label: "Computer's chance",
      about:
        values.chance === 'level'
          ? 'It has three lives, and loses one whenever it has run out of words for your link.'
          : 'How often it finds an answer. One miss puts it out, so a higher chance makes a longer game.',
      choices: [['level', 'by level'], ...CHANCES.map((chance) => [chance, `${chance}%`] as const)],
    }),
    choiceField(values, 'timer', {
      label: 'Turn timer',
      about: 'Running out of time costs a life.',
      choices: TIMERS.map((seconds) => [seconds, seconds === 0 ? 'off' : `${seconds} seconds`]),
    }),
    ...(context.may.includes('run-programs') ? [voice] : []),
  ];
}
