import * as v from 'valibot';
import type { Result } from '../../core/result.ts';
import { whole } from '../../core/schemas.ts';
import type { Effect } from '../../core/screen.ts';
import { CLOCKS, ERROR_RULES, LANGUAGES, LAYOUT_NAMES, LENGTHS, SHELL_CHAPTERS } from './choices.ts';
import { detailsSchema, keyTallySchema, mergedTallies, seriesOf } from './figures.ts';
import { BEGINNER, layoutProgressAfter, layoutProgressSchema, lessonDetailsSchema } from './lessons/layout-progress.ts';
import { chapterAfter } from './shell-chapters.ts';

export const KINDS = ['passage', 'time', 'words', 'drill', 'code', 'text'] as const;

const RECENT_KEPT = 10;

const positive = whole(1, 1000);

export const progressSchema = v.object({
  kind: v.fallback(v.picklist(KINDS), 'passage'),
  time: v.fallback(positive, 30),
  words: v.fallback(positive, 25),
  file: v.fallback(v.string(), ''),
  punctuation: v.fallback(v.boolean(), false),
  numbers: v.fallback(v.boolean(), false),
  top200: v.fallback(v.boolean(), false),
  length: v.fallback(v.picklist(LENGTHS), 'any'),
  language: v.fallback(v.picklist(['any', ...LANGUAGES]), 'any'),
  errors: v.fallback(v.picklist(ERROR_RULES), 'fix'),
  clock: v.fallback(v.picklist(CLOCKS), 'countdown'),
  /** The ghost's words per minute, or 0 for the player's best. */
  pace: v.fallback(positive, 0),
  rivals: v.fallback(v.boolean(), true),
  /** The latest races, as their series and their words per minute. */
  recent: v.fallback(v.array(v.tuple([v.string(), v.number()])), []),
  /** Fingerprints of the built-in passages dealt since they were last all used. */
  dealt: v.fallback(v.array(v.string()), []),
  /** For the player's latest files, by fingerprint: the number of the next passage. */
  bookmarks: v.fallback(v.array(v.tuple([v.string(), v.number()])), []),
  /** Words per minute, by `seriesOf`. */
  bests: v.fallback(v.record(v.string(), v.number()), {}),
  keys: v.fallback(v.array(keyTallySchema), []),
  layout: v.fallback(v.picklist(LAYOUT_NAMES), 'qwerty'),
  /** The words per minute that open new keys in the typing lessons. */
  target: v.fallback(positive, 20),
  showsKeyboard: v.fallback(v.boolean(), true),
  /** In the typing lessons, by layout. */
  layouts: v.fallback(v.record(v.string(), layoutProgressSchema), {}),
  /** The next chapter of shell commands. */
  shellChapter: v.fallback(whole(1, SHELL_CHAPTERS), 1),
});
export type Progress = v.InferOutput<typeof progressSchema>;

export const remember = (progress: Partial<Progress>): Effect[] => [{ type: 'remember', game: 'race', progress }];

function layoutsAfter({ layouts }: Progress, details: object): Progress['layouts'] {
  if (!v.is(lessonDetailsSchema, details)) return layouts;
  const { layout } = details.lesson;
  const isKnown = LAYOUT_NAMES.some((name) => name === layout);
  return isKnown ? { ...layouts, [layout]: layoutProgressAfter(layouts[layout] ?? BEGINNER, details) } : layouts;
}

export function learn(progress: Progress, { mode, details }: Result): Progress {
  if (!v.is(detailsSchema, details)) return progress;
  const series = seriesOf(mode, details.file);
  return {
    ...progress,
    bests: { ...progress.bests, [series]: Math.max(details.wpm, progress.bests[series] ?? 0) },
    recent:
      details.wpm > 0
        ? [...progress.recent, [series, details.wpm] as [string, number]].slice(-RECENT_KEPT)
        : progress.recent,
    keys: mergedTallies(progress.keys, details.keys),
    layouts: layoutsAfter(progress, details),
    target: (v.is(lessonDetailsSchema, details) && details.lesson.target) || progress.target,
    shellChapter: chapterAfter(details) ?? progress.shellChapter,
  };
}
