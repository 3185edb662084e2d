import { progressOf } from '../../core/profile.ts';
import { type Binding, type Context, type Effect, type Scene, type Screen, scene, step } from '../../core/screen.ts';
import { type Form, formKeys, formLines, formTyping } from '../../ui/form.ts';
import { bold, centred, type Line, paragraph } from '../../ui/line.ts';
import { type MenuItem, menuKeys, menuLine } from '../../ui/menu.ts';
import { box, centredIn, columns, inner, rows, unboxed, underBanner } from '../../ui/pane.ts';
import { modeOf, savedOptions } from './options.ts';
import { rulesText } from './play.ts';
import { type Progress, progressSchema, remember } from './progress.ts';
import { setupFields } from './setup-fields.ts';

/** `selected` continues past the rows of the form, into `PAGES`. */
type Setup = Form<Progress>;

const visit = (page: string): Effect[] => [{ type: 'visit', game: 'race', page }];

const PAGES: readonly MenuItem[] = [
  {
    label: '[L]earn touch typing',
    about: 'Lessons from the two home keys to the symbols of a shell, with a keyboard on screen.',
    effects: visit('lessons'),
  },
  {
    label: '[S]hell course',
    about: 'Type real commands and see what they print, from pwd to git. Nothing is run.',
    effects: visit('shell'),
  },
  {
    label: '[P]rogress',
    about: 'A heat map of your keys, their trends, and your last ten races against the ten before.',
    effects: visit('progress'),
  },
];

function keys(form: Setup, context: Context): Binding<Setup>[] {
  const fields = setupFields(form.values, context);
  const page = PAGES[form.selected - fields.length];
  const start: Effect = { type: 'play', game: 'race', options: savedOptions(form.values) };
  const hotkeys = menuKeys(PAGES, form)
    .filter(({ quiet }) => quiet)
    .map((binding, index) => ({ ...binding, run: () => step(form, ...(PAGES[index]?.effects ?? [])) }));
  return [
    { keys: ['enter'], label: page ? 'choose' : 'start', run: () => step(form, ...(page?.effects ?? [start])) },
    ...formKeys(fields, form, remember, PAGES.length),
    ...(fields[form.selected]?.kind === 'text' ? [] : hotkeys),
  ];
}

function bestLine({ values }: Setup, { profile }: Context): Line {
  if (values.kind === 'text') return 'Each file has a best of its own.';
  const best = progressOf(profile, 'race', progressSchema).bests[modeOf(savedOptions(values))];
  return best
    ? ['Your best here: ', bold(`${best} wpm`, 'accent'), '. The ghost train is waiting.']
    : 'No best here yet. Your first run sets the ghost train going.';
}

const setupScreen: Screen<Setup> = {
  help: ({ values }) => rulesText(values.errors),
  keys,
  update: (form, event, context) => formTyping(setupFields(form.values, context), form, event, remember),
  view(form, context) {
    const [banner, rest] = underBanner('Type Race', context.size);
    const [intro, top, bottom] = rows(centredIn(rest, Math.min(100, rest.width - 4), 17), [2, 10, 5]);
    const [left, right] = columns(top, ['rest', 28]);
    const fields = setupFields(form.values, context);
    const pages = PAGES.map((item, index) =>
      menuLine(item, index === form.selected - fields.length, inner(right).width),
    );
    const about = paragraph([...fields, ...PAGES][form.selected]?.about ?? '', inner(bottom).width, 'dim');
    return {
      title: 'TYPE RACE',
      panes: [
        banner,
        unboxed(intro, [centred('Press Enter to depart. New to the keyboard? Press L.', intro.width)]),
        box(left, 'Timetable', formLines(fields, form, inner(left).width)),
        box(right, 'Driving school', pages),
        box(bottom, '', [bestLine(form, context), ...about]),
      ],
    };
  },
};

export function setupPage({ profile }: Context): Scene {
  return scene(setupScreen, { values: progressOf(profile, 'race', progressSchema), selected: 0 });
}
