import { clamp, highest } from '../../../common/numbers.ts';
import { counted, displayWidth, graphemes, pad, truncate } from '../../../common/text.ts';
import { characterNamed } from '../../../ui/computers.ts';
import {
  ART_COLOURS,
  type ArtColour,
  bold,
  type Line,
  lineWidth,
  padLine,
  paragraph,
  type Span,
  span,
  spansOf,
  spread,
} from '../../../ui/line.ts';
import { type Editor, editorLine, editorText } from '../../../ui/line-editor.ts';
import { body, box, columns, inner, type Pane, type Rect, rows, type Size } from '../../../ui/pane.ts';
import { shortagesOf } from '../computer.ts';
import type { Lexicon } from '../lexicon.ts';
import { entryFor } from '../rules.ts';
import { type Language, type LinkRule, linkOf, linkSpan } from '../spelling.ts';
import {
  answersGiven,
  type ChainState,
  chainWords,
  LIVES,
  livesFor,
  type Rules,
  type Seat,
  seatsStillIn,
} from '../state.ts';
import { entryWording, linkText, ruleText, seatName } from './wording.ts';

/** All that the board shows. It also draws a game that a server keeps. */
interface Board {
  chain: ChainState;
  /** The seat of whoever has the keyboard; none for someone who only watches. */
  viewer: number | undefined;
  editor: Editor;
  /** Under the input: `newsLines`, or a rejection. Two lines leave room for eight seats. */
  verdict: readonly Line[];
  timeLeftMs: number | undefined;
  /** For showing the link that the typed word would leave. A room's own list stays on its server. */
  lexicon: Lexicon | undefined;
  size: Size;
}

const BAR_CELLS = 10;
const WARNING_SECONDS = 5;
const TALL_WINDOW = 30;
export const TRAIN_HEIGHT = 5;
const LONGEST_SIDE = 20;

function livesOf({ kind, lives }: Seat, rules: Rules): Line {
  if (lives === 0) return [span('out', 'dim')];
  const lost = '♡'.repeat(Math.max(0, livesFor(kind, rules) - lives));
  return [span('♥'.repeat(lives), 'bad'), span(lost.padEnd(LIVES - lives), 'dim')];
}

/** One row for each seat: whose turn it is (or who won), lives and points. */
export function seatLines({ seats, turn, outcome, rules }: ChainState, width: number): Line[] {
  return seats.map((seat, index) => {
    const marked = outcome ? outcome.winners.includes(index) : index === turn;
    const mark = bold(marked ? (outcome ? '★ ' : '► ') : '  ', 'key');
    const name = span(seat.name, seat.lives === 0 ? 'dim' : 'plain', { bold: marked });
    return spread([mark, name], [...livesOf(seat, rules), span(`${seat.points}`.padStart(6), 'accent')], width);
  });
}

/** What the next computer is running short of: each link, and how many words it has left. Until then, its greeting. */
function shortageLines(chain: ChainState, width: number): Line[] {
  const computers = seatsStillIn(chain).filter((seat) => chain.seats[seat]?.kind === 'computer');
  const seat = computers.find((index) => index >= chain.turn) ?? computers[0];
  const shortages = seat === undefined ? [] : shortagesOf(chain, seat);
  if (seat === undefined) return [];
  if (shortages.length === 0) {
    const character = characterNamed(chain.seats[seat]?.name ?? '');
    return character
      ? ['', ...paragraph(`${character.name}, ${character.manner}: "${character.greeting}"`, width, 'dim')]
      : [];
  }
  const out = shortages.filter(([, left]) => left === 0).map(([link]) => linkText(link, chain.lang));
  const short = shortages
    .filter(([, left]) => left > 0)
    .map(([link, left]) => `${linkText(link, chain.lang)}(${left})`);
  return [
    '',
    [span(`${seatName(chain, seat)} is`, 'dim')],
    ...(out.length > 0 ? paragraph(`out of ${out.join(' ')}`, width, 'good') : []),
    ...(short.length > 0 ? paragraph(`short of ${short.join(' ')}`, width, 'warn') : []),
  ];
}

