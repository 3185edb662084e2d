import * as v from 'valibot';
import { InputError } from '../../core/errors.ts';
import { fieldsOf, isRecord, parseJson } from '../../core/json.ts';
import { plainLines, plainText, truncate } from '../../core/text.ts';
import { explain } from './explain/explain.ts';
import { MIXED_TYPES, type Samples } from './puzzle.ts';
import type { TextRange } from './types/judging.ts';
import type { TextSamples } from './types/select/judge.ts';
import { spanSchema } from './types/select/pack.ts';
import type { WordSamples } from './types/words/judge.ts';

export type Lesson = Samples & {
  /** Progress is kept under this. */
  id: string;
  chapter?: string;
  title: string;
  description: string;
  par: string;
  hint: string;
};

/** The most that a file may hold: lessons, words a side and spans; the rest are characters. */
export const LESSON_LIMITS = {
  lessons: 1000,
  words: 200,
  spans: 500,
  name: 100,
  prose: 2000,
  par: 200,
  word: 200,
  text: 5000,
};

type Refuse = (cause: string) => never;

const limitedText = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string('must be text'), v.maxLength(most, `is longer than ${most} characters`));

const name = v.pipe(limitedText(LESSON_LIMITS.name), v.transform(plainText), v.trim());
const prose = v.pipe(limitedText(LESSON_LIMITS.prose), v.transform(tidyLines), v.trim());

const commonFields = v.object({
  title: v.pipe(name, v.nonEmpty('is empty')),
  id: v.nullish(v.pipe(v.union([v.string(), v.number()], 'must be text'), v.transform(String), name)),
  chapter: v.nullish(name),
  description: prose,
  type: v.pipe(
    v.string('must be text'),
    v.trim(),
    v.toLowerCase(),
    v.picklist(MIXED_TYPES, 'must be search, full or select'),
  ),
  par: v.pipe(limitedText(LESSON_LIMITS.par), v.transform(plainText), v.nonEmpty('is empty')),
  hint: prose,
});

const words = v.pipe(
  v.array(v.pipe(limitedText(LESSON_LIMITS.word), v.transform(plainText)), 'must be a list of words'),
  v.maxLength(LESSON_LIMITS.words, `has more than ${LESSON_LIMITS.words} words`),
);

const wordFields = v.object({ match: v.pipe(words, v.nonEmpty('needs at least one word')), skip: words });

const textFields = v.object({
  text: limitedText(LESSON_LIMITS.text),
  spans: v.pipe(
    v.array(
      v.custom<TextRange>((span) => v.is(spanSchema, span), 'must be [start, end], two whole numbers from 0'),
      'must be a list of [start, end] pairs',
    ),
    v.nonEmpty('needs at least one span'),
    v.maxLength(LESSON_LIMITS.spans, `has more than ${LESSON_LIMITS.spans} spans`),
  ),
});

/**
 * Reads the built-in lessons or a player's pack. Each par is parsed but never run, as it could be
 * slow: the caller checks that it solves its lesson.
 */
export function parseLessons(text: string, fileName: string): Lesson[] {
  const entries = parseJson(text, fileName);
  if (!Array.isArray(entries) || entries.length === 0) {
    throw new InputError(`${fileName}: this must be a JSON list of one or more lessons.`);
  }
  if (entries.length > LESSON_LIMITS.lessons) {
    throw new InputError(`${fileName}: there are more than ${LESSON_LIMITS.lessons} lessons.`);
  }
  const numberById = new Map<string, number>();
  return entries.map((entry: unknown, index) => {
    const fields = isRecord(entry) ? fieldsOf(entry) : undefined;
    const refuse: Refuse = (cause) => {
      const title = typeof fields?.title === 'string' ? ` (${quote(fields.title)})` : '';
      throw new InputError(`${fileName}, lesson ${index + 1}${title}: ${cause}.`);
    };
    if (!fields) refuse('it must be an object, with a title, a par and so on');
    const lesson = readLesson(fields, refuse);
    const twin = numberById.get(lesson.id);
    if (twin) refuse(`lesson ${twin} already has the id ${quote(lesson.id)}; give each its own "id"`);
    numberById.set(lesson.id, index + 1);
    return lesson;
  });
}

function readLesson(fields: object, refuse: Refuse): Lesson {
  const { id, chapter, title, description, type, par, hint } = read(commonFields, fields, refuse);
  const samples =
    type === 'select'
      ? checkText({ type, ...read(textFields, fields, refuse) }, refuse)
      : checkWords({ type, ...read(wordFields, fields, refuse) }, refuse);
  const explanation = explain(par);
  if (!explanation.ok) refuse(`"par" is not a valid regex. ${explanation.problem}`);
  return { id: id || title, ...(chapter ? { chapter } : {}), title, description, ...samples, par, hint };
}

function read<Output>(schema: v.GenericSchema<unknown, Output>, fields: object, refuse: Refuse): Output {
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, input, message }] = result.issues;
  const item = path?.[1] ? `item ${Number(path[1].key) + 1} of ` : '';
  return refuse(`${item}"${path?.[0].key}" ${input === undefined ? 'is missing' : message}`);
}

function checkWords(samples: WordSamples, refuse: Refuse): WordSamples {
  const onBothSides = samples.match.find((word) => samples.skip.includes(word));
  if (onBothSides !== undefined) refuse(`${quote(onBothSides)} is in both "match" and "skip"`);
  return samples;
}

function checkText({ type, text, spans }: TextSamples, refuse: Refuse): TextSamples {
  // Tidying drops characters, so each position moves with the text before it.
  const moved = (position: number): number => tidyLines(text.slice(0, position)).length;
  let reached = 0;
  const tidySpans = spans
    .toSorted(([a], [b]) => a - b)
    .map(([start, end]): TextRange => {
      const span = `the span [${start}, ${end}]`;
      if (end > text.length) refuse(`${span} runs past the text's ${text.length} characters`);
      if (moved(end) <= moved(start)) refuse(`${span} holds no text: its end must come after its start`);
      if (start < reached) refuse(`${span} overlaps the one before it`);
      reached = end;
      return [moved(start), moved(end)];
    });
  return { type, text: tidyLines(text), spans: tidySpans };
}

function tidyLines(text: string): string {
  return plainLines(text.replace(/\r\n?/g, '\n'));
}

function quote(text: string): string {
  return `"${truncate(plainText(text.slice(0, LESSON_LIMITS.name)), 40)}"`;
}
