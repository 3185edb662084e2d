import { placedAsTyped, type Tool, translatePattern, translateReplacement } from './explain/dialects.ts';
import { type Explanation, explain } from './explain/explain.ts';
import { ownEscapesNote } from './explain/syntax.ts';

export const FLAG_MEANINGS: Readonly<Record<string, string>> = {
  i: 'ignore case',
  m: '^ and $ work on each line',
  s: 'a dot takes line breaks too',
  u: 'Unicode: whole emoji, and \\p{...}',
};

export const ALL_FLAGS = Object.keys(FLAG_MEANINGS).join('');

/** All that a player types or switches. Only a `replace` puzzle uses the replacement. */
export interface Answer {
  pattern: string;
  replacement: string;
  flags: string;
}

/** Flags are free. */
export function lengthOf({ pattern, replacement = '' }: Pick<Answer, 'pattern'> & Partial<Answer>): number {
  return pattern.length + replacement.length;
}

export function isSameAnswer(one: Partial<Answer>, other: Partial<Answer>): boolean {
  return (['pattern', 'replacement', 'flags'] as const).every((part) => (one[part] ?? '') === (other[part] ?? ''));
}

/** The known flags that pass the test, each once and in the usual order. */
export function flagsWhere(isOn: (flag: string) => boolean): string {
  return [...ALL_FLAGS].filter(isOn).join('');
}

export function toggleFlag(flags: string, switched: string): string {
  return flagsWhere((flag) => flags.includes(flag) !== (flag === switched));
}

/** On one line. The replacement is absent in types that have none. */
export function answerText({ pattern, replacement, flags }: Pick<Answer, 'pattern'> & Partial<Answer>): string {
  const replacing = replacement === undefined ? '' : `  with  ${replacement || '(nothing)'}`;
  return `${pattern}${replacing}${flags ? `  (flag ${[...flags].join(', ')})` : ''}`;
}

/** For a place that shows one answer, and has no other room to say whose \v and \c are. */
export function notedAnswerText(answer: Parameters<typeof answerText>[0]): string {
  const note = ownEscapesNote(answer.pattern);
  return `${answerText(answer)}${note ? `  (${note})` : ''}`;
}

export type ParsedAnswer =
  (Extract<Explanation, { ok: true }> & { runnable: Answer }) | Extract<Explanation, { ok: false }>;

const ESCAPED: Readonly<Record<string, string>> = { n: '\n', t: '\t', '\\': '\\' };

/** As in an editor's Replace box. Any other backslash is plain. */
function unescaped(replacement: string): string {
  return replacement.replace(/\\([nt\\])/g, (_, letter: string) => ESCAPED[letter] as string);
}

function readAs(pattern: string, replacement: string, flags: string): ParsedAnswer {
  const explanation = explain(pattern, flags);
  return explanation.ok ? { ...explanation, runnable: { pattern, replacement, flags } } : explanation;
}

/** What an answer means and what to run for it, or what is wrong with it. With a `tool`, it is in that tool's syntax. */
export function readAnswer(answer: Answer, tool?: Tool): ParsedAnswer {
  if (!tool) return readAs(answer.pattern, unescaped(answer.replacement), answer.flags);
  const translation = translatePattern(answer.pattern, tool);
  if ('problem' in translation) return { ok: false, notes: [], ...translation };
  const [doubt] = translation.doubts;
  if (doubt) return { ok: false, notes: [], ...doubt };
  const parsed = readAs(translation.pattern, translateReplacement(answer.replacement), answer.flags);
  // Notes would be about the translation, which the player did not type.
  if (parsed.ok) return { ...parsed, notes: [] };
  return { ...parsed, notes: [], ...placedAsTyped(parsed, translation) };
}
