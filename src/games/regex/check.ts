import { InputError } from '../../core/errors.ts';
import type { ContentReport } from '../../core/game.ts';
import type { Library } from '../../core/library.ts';
import type { Call } from '../../core/service.ts';
import { counted } from '../../core/text.ts';
import { assess } from './judge.ts';
import { MATCH } from './matching.ts';
import { samplesOf } from './puzzle.ts';
import { readLessons } from './start.ts';

/** A pack's pars could be slow, so they are run as a player's patterns are. */
export async function checkPack(path: string, library: Library, _: unknown, call: Call): Promise<ContentReport> {
  const lessons = readLessons(library, path);
  for (const [index, lesson] of lessons.entries()) {
    const reply = await call(MATCH, { pattern: lesson.par, samples: samplesOf(lesson) });
    if (reply.kind === 'found' && assess(lesson, reply.found).solved) continue;
    if (reply.kind === 'failed') throw new Error(`${reply.reason}.`);
    const fault = reply.kind === 'slow' ? 'is too slow' : 'does not solve it';
    throw new InputError(`${path}, lesson ${index + 1} ("${lesson.title}"): its par ${fault}.`);
  }
  return { summary: counted(lessons.length, 'lesson'), warnings: [], content: lessons };
}
