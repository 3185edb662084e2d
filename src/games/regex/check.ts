import { counted } from '../../common/text.ts';
import { Findings } from '../../content/faults.ts';
import type { ContentReport } from '../../core/game.ts';
import type { Library } from '../../core/library.ts';
import type { Call } from '../../core/screen.ts';
import { allSamples, filledIn, lessonChallenge, parRequest } from './challenge.ts';
import { type Lesson, lessonPosition, readPack } from './lessons.ts';
import { MATCH } from './matching.ts';
import { moduleOf } from './puzzle.ts';

/** The lesson with its spans filled in, or the fault of its par. A par could be slow, so it runs as a player's does. */
export async function runPar(lesson: Lesson, call: Call): Promise<Lesson | string> {
  const reply = await call(MATCH, parRequest(lesson));
  if (reply.kind === 'failed') throw new Error(`${reply.reason}.`);
  if (reply.kind === 'slow') return 'its par is too slow';
  const challenge = filledIn(lessonChallenge(lesson), reply.found);
  if (!challenge) return 'its par finds nothing in its text';
  const failure = moduleOf(lesson.type).firstFailure(allSamples(challenge), reply.found);
  if (failure) return `its par does not solve it: ${failure.reasonForAuthor ?? failure.reason}`;
  return { ...lesson, ...challenge.samples };
}

export async function checkPack(path: string, library: Library, _: unknown, call: Call): Promise<ContentReport> {
  const findings = new Findings();
  const { lessons, indexes } = readPack(library.userFile(path), path, findings);
  const content: Lesson[] = [];
  for (const [at, lesson] of lessons.entries()) {
    const outcome = await runPar(lesson, call);
    if (typeof outcome !== 'string') content.push(outcome);
    else findings.addFault(`${path}, ${lessonPosition(indexes[at] ?? at, lesson.title)}: ${outcome}.`);
  }
  findings.throwFaults();
  return { summary: counted(content.length, 'lesson'), warnings: findings.warnings, content };
}
