// What a finished game has earned, for its summary: a best, a place in the top ten, and stamps.
import { roundTo, withCommas } from '../../common/numbers.ts';
import { ordinal } from '../../common/text.ts';
import type { GameEntry } from '../../core/game.ts';
import type { Store } from '../../core/ports.ts';
import { type PlayerResult, resultsOfPlayers } from '../../core/result.ts';
import { inSeries, readable, type ScoreSheet, worthOf } from '../../core/score-sheet.ts';
import type { Context } from '../../core/screen.ts';
import { bold, type Line, padLine, type Span, span, spansOf } from '../../ui/line.ts';
import { bestFirst, countingOfAll, isEarned, percentOf, type StampStatus, stampPicture, stampsOf } from './standing.ts';

export interface Rewards {
  /** For a summary. */
  lines: Line[];
  /** The same in a few words, for a game in a room, whose results fill the screen. */
  notice: string;
}

function bestText(sheet: ScoreSheet, result: PlayerResult, earlier: readonly PlayerResult[]): string[] {
  const [best] = bestFirst(sheet, inSeries(sheet, earlier, result));
  if (!best) return ['Your first best to beat.'];
  const gain = roundTo(worthOf(sheet, result) - worthOf(sheet, best), 1);
  return gain > 0 ? [`A new best, up ${Number.isInteger(gain) ? withCommas(gain) : gain}!`] : [];
}

/** `id` is the id of the game, which its player's result shares. */
export async function rewardsFor(
  entry: GameEntry,
  id: string,
  store: Pick<Store, 'results'>,
  context: Context,
): Promise<Rewards> {
  const sheet = await entry.loadScoreSheet();
  const stored = await resultsOfPlayers(store, context.players, entry.id);
  const all = countingOfAll(sheet, readable(sheet.details, stored));
  const own = all.filter(({ player }) => player === context.player.name);
  const result = own.find((each) => each.id === id);
  const earlier = own.filter((each) => each !== result);
  const [before, after] = [stampsOf(sheet, earlier), stampsOf(sheet, own)];
  const place = result ? bestFirst(sheet, all).indexOf(result) + 1 : 0;
  const scored = result && worthOf(sheet, result) > 0 && sheet.isContest?.(result) !== false;
  const newsFor = (topTen: string): string[] =>
    scored ? [...bestText(sheet, result, earlier), ...(place <= 10 ? [`${ordinal(place)} in ${topTen}.`] : [])] : [];
  const news = newsFor('the top ten');
  const stamps = after.filter((stamp, index) => isEarned(stamp) && !isEarned(before[index]));
  const [nearest] = after.filter((stamp) => !isEarned(stamp)).sort((one, other) => other.share - one.share);
  return {
    lines: [
      ...(news.length > 0 ? [[bold(starred(news), 'good')]] : []),
      ...stampLines(stamps, context),
      ...(nearest ? [nextStampLine(nearest)] : []),
    ],
    // A room's server has a top ten of its own.
    notice: starred([...newsFor('Scores'), ...stamps.map(({ title }) => `New stamp: ${title}!`)]),
  };
}

const starred = (texts: readonly string[]): string => texts.map((text) => `★ ${text}`).join('  ');

const STAMPS_IN_A_ROW = 3;
const CAPTION_WIDTH = 17;

function stampRow(stamps: readonly StampStatus[], { library }: Context): Line[] {
  const cells = stamps.map((stamp) => {
    const caption: Line[] = ['', [span('New stamp!', 'good')], [bold(stamp.title, 'title')]];
    return stampPicture(stamp, library).map((row, index): Span[] => [
      ...spansOf(row),
      ...padLine([' ', ...spansOf(caption[index] ?? '')], CAPTION_WIDTH),
    ]);
  });
  return (cells[0] ?? []).map((_, row) => cells.flatMap((cell) => cell[row] ?? []));
}

function stampLines(stamps: readonly StampStatus[], context: Context): Line[] {
  if (stamps.length === 0) return [];
  return [
    ...stampRow(stamps.slice(0, STAMPS_IN_A_ROW), context),
    ...stampLines(stamps.slice(STAMPS_IN_A_ROW), context),
  ];
}

function nextStampLine(stamp: StampStatus): Line {
  const share = stamp.share > 0 ? ` (${percentOf(stamp)}%)` : '';
  return [span('Next stamp, ', 'dim'), stamp.title, span(`: ${stamp.feat}${share}`, 'dim')];
}
