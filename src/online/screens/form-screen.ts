import { underBanner } from '../../core/banner.ts';
import type { Effect } from '../../core/effects.ts';
import { InputError } from '../../core/errors.ts';
import { type Field, type Form, formKeys, formLines, formTyping } from '../../core/form.ts';
import { divider, paragraph } from '../../core/line.ts';
import { box, centredIn, inner } from '../../core/pane.ts';
import { type Context, type Scene, type Screen, type Step, scene, step } from '../../core/screen.ts';
import type { OnlineValues } from './host-fields.ts';

export interface OnlineForm {
  title: string;
  /** What Enter does, for the footer. */
  action: string;
  help: string[];
  fields(values: OnlineValues): Field<OnlineValues>[];
  /** The page to open. Throws an InputError for what cannot be used. */
  submit(values: OnlineValues, context: Context): Effect;
}

export function formScene({ title, action, help, fields, submit }: OnlineForm, values: OnlineValues): Scene {
  const confirm = (form: Form<OnlineValues>, context: Context): Step<Form<OnlineValues>> => {
    try {
      return step(form, { type: 'remember', game: 'online', progress: form.values }, submit(form.values, context));
    } catch (error) {
      if (error instanceof InputError) return step(form, { type: 'notice', text: error.message });
      throw error;
    }
  };
  const screen: Screen<Form<OnlineValues>> = {
    help: () => help,
    keys: (form, context) => [
      { keys: ['enter'], label: action, run: () => confirm(form, context) },
      ...formKeys(fields(form.values), form),
    ],
    update: (form, event) => formTyping(fields(form.values), form, event),
    view(form, { size }) {
      const [banner, rest] = underBanner(title, size);
      const shown = fields(form.values);
      const rect = centredIn(rest, 72, shown.length + 7);
      const { width } = inner(rect);
      const about = paragraph(shown[form.selected]?.about ?? '', width, 'dim');
      const lines = ['', ...formLines(shown, form, width), '', divider(width), ...about];
      return { title: `ONLINE · ${title.toUpperCase()}`, panes: [banner, box(rect, 'Booking office', lines)] };
    },
  };
  return scene(screen, { values, selected: 0 });
}
