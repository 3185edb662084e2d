import { InputError } from '../../common/errors.ts';
import { type Context, type Effect, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import { type Field, type Form, formKeys, formLines, formTyping } from '../../ui/form.ts';
import { divider, paragraph } from '../../ui/line.ts';
import { box, centredIn, inner, type Pane, type Size, underBanner } from '../../ui/pane.ts';

export interface OnlineForm<Values> {
  title: string;
  /** What Enter does, for the footer. */
  action: string;
  help: string[];
  fields(values: Values, context: Context): Field<Values>[];
  /** Throws an InputError for what cannot be used. */
  submit(values: Values, context: Context): Effect[];
}

export function withInputErrorShown<State>(state: State, act: () => Step<State>): Step<State> {
  try {
    return act();
  } catch (error) {
    if (error instanceof InputError) return step(state, { type: 'notice', text: error.message });
    throw error;
  }
}

export function formPanes<Values>(
  title: string,
  fields: readonly Field<Values>[],
  form: Form<Values>,
  size: Size,
): Pane[] {
  const [banner, rest] = underBanner(title, size);
  const gap = fields.length + 7 <= rest.height ? [''] : [];
  const rect = centredIn(rest, 72, fields.length + 5 + gap.length * 2);
  const { width } = inner(rect);
  const about = paragraph(fields[form.selected]?.about ?? '', width, 'dim').slice(0, 2);
  return [
    banner,
    box(rect, 'Booking office', [...gap, ...formLines(fields, form, width), ...gap, divider(width), ...about]),
  ];
}

export function formScene<Values>({ title, action, help, fields, submit }: OnlineForm<Values>, values: Values): Scene {
  const screen: Screen<Form<Values>> = {
    help: () => help,
    keys: (form, context) => [
      {
        keys: ['enter'],
        label: action,
        run: () => withInputErrorShown(form, () => step(form, ...submit(form.values, context))),
      },
      ...formKeys(fields(form.values, context), form),
    ],
    update: (form, event, context) => formTyping(fields(form.values, context), form, event),
    view: (form, context) => ({
      title: `ONLINE · ${title.toUpperCase()}`,
      panes: formPanes(title, fields(form.values, context), form, context.size),
    }),
  };
  return scene(screen, { values, selected: 0 });
}
