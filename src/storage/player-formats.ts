import * as v from 'valibot';
import { isRecord } from '../content/json.ts';
import { type Profile, profileSchema } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import type { Format } from './format.ts';

export const profileFormat: Format<Profile> = {
  migrations: [],
  validate: (content) => v.parse(profileSchema, content),
};

export interface ResultsFile {
  /** A copy, so that results outlive the loss of their profile. */
  name: string;
  results: readonly Result[];
}

export const resultsFormat: Format<ResultsFile> = {
  migrations: [],
  validate({ name, results }) {
    if (typeof name === 'string' && Array.isArray(results) && results.every(isResult)) return { name, results };
    throw new TypeError('This is not a list of results.');
  },
};

/** Not a schema, which would copy each of perhaps 100,000 results. */
export function isResult(value: unknown): value is Result {
  return (
    isRecord(value) &&
    typeof value.id === 'string' &&
    typeof value.game === 'string' &&
    typeof value.mode === 'string' &&
    typeof value.finishedAt === 'string' &&
    !Number.isNaN(Date.parse(value.finishedAt)) &&
    Number.isFinite(value.score) &&
    isRecord(value.details)
  );
}
