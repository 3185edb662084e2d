import { highest } from '../../common/numbers.ts';
import type { StationNotes } from '../../core/game.ts';
import { COURSE_FLAGS } from './choices.ts';

const numbersIn = (values: readonly unknown[]): number[] => values.filter((value) => typeof value === 'number');

export const raceNotes: StationNotes = {
  progressText({ profile }) {
    const { layouts, layout = 'qwerty', shellBests, bests } = profile.progress.race ?? {};
    const [step] = numbersIn([(layouts as Record<string, { step?: unknown }> | undefined)?.[`${layout}`]?.step]);
    const chapter = highest(numbersIn(Object.keys(shellBests ?? {}).map(Number)));
    const best = highest(numbersIn(Object.values(bests ?? {})));
    if (step && chapter) return `lesson ${step} · shell ${chapter}`;
    if (step) return `typing lesson ${step}`;
    return chapter ? `shell chapter ${chapter}` : best > 0 ? `best ${Math.round(best)} wpm` : undefined;
  },
  next(last) {
    const hasAny = (flags: readonly string[]): boolean =>
      flags.some((flag) => last[flag] !== undefined && last[flag] !== false);
    if (hasAny(COURSE_FLAGS.shell)) return { label: 'shell course', options: { shell: true } };
    if (hasAny(COURSE_FLAGS.learn)) return { label: 'typing lessons', options: { learn: true, layout: last.layout } };
    return { label: 'a race', options: last };
  },
};
