import type { PageInput } from '../../core/ports.ts';
import type { Settings } from '../../core/profile.ts';
import { type Context, type Effect, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import {
  choiceField,
  type Field,
  type Form,
  formKeys,
  formLines,
  formTyping,
  ON_OFF,
  textField,
} from '../../ui/form.ts';
import { bold, paragraph, span } from '../../ui/line.ts';
import { box, centredIn, inner, rows, USUAL_HEIGHT_UNDER_BANNER, underBanner } from '../../ui/pane.ts';

const CARET_KEYS = ['`', '~', ';', '#', '@', '%', '&', '§', '²', '°', 'º', 'é', 'ù', '£'];
const COMMAND_LENGTH = 400;

function fieldsOf(settings: Settings, { may }: Context): Field<Settings>[] {
  return [
    choiceField(settings, 'theme', {
      label: 'Theme',
      about: 'The livery. Every mark and word reads the same in all five.',
      choices: [
        ['colour', 'colour'],
        ['green', 'green phosphor'],
        ['amber', 'amber'],
        ['colour-blind', 'colour-blind safe'],
        ['mono', 'mono'],
      ],
    }),
    choiceField(settings, 'ascii', {
      label: 'ASCII only',
      about: 'Draws borders and marks in plain ASCII, for terminals and fonts that lack the rest.',
      choices: ON_OFF,
    }),
    choiceField(settings, 'animation', {
      label: 'Animation',
      about: 'When off, the train waits at the platform and nothing moves for show.',
      choices: ON_OFF,
    }),
    choiceField(settings, 'mouse', {
      label: 'Mouse',
      about:
        'Click menus, tabs, rows and the keys in the footer, and scroll with the wheel. While it is on, hold Shift to select text.',
      choices: ON_OFF,
    }),
    choiceField(settings, 'caretKey', {
      label: 'Key that types ^',
      about: 'For keyboards where ^ is a dead key: in RegEx Express, this key types ^ instead of itself.',
      choices: [['', 'none'], ...CARET_KEYS.map((key) => [key, key] as const)],
    }),
    ...(may.includes('run-programs') ? voiceFields(settings) : []),
  ];
}

function voiceFields(settings: Settings): Field<Settings>[] {
  return [
    textField(settings, 'speakCommand', {
      label: 'Speaking command',
      about: 'Type a program to speak in Last Letter, run without a shell. {word} and {lang} are filled in.',
      placeholder: 'built in',
      limit: COMMAND_LENGTH,
    }),
    textField(settings, 'recogniseCommand', {
      label: 'Recognising command',
      about:
        'Type a program that prints the word in a recording, run without a shell. {file} and {lang} are filled in.',
      placeholder: 'built in',
      limit: COMMAND_LENGTH,
    }),
  ];
}

const configure = (settings: Partial<Settings>): Effect[] => [{ type: 'configure', settings }];

const optionsScreen: Screen<Form<Settings>> = {
  help: () => ['Each change takes effect and is saved at once, for this player alone.'],
  keys: (form, context) => [
    ...formKeys(fieldsOf(form.values, context), form, configure),
    { keys: ['enter'], label: 'done', run: () => step(form, { type: 'back' }) },
  ],
  update: (form, event, context) => formTyping(fieldsOf(form.values, context), form, event, configure),
  view(form, context) {
    const [banner, rest] = underBanner('Options', context.size);
    // More height would only part the sample from the theme.
    const [top, bottom] = rows(centredIn(rest, rest.width, USUAL_HEIGHT_UNDER_BANNER), ['rest', 5]);
    const { width } = inner(top);
    const fields = fieldsOf(form.values, context);
    const about = paragraph(fields[form.selected]?.about ?? '', width, 'dim');
    const sample = [
      bold('✓ right', 'good'),
      '   ',
      bold('✗ wrong', 'bad'),
      '   ',
      span('~ close', 'warn'),
      '   ',
      span('a note', 'accent'),
      '   ',
      span('small print', 'dim'),
    ];
    return {
      title: 'OPTIONS',
      panes: [
        banner,
        box(top, 'Signal box', ['', ...formLines(fields, form, width), '', ...about]),
        box(bottom, 'Sample', ['', sample]),
      ],
    };
  },
};

export function optionsPage({ context }: PageInput): Scene {
  return scene(optionsScreen, { values: context.settings, selected: 0 });
}
