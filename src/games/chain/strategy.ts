import type { Random } from '../../core/random.ts';
import { answersTo, byLinkLeft, type Position, positionAfter } from './answers.ts';
import { COMFORTABLE, comfortOf } from './comfort.ts';
import { type Entry, FAMILIARITY, type Familiarity } from './lexicon.ts';
import { againstComputer, againstPerson } from './look-ahead.ts';
import type { Level, SeatKind } from './preferences.ts';

/** Easy leaves a link at least this comfortable, as a share of the best that it could leave. */
const KINDNESS = 0.6;

/** A level reaches beyond its vocabulary when that has no answer, so that the chance alone decides a miss. */
function candidatesFor(position: Position, link: string, vocabulary: Familiarity): Entry[] {
  const unusedOnly = { ...position, rules: { ...position.rules, restricted: true } };
  for (const from of [unusedOnly, position]) {
    for (let rarest = vocabulary; rarest <= FAMILIARITY.known; rarest++) {
      const entries = [...answersTo(from, link, rarest)];
      if (entries.length > 0) return entries;
    }
  }
  return [];
}

function kindestAnswers(position: Position, link: string, vocabulary: Familiarity): Entry[] {
  const options = byLinkLeft(position, candidatesFor(position, link, vocabulary));
  const comforts = options.map(({ link, entries }) => comfortOf(positionAfter(position, entries[0]), link));
  const best = Math.max(...comforts);
  if (best < COMFORTABLE && vocabulary === FAMILIARITY.everyday) {
    return kindestAnswers(position, link, FAMILIARITY.familiar);
  }
  const kind = options.filter((_, index) => (comforts[index] as number) >= KINDNESS * best);
  // A person runs dry on a link long before the list does, so Easy avoids those that have come up most.
  const timesMet = kind.map(({ link }) => [...position.used].filter((id) => id.startsWith(link)).length);
  const fewest = Math.min(...timesMet);
  return kind.filter((_, index) => (timesMet[index] as number) <= fewest + 1).flatMap(({ entries }) => entries);
}

function hardestAnswers(position: Position, link: string, opponent: SeatKind): Entry[] {
  const options = byLinkLeft(position, candidatesFor(position, link, FAMILIARITY.known));
  const scores = (opponent === 'computer' ? againstComputer : againstPerson)(position, options);
  const best = Math.max(...scores);
  // Using up the most familiar words leaves a person the harder ones.
  return options
    .filter((_, index) => scores[index] === best)
    .flatMap(({ entries }) => entries.filter(({ familiarity }) => familiarity === entries[0].familiarity));
}

/** The answer that a level plays. The link must have one. */
export function chooseAnswer(
  position: Position,
  link: string,
  level: Level,
  opponent: SeatKind,
  random: Random,
): Entry {
  if (level === 'easy') return random.pick(kindestAnswers(position, link, FAMILIARITY.everyday));
  if (level === 'hard') return random.pick(hardestAnswers(position, link, opponent));
  return random.pick(candidatesFor(position, link, FAMILIARITY.familiar));
}
