import { cycle } from '../common/numbers.ts';
import { pad } from '../common/text.ts';
import { namesOffered } from '../core/library.ts';
import { type Binding, type Context, type Effect, type ScreenEvent, type Step, step } from '../core/screen.ts';
import { arrowsBetween, bold, clickable, type Line, span, spansOf } from './line.ts';
import { type Editor, editorKeys, editorLine, editorText, editorWith, typeInto } from './line-editor.ts';
import { rowLabel } from './menu.ts';

/** A row of a form: arrows step through its choices, or it takes typed text. */
export type Field<Values> = { label: string; about: string } & (
  | { kind: 'choice'; shown: string; turn(by: number): Partial<Values> }
  | { kind: 'text'; text: string; placeholder: string; limit: number; write(text: string): Partial<Values> }
);

export interface Form<Values> {
  values: Values;
  selected: number;
  /** The cursor in a text row, once it has moved from the end. */
  editor?: Editor;
}

/** What a change of values should also do, such as remembering them. */
type OnChange<Values> = (changes: Partial<Values>) => Effect[];

export function choiceField<Values, Key extends keyof Values>(
  values: Values,
  key: Key,
  row: { label: string; about: string; choices: readonly (readonly [value: Values[Key], shown: string])[] },
): Extract<Field<Values>, { kind: 'choice' }> {
  const { label, about, choices } = row;
  const at = choices.findIndex(([value]) => value === values[key]);
  return {
    kind: 'choice',
    label,
    about,
    shown: choices[at]?.[1] ?? String(values[key]),
    turn: (by) => ({ [key]: choices[cycle(at, by, choices.length)]?.[0] }) as Partial<Values>,
  };
}

export function textField<Key extends string, Values extends Record<Key, string>>(
  values: Values,
  key: Key,
  row: { label: string; about: string; placeholder: string; limit: number },
): Field<Values> {
  return { kind: 'text', ...row, text: values[key], write: (text) => ({ [key]: text }) as Partial<Values> };
}

export const ON_OFF = [
  [false, 'off'],
  [true, 'on'],
] as const;

function changed<Values, State extends Form<Values>>(
  form: State,
  changes: Partial<Values>,
  onChange?: OnChange<Values>,
): Step<State> {
  return step({ ...form, values: { ...form.values, ...changes } }, ...(onChange?.(changes) ?? []));
}

/** The keys that move from row to row. */
export function selectionKeys<State>(move: (by: -1 | 1) => Step<State>): Binding<State>[] {
  const run = (key: string): Step<State> => move(key === 'up' || key === 'shift-tab' ? -1 : 1);
  return [
    { keys: ['up', 'down'], label: 'select', wheel: true, run },
    { keys: ['tab', 'shift-tab'], label: 'select', quiet: true, run },
  ];
}

export function formKeys<Values, State extends Form<Values>>(
  fields: readonly Field<Values>[],
  form: State,
  onChange?: OnChange<Values>,
): Binding<State>[] {
  const field = fields[form.selected];
  const move = (by: number): Step<State> =>
    step({ ...form, selected: cycle(form.selected, by, fields.length), editor: undefined });
  return [...selectionKeys(move), ...(field ? fieldKeys(field, form, onChange) : [])];
}

/** The keys that change the selected field. */
export function fieldKeys<Values, State extends Form<Values>>(
  field: Field<Values>,
  form: State,
  onChange?: OnChange<Values>,
): Binding<State>[] {
  if (field.kind === 'text') {
    const edit = (editor: Editor): Step<State> =>
      changed({ ...form, editor }, field.write(editorText(editor)), onChange);
    return editorKeys(form.editor ?? editorWith(field.text), edit);
  }
  const turn = (key: string): Step<State> => changed(form, field.turn(key === 'left' ? -1 : 1), onChange);
  return [
    { keys: ['left', 'right'], label: 'change', run: turn },
    { keys: [' '], label: 'change', quiet: true, run: turn },
  ];
}

/** Types into the selected row, if it takes text. */
export function formTyping<Values, State extends Form<Values>>(
  fields: readonly (Field<Values> | undefined)[],
  form: State,
  event: ScreenEvent,
  onChange?: OnChange<Values>,
): Step<State> {
  const field = fields[form.selected];
  if (field?.kind !== 'text') return step(form);
  const { state: editor, effects } = typeInto(form.editor ?? editorWith(field.text), event, field.limit);
  if (editorText(editor) === field.text) return { state: form, effects };
  return changed({ ...form, editor }, field.write(editorText(editor)), onChange);
}

export function fieldLine<Values>(
  field: Field<Values>,
  { selected, editor }: { selected: boolean; editor?: Editor },
  labelWidth: number,
  width: number,
): Line {
  const label = rowLabel(pad(field.label, labelWidth), selected);
  if (field.kind === 'choice') {
    if (!selected) return [...label, '  ', span(field.shown, 'accent')];
    return [
      ...label,
      ...clickable([bold('< ', 'key')], ['left']),
      ...clickable([bold(field.shown, 'accent'), bold(' >', 'key')], ['right']),
    ];
  }
  if (!selected) return [...label, '  ', field.text ? span(field.text, 'accent') : span(field.placeholder, 'dim')];
  const input = spansOf(editorLine(editor ?? editorWith(field.text), width - labelWidth - 2));
  return [...label, ...input, span(field.text ? '' : field.placeholder, 'dim')];
}

export function formLines<Values>(fields: readonly Field<Values>[], form: Form<Values>, width: number): Line[] {
  const labelWidth = Math.max(...fields.map(({ label }) => label.length)) + 2;
  return fields.map((field, index) => {
    const line = fieldLine(field, { selected: index === form.selected, editor: form.editor }, labelWidth, width);
    return clickable(line, arrowsBetween(form.selected, index));
  });
}

const PATH_LENGTH = 1000;

/** A row for a game's content file: a typed path, or for a player who may not read files, a choice of those on offer. */
export function fileField<Key extends string, Values extends Record<Key, string>>(
  values: Values,
  key: Key,
  row: { game: string; label: string; about: string },
  { may, library }: Pick<Context, 'may' | 'library'>,
): Field<Values> {
  const { game, label, about } = row;
  if (may.includes('read-files'))
    return textField(values, key, { label, about, placeholder: 'type a path', limit: PATH_LENGTH });
  const names = namesOffered(library, game);
  return choiceField(values, key, {
    label,
    about: names.length > 0 ? "One of this server's files." : 'This server offers no file for this game.',
    choices: ['', ...names].map((name) => [name as Values[Key], name || 'none']),
  });
}
