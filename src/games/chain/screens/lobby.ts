import { progressOf } from '../../../core/profile.ts';
import { type Context, type Effect, type Scene, type Screen, scene, step } from '../../../core/screen.ts';
import { type Field, type Form, formKeys, formLines, formTyping } from '../../../ui/form.ts';
import { bold, centred, type Line, paragraph, type Span, span } from '../../../ui/line.ts';
import { box, columns, inner, rows, underBanner } from '../../../ui/pane.ts';
import { exampleFor, languageOf } from '../lists.ts';
import { type Progress, preferredSetup, progressSchema } from '../setup.ts';
import { type LinkRule, linkSpan } from '../spelling.ts';
import { ruleFields } from './rule-fields.ts';
import { seatFields } from './seat-fields.ts';
import { chainHelp, ruleText } from './wording.ts';

const fieldsOf = (values: Progress, context: Context): Field<Progress>[] => [
  ...ruleFields(values, context),
  ...seatFields(values, context),
];

const remember = (progress: Partial<Progress>): Effect[] => [{ type: 'remember', game: 'chain', progress }];

function startEffect(values: Progress): Effect {
  const options = preferredSetup(values);
  if (options.list === '') return { type: 'notice', text: 'Type the path of your file, or choose another word list.' };
  return { type: 'play', game: 'chain', options };
}

function exampleLines(values: Progress, width: number): Line[] {
  const [word, answer] = exampleFor(values);
  const lang = languageOf(values.list, values.lang);
  const marked = (text: string, from: LinkRule['from']): Span[] => {
    const [start, end] = linkSpan(text, { ...values, from }, lang);
    return [bold(text.slice(0, start)), bold(text.slice(start, end), 'key'), bold(text.slice(end))];
  };
  const example = [...marked(word, values.from), span(' → ', 'dim'), ...marked(answer, 'start')];
  const pointers = example.map(({ text, tone }) => span((tone === 'key' ? '^' : ' ').repeat(text.length), 'key'));
  const rule = `Each word begins with the ${ruleText(values)} of the one before.`;
  return ['', centred(example, width), centred(pointers, width), ...paragraph(rule, width)];
}

function suspendedNote({ profile }: Context, width: number): Line[] {
  const label = profile.suspended.chain?.label;
  return label ? ['', ...paragraph(`A game of ${label} is suspended; Enter offers it again.`, width, 'accent')] : [];
}

const lobbyScreen: Screen<Form<Progress>> = {
  help: ({ values }) => chainHelp(values),
  keys: (form, context) => [
    { keys: ['enter'], label: 'start', run: () => step(form, startEffect(form.values)) },
    ...formKeys(fieldsOf(form.values, context), form, remember),
  ],
  update: (form, event, context) => formTyping(fieldsOf(form.values, context), form, event, remember),
  view(form, context) {
    const fields = fieldsOf(form.values, context);
    const [banner, rest] = underBanner('Last Letter', context.size, 0);
    const [left, right] = columns(rest, ['rest', Math.floor(rest.width * 0.42)]);
    const [example, notes] = rows(right, [9, 'rest']);
    const { width } = inner(right);
    const lines = formLines(fields, form, inner(left).width);
    const hiddenAbove = form.selected + 2 > inner(left).height ? Math.max(0, lines.length - inner(left).height) : 0;
    const field = fields[form.selected];
    const about = [...paragraph(field?.about ?? '', width), ...suspendedNote(context, width)];
    return {
      title: 'LAST LETTER',
      panes: [
        banner,
        box(left, ['Preferences · ', bold('Press Enter to start', 'key')], lines.slice(hiddenAbove)),
        box(example, 'For example', exampleLines(form.values, width)),
        box(notes, [bold(field?.label.trim() ?? '', 'title')], about),
      ],
    };
  },
};

export function lobby({ profile }: Context): Scene {
  return scene(lobbyScreen, { values: progressOf(profile, 'chain', progressSchema), selected: 0 });
}
