import { csvText } from '../core/csv.ts';
import { localDate, localTime } from '../core/dates.ts';
import { InputError } from '../core/errors.ts';
import { sameName, tidyName } from '../core/names.ts';
import { type PlayerResult, resultsOfPlayers } from '../core/result.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText, tableText } from './output.ts';

const FIELDS = ['id', 'player', 'game', 'mode', 'finishedAt', 'score', 'details'];

function resultsText(results: readonly PlayerResult[]): string {
  if (results.length === 0) return 'No games yet. Go and play one!';
  const rows = results.map(({ finishedAt, player, game, mode, score }) => {
    const time = Date.parse(finishedAt);
    return [`${localDate(time)} ${localTime(time)}`, player, game, mode, `${score}`];
  });
  return tableText([['When', 'Player', 'Game', 'Mode', 'Score'], ...rows]);
}

async function printTopTen(args: Arguments, isWanted: (name: string) => boolean, { print }: Tools): Promise<void> {
  const { fetchTopTen } = await import('./server-scores.ts');
  const entries = (await fetchTopTen(String(args.server))).filter(
    ({ game, player }) => (args.game ?? game) === game && isWanted(player),
  );
  const rows = entries
    .toSorted((one, other) => one.game.localeCompare(other.game))
    .map(({ game, player, score }) => [game, player, `${score}`]);
  const text =
    rows.length > 0 ? tableText([['Game', 'Player', 'Score'], ...rows]) : 'No games of that kind on that server yet.';
  print(args.json ? jsonText(entries) : args.csv ? csvText(entries, ['player', 'game', 'score']) : text);
}

export async function printScores(args: Arguments, tools: Tools): Promise<void> {
  const { store, globals, print } = tools;
  if (args.json && args.csv) throw new InputError('Choose either --json or --csv, not both.');
  const isWanted = (name: string): boolean => globals.player === undefined || sameName(name, tidyName(globals.player));
  if (args.server !== undefined) return printTopTen(args, isWanted, tools);
  const players = (await store.players()).filter(({ name }) => isWanted(name));
  const results = (await resultsOfPlayers(store, players)).filter(({ game }) => (args.game ?? game) === game);
  print(args.json ? jsonText(results) : args.csv ? csvText(results, FIELDS) : resultsText(results));
  const problem = store.readProblem();
  if (problem) throw new Error(`Some results may be missing: ${problem}.`);
}