function historyLines(chain: ChainState, { width, height }: Size): Line[] {
  const nameWidth = clamp(highest(chain.seats.map(({ name }) => displayWidth(name))), 5, Math.floor(width / 3.3));
  return chain.history.slice(-height).map((entry) => {
    const name = 'seat' in entry ? (chain.seats[entry.seat] as Seat).name : 'Guard';
    const text = [span(`${pad(name, nameWidth)} `, 'dim'), entryWording(chain, entry).brief];
    return entry.kind === 'played' ? spread(text, [span(`+${entry.points}`, 'accent')], width) : text;
  });
}

function chainLabel(chain: ChainState, viewer: number | undefined): string {
  const { rules } = chain;
  const label = `The chain · ${counted(chainWords(chain).length, 'word')} · ${ruleText(rules)}`;
  if (rules.answersToWin === undefined) return rules.restricted ? label : `${label} · repeats allowed`;
  const given = answersGiven(chain, viewer ?? -1);
  return `${label} · Goal: ${given} of ${counted(rules.answersToWin, 'answer')}`;
}

function prompt(chain: ChainState, viewer: number | undefined): Line {
  if (chain.outcome) return 'End of the line';
  const name = seatName(chain, chain.turn);
  const link = bold(linkText(chain.link, chain.lang), 'key');
  return [viewer === chain.turn ? `Your turn, ${name}: begin with ` : `${name} is thinking of a word for `, link];
}

/** A plural links as the list spells it, which the player could not otherwise foresee. */
function linkPreview(chain: ChainState, lexicon: Lexicon, typed: string): Span[] {
  const found = entryFor(chain, lexicon, typed);
  if (!found) return [];
  const as = found.isExact ? '' : `as ${truncate(found.entry.word, LONGEST_SIDE)}, `;
  return [span(`    ${as}hands on `, 'dim'), bold(linkText(linkOf(found.entry.key, chain.rules), chain.lang), 'key')];
}

function timerLine(timeLeftMs: number, { rules }: ChainState): Line {
  const seconds = Math.max(0, Math.ceil(timeLeftMs / 1000));
  const full = clamp(Math.ceil((BAR_CELLS * seconds) / Math.max(1, rules.timer)), 0, BAR_CELLS);
  const tone = seconds <= WARNING_SECONDS ? 'bad' : 'accent';
  return [bold(`${seconds}s left `, tone), span('█'.repeat(full), tone), span('░'.repeat(BAR_CELLS - full), 'dim')];
}

/** In a tall window the input goes under the train, so that the link stays in view of the typist. */
function layout(size: Size, inputHeight: number): { top: Rect; middle: Rect; input: Rect } {
  const [top, rest] = rows(body(size), [TRAIN_HEIGHT + 2, 'rest']);
  if (size.height >= TALL_WINDOW) {
    const [input, middle] = rows(rest, [inputHeight, 'rest']);
    return { top, middle, input };
  }
  const [middle, input] = rows(rest, ['rest', inputHeight]);
  return { top, middle, input };
}

export function boardPanes({ chain, viewer, editor, verdict, timeLeftMs, lexicon, size }: Board): Pane[] {
  const { top, middle, input: inputRect } = layout(size, 3 + Math.max(2, verdict.length));
  const [left, right] = columns(middle, [Math.floor(size.width * 0.4), 'rest']);
  const { width } = inner(inputRect);
  const timer = timeLeftMs === undefined ? undefined : timerLine(timeLeftMs, chain);
  const isPlaying = viewer !== undefined && chain.seats[viewer]?.lives !== 0 && !chain.outcome;
  const room = timer ? width - 23 : width;
  const preview = lexicon ? linkPreview(chain, lexicon, editorText(editor)) : [];
  const typed = editorLine(editor, room);
  const previewed = lineWidth(typed) + lineWidth(preview) <= room ? [...spansOf(typed), ...preview] : typed;
  const input = isPlaying ? previewed : [span('You are watching.', 'dim')];
  return [
    box(top, chainLabel(chain, viewer), trainLines(chain, inner(top).width)),
    box(
      left,
      'Players',
      [...seatLines(chain, inner(left).width), ...shortageLines(chain, inner(left).width)].slice(0, inner(left).height),
    ),
    box(right, 'History', historyLines(chain, inner(right))),
    box(inputRect, prompt(chain, viewer), [timer ? spread(input, timer, width) : input, ...verdict]),
  ];
}

/** Four rows of one width. */
type Vehicle = readonly (readonly Span[])[];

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
