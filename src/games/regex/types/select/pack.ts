import * as v from 'valibot';
import { boundedCount } from '../../../../common/bounded.ts';
import type { TextRange } from '../judging.ts';
import { type FieldReader, LESSON_LIMITS, limitedText, tidySample } from '../pack-fields.ts';
import type { TextSamples } from './judge.ts';

export const spanSchema: v.GenericSchema<TextRange> = v.strictTuple([boundedCount, boundedCount]);

const textFields = v.object({
  text: limitedText(LESSON_LIMITS.text),
  spans: v.nullish(
    v.pipe(
      v.array(
        v.custom<TextRange>((span) => v.is(spanSchema, span), 'must be [start, end], two whole numbers from 0'),
        'must be a list of [start, end] pairs',
      ),
      v.maxLength(LESSON_LIMITS.spans, `has more than ${LESSON_LIMITS.spans} spans`),
    ),
    [],
  ),
});

/** A text without spans gets them later, from what par finds. */
export function readText({ read, refuse }: FieldReader): TextSamples {
  const { text, spans } = read(textFields);
  // Tidying drops characters, so each position moves with the text before it.
  const moved = (position: number): number => tidySample(text.slice(0, position)).length;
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
  return { type: 'select', text: tidySample(text), spans: tidySpans };
}
