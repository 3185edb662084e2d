import type { Random } from '../../common/random.ts';
import {
  entriesStarting,
  everydaySample,
  type Familiarity,
  findEntry,
  type Lexicon,
  type WordEntry,
} from './lexicon.ts';
import { keyOf, linkOf, shorteningsOf } from './spelling.ts';
import { type ChainState, chainWords, type Rules } from './state.ts';

/** What decides which words are open to the next player. */
export interface ChainPosition {
  lexicon: Lexicon;
  rules: Rules;
  /** The ids of the words in the chain. */
  used: ReadonlySet<string>;
  /** The id of the word to be answered. */
  last: string | undefined;
}

/** Every move needs the id of every word in the chain, so each list keeps those that were looked up. */
const knownIds = new WeakMap<Lexicon['lines'], Map<string, string>>();

function idOf(lexicon: Lexicon, word: string): string {
  const ids = knownIds.get(lexicon.lines) ?? new Map<string, string>();
  const id = ids.get(word) ?? findEntry(lexicon, word)?.id ?? keyOf(word, lexicon.lang);
  knownIds.set(lexicon.lines, ids.set(word, id));
  return id;
}

export function positionOf(state: ChainState, lexicon: Lexicon): ChainPosition {
  const ids = chainWords(state).map((word) => idOf(lexicon, word));
  return { lexicon, rules: state.rules, used: new Set(ids), last: ids.at(-1) };
}

export function positionAfter(position: ChainPosition, { id }: WordEntry): ChainPosition {
  return { ...position, used: new Set(position.used).add(id), last: id };
}

function isOpen({ rules, used, last }: ChainPosition, { id }: WordEntry): boolean {
  return id !== last && !(rules.restricted && used.has(id));
}

/** The legal answers to a link, most familiar first. */
export function* answersTo(position: ChainPosition, link: string, rarest?: Familiarity): Generator<WordEntry> {
  for (const entry of entriesStarting(position.lexicon, link, rarest)) {
    if (isOpen(position, entry)) yield entry;
  }
}

export function hasAnswer(position: ChainPosition, link: string): boolean {
  return !answersTo(position, link).next().done;
}

/** The link that a person is asked for. It is shortened until a familiar word answers it. */
export function fairLink(position: ChainPosition, link: string): string | undefined {
  return shorteningsOf(link, position.rules.from).find((shorter) => hasAnswer(position, shorter));
}

/** The answers open to the seat to play, most familiar first. Obscure ones come only when `rarest` asks for them. */
export function legalWords(state: ChainState, lexicon: Lexicon, rarest?: Familiarity): string[] {
  return Array.from(answersTo(positionOf(state, lexicon), state.link, rarest), ({ word }) => word);
}

/** A few familiar answers to the last link, for the end of the game. */
export function wouldHaveWorked(state: ChainState, lexicon: Lexicon, limit = 5): string[] {
  const words = new Map<string, string>();
  for (const { id, word } of answersTo(positionOf(state, lexicon), state.link)) {
    if (words.size === limit) break;
    if (!words.has(id)) words.set(id, word);
  }
  return [...words.values()];
}

/** Answers that all leave the same link, most familiar first. */
export interface AnswerGroup {
  link: string;
  entries: [WordEntry, ...WordEntry[]];
}

export function byLinkLeft({ rules }: ChainPosition, answers: readonly WordEntry[]): AnswerGroup[] {
  const groups = new Map<string, AnswerGroup>();
  for (const entry of answers) {
    const link = linkOf(entry.key, rules);
    const group = groups.get(link);
    if (group) group.entries.push(entry);
    else groups.set(link, { link, entries: [entry] });
  }
  return [...groups.values()];
}

/** Roughly how readily a word comes to a person's mind, by familiarity. */
const RECALL: Record<Familiarity, number> = { 0: 1, 1: 0.5, 2: 0.15, 3: 0 };
/** Beyond this ease, one link is as easy as another. */
export const MAX_EASE = 20;
/** About three everyday answers. */
export const EASY_ENOUGH = 3;

/** How easily a person can answer a link: its answers, each weighted by how readily it comes to mind. */
export function easeOf(position: ChainPosition, link: string): number {
  let ease = 0;
  for (const { familiarity } of answersTo(position, link)) {
    ease += RECALL[familiarity];
    if (ease >= MAX_EASE) return MAX_EASE;
  }
  return ease;
}

/** More than any built-in list has, so it changes only how a huge file deals. */
const MOST_CONSIDERED = 10_000;

/** A word that can be answered: easily if there is one, failing that at all, failing that by a shorter link. */
export function dealWord(position: ChainPosition, random: Random): WordEntry | undefined {
  const tests: ((after: ChainPosition, link: string) => boolean)[] = [
    (after, link) => easeOf(after, link) >= EASY_ENOUGH,
    hasAnswer,
    (after, link) => fairLink(after, link) !== undefined,
  ];
  const everyday = everydaySample(position.lexicon, MOST_CONSIDERED).filter((entry) => isOpen(position, entry));
  const findAmong = (entries: readonly WordEntry[]): WordEntry | undefined => {
    const shuffled = random.shuffle(entries);
    for (const test of tests) {
      const found = shuffled.find((entry) => test(positionAfter(position, entry), linkOf(entry.key, position.rules)));
      if (found) return found;
    }
    return undefined;
  };
  return findAmong(everyday) ?? findAmong([...answersTo(position, '')]);
}
