import * as v from 'valibot';
import { line, milliseconds, whole } from '../../../core/online/wire.ts';
import { chainStateSchema, MOST_SEATS } from '../state.ts';

export const WORD_LENGTH = 80;

export const wordMove = { word: line(WORD_LENGTH) };
export type ChainMove = { type: 'word'; word: string };

export const viewSchema = v.object({
  chain: chainStateSchema,
  seat: whole(0, MOST_SEATS - 1),
  turnEndsAtMs: milliseconds,
});
export type ChainView = v.InferOutput<typeof viewSchema>;
