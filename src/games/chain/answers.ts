import { entriesStarting, type Familiarity, findEntry, type Lexicon, type WordEntry } from './lexicon.ts';
import { linkOf, shorteningsOf } from './links.ts';
import type { Rules } from './preferences.ts';
import { keyOf } from './spelling.ts';
import { type ChainState, chainWords } from './state.ts';

/** What decides which words are open to the next player. */
export interface Position {
  lexicon: Lexicon;
  rules: Rules;
  /** The ids of the words in the chain. */
  used: ReadonlySet<string>;
  /** The id of the word to be answered. */
  last: string | undefined;
}

/** By list. Every move needs the id of every word in the chain. */
const knownIds = new WeakMap<Lexicon['lines'], Map<string, string>>();

function idOf(lexicon: Lexicon, word: string): string {
  const ids = knownIds.get(lexicon.lines) ?? new Map<string, string>();
  const id = ids.get(word) ?? findEntry(lexicon, word)?.id ?? keyOf(word, lexicon.lang);
  knownIds.set(lexicon.lines, ids.set(word, id));
  return id;
}

export function positionOf(state: ChainState, lexicon: Lexicon): Position {
  const ids = chainWords(state).map((word) => idOf(lexicon, word));
  return { lexicon, rules: state.rules, used: new Set(ids), last: ids.at(-1) };
}

export function positionAfter(position: Position, { id }: WordEntry): Position {
  return { ...position, used: new Set(position.used).add(id), last: id };
}

export function isOpen({ rules, used, last }: Position, { id }: WordEntry): boolean {
  return id !== last && !(rules.restricted && used.has(id));
}

/** The legal answers to a link, most familiar first. */
export function* answersTo(position: Position, link: string, rarest?: Familiarity): Generator<WordEntry> {
  for (const entry of entriesStarting(position.lexicon, link, rarest)) {
    if (isOpen(position, entry)) yield entry;
  }
}

export function hasAnswer(position: Position, link: string): boolean {
  return !answersTo(position, link).next().done;
}

/** The link that a person is asked for: as much of it as a word they can be expected to know will answer. */
export function fairLink(position: Position, link: string): string | undefined {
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

export function byLinkLeft({ rules }: Position, answers: readonly WordEntry[]): AnswerGroup[] {
  const groups = new Map<string, AnswerGroup>();
  for (const entry of answers) {
    const link = linkOf(entry.key, rules);
    const group = groups.get(link);
    if (group) group.entries.push(entry);
    else groups.set(link, { link, entries: [entry] });
  }
  return [...groups.values()];
}
