import { answersTo, byLinkLeft, fairLink, hasAnswer, type Option, type Position, positionAfter } from './answers.ts';
import { comfortOf, PLENTY } from './comfort.ts';
import type { Entry } from './lexicon.ts';

/** A link with more answers than this is too roomy to matter, and is not followed. */
const WIDEST_LINK = 100;
/** Work is counted in steps, not time, so that a seed plays the same game on every machine. */
const SEARCH_STEPS = 8000;
const DEEPEST_SEARCH = 24;
/** What the risk of being cornered is worth, in comfort. It is little, as a person seldom spots the move. */
const CORNER_RISK = 0.5;

/** Scores each move, higher being better for the player who makes it. */
type Judge = (position: Position, moves: readonly Option[]) => number[];

function optionsFor(position: Position, link: string): Option[] | undefined {
  const answers: Entry[] = [];
  for (const entry of answersTo(position, link)) {
    if (answers.push(entry) > WIDEST_LINK) return undefined;
  }
  return byLinkLeft(position, answers);
}

function movesFrom(position: Position): (link: string) => Option[] | undefined {
  const seen = new Map<string, Option[] | undefined>();
  return (link) => {
    if (!seen.has(link)) seen.set(link, optionsFor(position, link));
    return seen.get(link);
  };
}

/** A computer loses by being cornered: search ever deeper for a forced corner, and otherwise leave a scarce link. */
export const againstComputer: Judge = (position, moves) => {
  const follow = movesFrom(position);
  const played: string[] = [];
  const isOpen = ({ id }: Entry): boolean => (position.rules.restricted ? !played.includes(id) : played.at(-1) !== id);
  let steps = 0;

  function openEntry({ link: left, entries }: Option, link: string): Entry | undefined {
    if (left !== link || !position.rules.restricted) return entries.find(isOpen);
    // Words that leave the link they answer (Albania, Algeria) cancel in pairs, which keeps long runs in sight.
    const open = entries.filter(isOpen);
    return new Set(open.map(({ id }) => id)).size % 2 === 1 ? open[0] : undefined;
  }

  /** 1 if playing this entry wins by force, -1 if it loses, 0 if that is out of sight. Alpha-beta within the bounds. */
  function verdictOn(entry: Entry, link: string, depth: number, floor = -1, ceiling = 1): number {
    const replies = follow(link);
    if (!replies || steps++ > SEARCH_STEPS) return 0;
    played.push(entry.id);
    let verdict = ceiling;
    for (const reply of replies) {
      const open = openEntry(reply, link);
      if (!open) continue;
      verdict = Math.min(verdict, depth === 0 ? 0 : -verdictOn(open, reply.link, depth - 1, -verdict, -floor));
      if (verdict <= floor || depth === 0) break;
    }
    played.pop();
    return verdict;
  }

  const scores = moves.map(({ link, entries }) => 1 / (2 + comfortOf(positionAfter(position, entries[0]), link)));
  const undecided = new Set(moves.entries());
  for (let depth = 0; depth < DEEPEST_SEARCH && steps <= SEARCH_STEPS; depth++) {
    for (const item of undecided) {
      const [index, { link, entries }] = item;
      const verdict = verdictOn(entries[0], link, depth);
      if (verdict === 0) continue;
      // Win soon, lose late.
      scores[index] = verdict * (DEEPEST_SEARCH - depth);
      if (verdict > 0) return scores;
      undecided.delete(item);
    }
  }
  return scores;
};

/** A person loses by running out of ideas: leave the least comfort, but beware a reply that corners the computer. */
export const againstPerson: Judge = (position, moves) => {
  const follow = movesFrom(position);
  return moves.map(({ link, entries: [entry] }) => {
    const after = positionAfter(position, entry);
    const asked = fairLink(after, link);
    // A dead end only earns a person a fresh word.
    if (!asked) return -PLENTY;
    const isRisky = follow(asked)?.some((reply) => !hasAnswer(after, reply.link));
    return -comfortOf(after, asked) - (isRisky ? CORNER_RISK : 0);
  });
};
