import type { Binding } from '../../core/keys.ts';
import { confirmKeys } from '../../core/keys.ts';
import { bold, type Line, paragraph } from '../../core/line.ts';
import { type Editor, editorKeys, editorText, editorWith, typing } from '../../core/line-editor.ts';
import { untilNextBeat } from '../../core/numbers.ts';
import { body } from '../../core/pane.ts';
import { type Step, step } from '../../core/screen.ts';
import { boardPanes } from '../../games/chain/screens/board.ts';
import { chainHelp } from '../../games/chain/screens/help.ts';
import { newsLines } from '../../games/chain/screens/wording.ts';
import { send } from '../client/requests.ts';
import type { MatchViewOf } from '../protocol/server-messages.ts';
import { countdownPane, type Live, type Table } from './table.ts';

type LiveChain = Live<MatchViewOf<'chain'>>;

interface Linking {
  editor: Editor;
  givingUp: boolean;
  /** The server's reason for turning a word away, and the length of the history that it belongs to. */
  remark?: string;
  sentAt: number;
}

const WORD_LENGTH = 80;
const TITLE = 'ONLINE · LAST LETTER';

const isIn = ({ match: { chain, seat }, elapsedMs }: LiveChain): boolean =>
  elapsedMs >= 0 && chain.seats[seat]?.lives !== 0;

function submit(linking: Linking, { match: { chain, seat }, room }: LiveChain): Step<Linking> {
  if (chain.turn !== seat)
    return step(linking, { type: 'notice', text: 'Not your turn yet. Your word will wait here.' });
  const word = send({ type: 'word', round: room.round, word: editorText(linking.editor) });
  return step({ ...linking, editor: editorWith(), remark: undefined, sentAt: chain.history.length }, word);
}

function keys(linking: Linking, live: LiveChain): Binding<Linking>[] {
  if (!isIn(live)) return [];
  const asking = (givingUp: boolean): Linking => ({ ...linking, givingUp });
  if (linking.givingUp) {
    return confirmKeys(
      {
        label: 'give up',
        run: () => step(asking(false), send({ type: 'give-up', round: live.room.round })),
      },
      { label: 'carry on', run: () => step(asking(false)) },
      'f8',
    );
  }
  return [
    { keys: ['enter'], label: 'play', run: () => submit(linking, live) },
    { keys: ['f8'], label: 'give up', run: () => step(asking(true)) },
    ...editorKeys(linking.editor, (editor) => step({ ...linking, editor })),
  ];
}

function verdictOf({ givingUp, remark, sentAt }: Linking, live: LiveChain, width: number): Line[] {
  const { chain } = live.match;
  if (givingUp && isIn(live)) return [[bold('Give up?', 'warn'), ' Enter gives up. Esc carries on.']];
  const away = live.room.members.find(({ name, away }) => away && name === chain.seats[chain.turn]?.name);
  if (away) return [[bold(`${away.name} has dropped, and has 30 seconds to come back.`, 'warn')]];
  return remark && sentAt === chain.history.length ? paragraph(remark, width, 'warn').slice(0, 2) : newsLines(chain);
}

export const chainTable: Table<Linking, MatchViewOf<'chain'>> = {
  open: () => step({ editor: editorWith(), givingUp: false, sentAt: 0 }),
  resend: (linking) => step(linking),
  refused: (linking, { message }) => step({ ...linking, remark: message }),
  keys,
  update: (linking, event, live) =>
    isIn(live) && !linking.givingUp ? typing(linking, event, WORD_LENGTH) : step(linking),
  help: ({ match }) => [
    ...chainHelp(match.chain.rules).slice(0, 2),
    'The server keeps the turn timer, so it runs on under Help.',
  ],
  tickMs: (_, { match, elapsedMs }) => untilNextBeat(elapsedMs - match.turnEndsAtMs),
  view(linking, live, { size }) {
    if (live.elapsedMs < 0) return { title: TITLE, panes: [countdownPane(body(size), live)] };
    const { chain, seat, turnEndsAtMs } = live.match;
    const verdict = verdictOf(linking, live, size.width - 4);
    const timeLeftMs = turnEndsAtMs - live.elapsedMs;
    return {
      title: TITLE,
      panes: boardPanes({ chain, viewer: seat, editor: linking.editor, verdict, timeLeftMs, size }),
    };
  },
};
