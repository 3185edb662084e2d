import { displayWidth, graphemes, truncate } from '../../../common/text.ts';
import { ART_COLOURS, type ArtColour, bold, type Line, lineWidth, padLine, type Span, span } from '../../../ui/line.ts';
import { type Language, type LinkRule, linkSpan } from '../spelling.ts';
import type { ChainState } from '../state.ts';
import { linkText } from './wording.ts';

/** Four rows of one width. */
type Vehicle = readonly (readonly Span[])[];

export const TRAIN_HEIGHT = 5;
const LONGEST_SIDE = 20;

const ENGINE: Vehicle = [
  [span('  o O ', 'dim'), span('____ ', 'red')],
  [span(' _||__|[]| ', 'red')],
  [span('(________|', 'red'), span('=', 'dim')],
  [span('/', 'red'), span('oo-(O)(O) ', 'gold')],
];

function tail(text: string): string {
  return graphemes(truncate(graphemes(text).reverse().join(''), LONGEST_SIDE))
    .reverse()
    .join('');
}

/** A word with the letters that it hands on in brackets, which need no colour. */
function withLinkMarked(word: string, rule: LinkRule, lang: Language): Span[] {
  const [start, end] = linkSpan(word, rule, lang);
  return [
    bold(tail(word.slice(0, start))),
    bold(`[${truncate(word.slice(start, end), LONGEST_SIDE)}]`, 'key'),
    bold(truncate(word.slice(end), LONGEST_SIDE)),
  ];
}

function carriage(label: readonly Span[], colour: ArtColour): Vehicle {
  const width = lineWidth(label) + 2;
  return [
    [span(` ${'_'.repeat(width)}  `, colour)],
    [span('| ', colour), ...label, span(' | ', colour)],
    [span(`|${'_'.repeat(width)}|`, colour), span('=', 'dim')],
    [span(` oo${' '.repeat(Math.max(0, width - 4))}oo  `, 'dim')],
  ];
}

/** The outline of the carriage that is wanted next. */
function emptyCarriage(link: string): Vehicle {
  const width = displayWidth(link) + 7;
  return [
    [span(` ${'.'.repeat(width)} `, 'dim')],
    [span(': ', 'dim'), span(` ${link} `, 'key', { bold: true, inverse: true }), span('... :', 'dim')],
    [span(`:${'.'.repeat(width)}:`, 'dim')],
    [],
  ];
}

/** Stands for the carriages that there is no room to draw. */
function gap(count: number): Vehicle {
  const text = ` +${count} `;
  return [[], [span(text, 'dim')], [span(`${'~'.repeat(text.length - 1)}=`, 'dim')], []];
}

const widthOf = (vehicle: Vehicle): number => Math.max(...vehicle.map(lineWidth));

/** Each word with the length of the link that it handed on, which may have been shortened. */
function wordsWithLinks({ history, rules }: ChainState): { word: string; letters: number }[] {
  const words: { word: string; letters: number }[] = [];
  for (const entry of history) {
    const last = words.at(-1);
    if (last && (entry.kind === 'played' || entry.kind === 'link-shortened')) last.letters = [...entry.link].length;
    if (entry.kind === 'opened' || entry.kind === 'fresh-word' || entry.kind === 'played') {
      words.push({ word: entry.word, letters: rules.letters });
    }
  }
  return words;
}

/** The engine, as many of the latest words as fit, and the link that is needed. */
export function trainLines(chain: ChainState, width: number): Line[] {
  const words = wordsWithLinks(chain);
  const vehicles = chain.outcome ? [] : [emptyCarriage(linkText(chain.link, chain.lang))];
  let room = width - widthOf(ENGINE) - (vehicles[0] ? widthOf(vehicles[0]) : 0);
  for (const [index, { word, letters }] of [...words.entries()].reverse()) {
    const label = withLinkMarked(word, { ...chain.rules, letters }, chain.lang);
    const next = carriage(label, ART_COLOURS[(index + 2) % ART_COLOURS.length] as ArtColour);
    room -= widthOf(next);
    const fits = room >= (index === 0 ? 0 : widthOf(gap(index)));
    vehicles.unshift(fits ? next : gap(index + 1));
    if (!fits) break;
  }
  const train = [ENGINE, ...vehicles];
  const rows = ENGINE.map((_, row) => train.flatMap((vehicle) => padLine(vehicle[row] ?? [], widthOf(vehicle))));
  return [...rows, [span('='.repeat(width), 'border')]];
}
