import { toJavaScript } from '../explain/syntax.ts';
import { type Corpus, exactly, once, onceOrMore, type Places, placesWhere, repeatedly, SKIP } from './corpus.ts';
import { spellText } from './spelling.ts';

/** One thing that a stem can grow by: an atom, perhaps with a quantifier. */
export interface Token {
  source: string;
  /** 1 if a regex engine may have to backtrack over it. */
  repeats: number;
  accepted: Places;
  advance(from: Places, accepted: Places): Places;
}

const MOST_CHARACTERS = 64;
/** Fewer dots than these are no longer written out. */
const DOT_COUNTS = [5, 6, 7, 8, 9];

function commonestCharacters({ text, owners }: Corpus): string[] {
  const counts = new Map<string, number>();
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (owners[at] !== SKIP && character !== '\n') counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_CHARACTERS)
    .map(([character]) => character);
}

function perhaps(from: Places, accepted: Places): Places {
  return once(from, accepted).map((bits, limb) => bits | (from[limb] as number));
}

function quantified(source: string, accepted: Places): Token[] {
  return [
    { source, repeats: 0, accepted, advance: once },
    { source: `${source}*`, repeats: 1, accepted, advance: repeatedly },
    { source: `${source}+`, repeats: 1, accepted, advance: onceOrMore },
    { source: `${source}?`, repeats: 1, accepted, advance: perhaps },
  ];
}

function countedDots(count: number, accepted: Places): Token {
  return { source: `.{${count}}`, repeats: 0, accepted, advance: (from) => exactly(count, from, accepted) };
}

export function tokensOf(corpus: Corpus, gameEscapes: boolean): Token[] {
  const { text } = corpus;
  const acceptedBy = (source: string): Places => {
    const regex = new RegExp(toJavaScript(source));
    return placesWhere(corpus, (at) => text[at] !== '\n' && regex.test(text.charAt(at)));
  };
  const dot = acceptedBy('.');
  const classes = gameEscapes ? ['\\v', '\\c'] : ['\\d', '\\D', '\\w', '\\W', '\\S'];
  return [
    ...quantified('.', dot),
    ...commonestCharacters(corpus).flatMap((character) =>
      quantified(
        spellText(character),
        placesWhere(corpus, (at) => text[at] === character),
      ),
    ),
    ...classes.flatMap((source) => quantified(source, acceptedBy(source))),
    ...DOT_COUNTS.map((count) => countedDots(count, dot)),
  ];
}
