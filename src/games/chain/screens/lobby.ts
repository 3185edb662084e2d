import { NAME_LENGTH } from '../../../common/names.ts';
import { cycle } from '../../../common/numbers.ts';
import { counted } from '../../../common/text.ts';
import type { Context, Effect, Scene } from '../../../core/screen.ts';
import { choiceField, type Field, fileField, ON_OFF, textField } from '../../../ui/form.ts';
import { bold, type Line, type Span, span } from '../../../ui/line.ts';
import { type Lobby, lobbyScene } from '../../../ui/lobby.ts';
import { LIST_NAMES } from '../choices.ts';
import { exampleFor, LIST_TITLES, languageOf } from '../lists.ts';
import { type Companion, ownSeat, type Progress, preferredSetup, progressSchema } from '../setup.ts';
import { type LinkRule, linkSpan } from '../spelling.ts';
import { type ComputerLevel, FEWEST_SEATS, LEVELS, type SeatKind } from '../state.ts';
import { chainHelp, ruleText } from './wording.ts';

const COLUMN_LENGTH = 60;
const CHANCES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 85, 90, 95, 98, 100];
const TIMERS = [0, 5, 10, 15, 20, 30, 45, 60, 120];
const SEATS_AT_ONE_KEYBOARD = 4;
const UNNAMED: Companion = { name: '' };

const LEVEL_NOTES: Record<ComputerLevel, string> = {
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

function leadingFields(values: Progress, context: Context): Lobby<Progress>['choices'] {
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

function otherRuleFields(values: Progress, context: Context): Field<Progress>[] {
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

interface Occupant {
  shown: string;
  /** None for an empty seat. */
  kind?: SeatKind;
  companion?: Companion;
}

function occupantsFor({ players, companions }: Progress, seat: number, context: Context): Occupant[] {
  const isTaken = (id: string): boolean =>
    id === context.player.id ||
    players.some((kind, at) => kind === 'human' && at !== seat && companions[at]?.id === id);
  const profiles = context.may.includes('manage-players') ? context.players.filter(({ id }) => !isTaken(id)) : [];
  const humans: Occupant[] = players.slice(0, seat).includes('human')
    ? [
        ...profiles.map((companion): Occupant => ({ shown: `human: ${companion.name}`, kind: 'human', companion })),
        { shown: 'human: a new name', kind: 'human', companion: UNNAMED },
      ]
    : [{ shown: `human: ${context.player.name}`, kind: 'human' }];
  // Only the last seat can be emptied, so that the others stay where they are.
  const empty = seat >= FEWEST_SEATS && seat >= players.length - 1 ? [{ shown: 'empty' }] : [];
  return [...humans, { shown: 'computer', kind: 'computer' }, { shown: 'auto', kind: 'auto' }, ...empty];
}

function withCompanion({ companions }: Progress, seat: number, companion: Companion): Companion[] {
  return Array.from({ length: SEATS_AT_ONE_KEYBOARD }, (_, at) =>
    at === seat ? companion : (companions[at] ?? UNNAMED),
  );
}

function fieldsForSeat(values: Progress, seat: number, context: Context): Field<Progress>[] {
  const { players, companions } = values;
  const occupants = occupantsFor(values, seat, context);
  const alike = occupants.filter(({ kind }) => kind === players[seat]);
  const present = (alike.find(({ companion }) => companion?.id === companions[seat]?.id) ?? alike.at(-1)) as Occupant;
  const seatField: Field<Progress> = {
    kind: 'choice',
    label: `Seat ${seat + 1}`,
    about: 'Humans share the keyboard, and each result goes to its own profile. The game plays an auto seat for you.',
    shown: present.shown,
    turn(by) {
      const { kind, companion = UNNAMED } = occupants[
        cycle(occupants.indexOf(present), by, occupants.length)
      ] as Occupant;
      return {
        players: players.toSpliced(seat, 1, ...(kind ? [kind] : [])),
        companions: withCompanion(values, seat, companion),
      };
    },
  };
  if (seat === ownSeat(players) || present.companion !== UNNAMED) return [seatField];
  const nameField: Field<Progress> = {
    kind: 'text',
    label: '  Name',
    about: `Type a name. ${context.may.includes('manage-players') ? 'It gets a profile of its own when the game ends.' : 'Only your own result is kept.'}`,
    text: companions[seat]?.name ?? '',
    placeholder: 'type a name',
    limit: NAME_LENGTH,
    write: (name) => ({ companions: withCompanion(values, seat, { name }) }),
  };
  return [seatField, nameField];
}

/** A row for each seat that is taken, and one for the next. */
function seatFields(values: Progress, context: Context): Field<Progress>[] {
  const length = Math.min(SEATS_AT_ONE_KEYBOARD, values.players.length + 1);
  return Array.from({ length }, (_, seat) => fieldsForSeat(values, seat, context)).flat();
}

function startEffect(values: Progress): Effect {
  const options = preferredSetup(values);
  if (options.list === '') return { type: 'notice', text: 'Type the path of your file, or choose another word list.' };
  return { type: 'play', game: 'chain', options };
}

function exampleLines(values: Progress): Line[] {
  const [word, answer] = exampleFor(values);
  const lang = languageOf(values.list, values.lang);
  const marked = (text: string, from: LinkRule['from']): Span[] => {
    const [start, end] = linkSpan(text, { ...values, from }, lang);
    return [bold(text.slice(0, start)), bold(text.slice(start, end), 'key'), bold(text.slice(end))];
  };
  const example = [...marked(word, values.from), span(' → ', 'dim'), ...marked(answer, 'start')];
  const pointers = example.map(({ text, tone }) => span((tone === 'key' ? '^' : ' ').repeat(text.length), 'key'));
  const rule = `Each word begins with the ${ruleText(values)} of the one before.`;
  return [rule, example, pointers];
}

function lobbyOf(values: Progress, context: Context): Lobby<Progress> {
  const suspended = context.profile.suspended.chain?.label;
  return {
    title: 'Last Letter',
    intro: exampleLines(values),
    label: 'Preferences',
    start: {
      label: 'Start',
      note: values.players.join(' v '),
      about: suspended
        ? `A game of ${suspended} is suspended; Enter offers it again.`
        : 'Take turns to add a word. The last player in wins.',
      effects: [startEffect(values)],
    },
    choices: leadingFields(values, context),
    more: [...seatFields(values, context), ...otherRuleFields(values, context)],
    help: chainHelp(values),
  };
}

export const lobby = (): Scene => lobbyScene('chain', progressSchema, lobbyOf);
