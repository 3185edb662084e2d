import type { Random } from '../../common/random.ts';
import { answersTo, byLinkLeft, type Position, positionAfter } from './answers.ts';
import { EASY_ENOUGH, easeOf } from './ease.ts';
import { FAMILIARITY, type Familiarity, type WordEntry } from './lexicon.ts';
import { againstComputer, againstPerson } from './look-ahead.ts';
import type { Level, SeatKind } from './preferences.ts';

/** Easy leaves a link at least this easy, as a share of the best that it could leave. */
const EASE_SHARE = 0.6;

/** A level uses rarer words when its vocabulary has no answer, so that the chance alone decides a miss. */
function candidatesFor(position: Position, link: string, vocabulary: Familiarity): WordEntry[] {
  const unusedOnly = { ...position, rules: { ...position.rules, restricted: true } };
  for (const from of [unusedOnly, position]) {
    for (let rarest = vocabulary; rarest <= FAMILIARITY.known; rarest++) {
      const entries = [...answersTo(from, link, rarest)];
      if (entries.length > 0) return entries;
    }
  }
  return [];
}

function easiestAnswers(position: Position, link: string, vocabulary: Familiarity): WordEntry[] {
  const groups = byLinkLeft(position, candidatesFor(position, link, vocabulary));
  const eases = groups.map(({ link, entries }) => easeOf(positionAfter(position, entries[0]), link));
  const best = Math.max(...eases);
  if (best < EASY_ENOUGH && vocabulary === FAMILIARITY.everyday) {
    return easiestAnswers(position, link, FAMILIARITY.familiar);
  }
  const easy = groups.filter((_, index) => (eases[index] as number) >= EASE_SHARE * best);
  // A person runs out of answers to a link long before the list does, so Easy avoids those that have come up most.
  const timesMet = easy.map(({ link }) => [...position.used].filter((id) => id.startsWith(link)).length);
  const fewest = Math.min(...timesMet);
  return easy.filter((_, index) => (timesMet[index] as number) <= fewest + 1).flatMap(({ entries }) => entries);
}

function hardestAnswers(position: Position, link: string, opponent: SeatKind): WordEntry[] {
  const groups = byLinkLeft(position, candidatesFor(position, link, FAMILIARITY.known));
  const scores = (opponent === 'computer' ? againstComputer : againstPerson)(position, groups);
  const best = Math.max(...scores);
  // Using up the most familiar words leaves a person the harder ones.
  return groups
    .filter((_, index) => scores[index] === best)
    .flatMap(({ entries }) => entries.filter(({ familiarity }) => familiarity === entries[0].familiarity));
}

/** Any familiar answer that leaves an easy enough link, or failing that the easiest. */
function fairAnswers(position: Position, link: string): WordEntry[] {
  const fair = byLinkLeft(position, candidatesFor(position, link, FAMILIARITY.familiar)).filter(
    (group) => easeOf(positionAfter(position, group.entries[0]), group.link) >= EASY_ENOUGH,
  );
  return fair.length > 0 ? fair.flatMap(({ entries }) => entries) : easiestAnswers(position, link, FAMILIARITY.known);
}

export type Style = Level | 'fair';

/** The answer that is played in a style. The link must have one. */
export function chooseAnswer(
  position: Position,
  link: string,
  style: Style,
  opponent: SeatKind,
  random: Random,
): WordEntry {
  if (style === 'fair') return random.pick(fairAnswers(position, link));
  if (style === 'easy') return random.pick(easiestAnswers(position, link, FAMILIARITY.everyday));
  if (style === 'hard') return random.pick(hardestAnswers(position, link, opponent));
  return random.pick(candidatesFor(position, link, FAMILIARITY.familiar));
}
