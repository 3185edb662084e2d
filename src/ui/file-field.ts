import { namesOffered } from '../core/library.ts';
import type { Context } from '../core/screen.ts';
import { choiceField, type Field, textField } from './form.ts';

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
