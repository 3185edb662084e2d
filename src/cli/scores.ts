import { localDate, localTime } from '../common/dates.ts';
import { csvText } from '../content/csv.ts';
import type { TopEntry } from '../core/ports.ts';
import { type PlayerResult, resultsOfPlayers } from '../core/result.ts';
import { parseAddress, withJoinCode } from '../rooms/protocol/invite.ts';
import type { Arguments, Tools } from './command.ts';
import { assertAllRead, assertOneFormat, isListed, jsonText, tableText } from './output.ts';

async function fetchTopTen(server: string, joinCode: unknown): Promise<TopEntry[]> {
  const { SocketLink } = await import('../rooms/client/socket-link.ts');
  const address = withJoinCode(parseAddress(server), joinCode);
  return new Promise((resolve, reject) => {
    const link = new SocketLink(address, { type: 'top' }, (event) => {
      link.close();
      if (event.type === 'top') resolve(event.entries);
      else reject(new Error(event.type === 'failed' ? event.message : `${address.shown} did not send its top ten.`));
    });
  });
}

const FIELDS = ['id', 'player', 'game', 'mode', 'finishedAt', 'score', 'details'];

function resultsText(results: readonly PlayerResult[]): string {
  if (results.length === 0) return 'No games yet. Go and play one!';
  const rows = results.map(({ finishedAt, player, game, mode, score, details }) => {
    const time = Date.parse(finishedAt);
    return [
      `${localDate(time)} ${localTime(time)}`,
      player,
      game,
      mode,
      `${score}`,
      'points' in details ? `${details.points}` : '',
    ];
  });
  return tableText([['When', 'Player', 'Game', 'Mode', 'Score', 'Points'], ...rows]);
}

async function printTopTen(args: Arguments, tools: Tools): Promise<void> {
  const entries = (await fetchTopTen(String(args.server), args['join-code'])).filter(
    ({ game, player }) => (args.game ?? game) === game && isListed(player, tools),
  );
  const rows = entries
    .toSorted((one, other) => one.game.localeCompare(other.game))
    .map(({ game, player, score }) => [game, player, `${score}`]);
  const text =
    rows.length > 0 ? tableText([['Game', 'Player', 'Score'], ...rows]) : 'No games of that kind on that server yet.';
  tools.print(args.json ? jsonText(entries) : args.csv ? csvText(entries, ['player', 'game', 'score']) : text);
}

export async function printScores(args: Arguments, tools: Tools): Promise<void> {
  const { store, print } = tools;
  assertOneFormat(args);
  if (args.server !== undefined) return printTopTen(args, tools);
  const players = (await store.players()).filter(({ name }) => isListed(name, tools));
  const results = await resultsOfPlayers(store, players, args.game as string | undefined);
  print(args.json ? jsonText(results) : args.csv ? csvText(results, FIELDS) : resultsText(results));
  assertAllRead(tools);
}
