import { timeLeftText } from '../../../common/dates.ts';
import { untilNextBeat } from '../../../common/numbers.ts';
import { type LiveMatch, type MatchScreen, RETURN_WITHIN_MS, sendMove } from '../../../core/online.ts';
import { type Binding, type Step, step } from '../../../core/screen.ts';
import { GIVE_UP_KEY, giveUpKeys, giveUpQuestion } from '../../../ui/keys.ts';
import { bold, type Line, padLine, paragraph, span } from '../../../ui/line.ts';
import { type Editor, editorKeys, editorText, editorWith, typing } from '../../../ui/line-editor.ts';
import { countdownPane, roomStatus } from '../../../ui/match-panes.ts';
import { body, box, inner, type Pane, type Size } from '../../../ui/pane.ts';
import { isListName, loadLexicon } from '../lists.ts';
import { boardPanes } from '../screens/board.ts';
import { chainHelp, newsLines } from '../screens/wording.ts';
import { type ChainView, CROWD_LIMIT_MS, TABLE_SEATS, type TableOverview, viewSchema, WORD_LENGTH } from './match.ts';

const INDENT = 3;

function tableLines({ word, turn, seats }: TableOverview, index: number, width: number): Line[] {
  const seatWidth = Math.floor((width - INDENT) / TABLE_SEATS);
  const players = seats.flatMap(({ name, lives }, seat) => [
    bold(seat === turn ? '►' : ' ', 'key'),
    ...padLine([span(name, lives === 0 ? 'dim' : 'plain', { bold: seat === turn })], seatWidth - 6),
    ...padLine([' ', lives === 0 ? span('out', 'dim') : span('♥'.repeat(lives), 'bad')], 5),
  ]);
  return [
    [
      bold(`Table ${index + 1}  `, 'title'),
      turn === undefined ? span(`finished on ${word}`, 'dim') : span(word, 'accent'),
    ],
    [' '.repeat(INDENT), ...players],
  ];
}

/** Every table's last word and players. */
function overviewPane(tables: readonly TableOverview[], label: string, size: Size): Pane {
  const { width, height } = inner(body(size));
  const gap = tables.length * 3 <= height + 1 ? [''] : [];
  return box(
    body(size),
    label,
    tables.flatMap((table, index) => [...tableLines(table, index, width), ...gap]).slice(0, height),
  );
}

type LiveChain = LiveMatch<ChainView>;

interface WordInput {
  editor: Editor;
  givingUp: boolean;
  /** The server's reason for turning a word away, and the length of the history that it belongs to. */
  remark?: string;
  sentAt: number;
}

const CROWD_RULE = [
  `To keep waits short, you play at tables of up to ${TABLE_SEATS}.`,
  `After ${CROWD_LIMIT_MS / 60_000} minutes at most, those still in rank by points.`,
];
const TITLE = 'ONLINE · LAST LETTER';

const isIn = ({ match: { chain, seat }, elapsedMs }: LiveChain): boolean =>
  elapsedMs >= 0 && seat !== undefined && chain.seats[seat]?.lives !== 0 && !chain.outcome;

function submit(input: WordInput, live: LiveChain): Step<WordInput> {
  const { chain, seat } = live.match;
  if (chain.turn !== seat) return step(input, { type: 'notice', text: 'Not your turn yet. Your word will wait here.' });
  const word = sendMove(live, { type: 'word', word: editorText(input.editor) });
  return step({ ...input, editor: editorWith(), remark: undefined, sentAt: chain.history.length }, word);
}

function keys(input: WordInput, live: LiveChain): Binding<WordInput>[] {
  if (!isIn(live)) return [];
  const asking = (givingUp: boolean): WordInput => ({ ...input, givingUp });
  if (input.givingUp) {
    return giveUpKeys(
      () => step(asking(false), sendMove(live, { type: 'give-up' })),
      () => step(asking(false)),
    );
  }
  return [
    { keys: ['enter'], label: 'play', run: () => submit(input, live) },
    { keys: [GIVE_UP_KEY], label: 'give up', run: () => step(asking(true)) },
    ...editorKeys(input.editor, (editor) => step({ ...input, editor })),
  ];
}

function verdictOf({ givingUp, remark, sentAt }: WordInput, live: LiveChain, width: number): Line[] {
  const { chain } = live.match;
  if (givingUp && isIn(live)) return [giveUpQuestion()];
  const away = live.room.members.find(({ name, away }) => away && name === chain.seats[chain.turn]?.name);
  if (away)
    return [[bold(`${away.name} has dropped, and has ${RETURN_WITHIN_MS / 1000} seconds to come back.`, 'warn')]];
  return remark && sentAt === chain.history.length ? paragraph(remark, width, 'warn').slice(0, 2) : newsLines(chain);
}

export const chainScreen: MatchScreen<WordInput, ChainView> = {
  viewSchema,
  open: () => step({ editor: editorWith(), givingUp: false, sentAt: 0 }),
  refused: (input, message) => step({ ...input, remark: message }),
  keys,
  update: (input, event, live) => (isIn(live) && !input.givingUp ? typing(input, event, WORD_LENGTH) : step(input)),
  help: ({ match }) => [
    ...chainHelp(match.chain.rules).slice(0, 2),
    ...(match.table ? [CROWD_RULE.join(' ')] : []),
    'The server keeps the turn timer, so it runs on under Help.',
  ],
  tickMs: (_, { match, elapsedMs }) => untilNextBeat(elapsedMs - match.turnEndsAtMs),
  view(input, live, { size, library }) {
    const { chain, seat, turnEndsAtMs, table, overview, list = '' } = live.match;
    if (live.elapsedMs < 0) return { title: TITLE, panes: [countdownPane(body(size), live, table ? CROWD_RULE : [])] };
    const left = timeLeftText(CROWD_LIMIT_MS - live.elapsedMs);
    if (overview) {
      const label = `${seat === undefined ? 'Watching' : 'Your table has finished'} · ${overview.length} tables, each with its own chain`;
      return { title: TITLE, status: left, panes: [overviewPane(overview, label, size)] };
    }
    const verdict = verdictOf(input, live, size.width - 4);
    const lexicon = isListName(list) ? loadLexicon(list, chain.lang, library) : undefined;
    const timeLeftMs = turnEndsAtMs - live.elapsedMs;
    return {
      title: TITLE,
      status: table ? `Table ${table.number} of ${table.count} · ${left}` : roomStatus(live) || undefined,
      panes: boardPanes({ chain, viewer: seat, editor: input.editor, verdict, timeLeftMs, lexicon, size }),
    };
  },
};
