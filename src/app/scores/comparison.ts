import { cycle } from '../../common/numbers.ts';
import type { PlayerResult } from '../../core/result.ts';
import type { PlayerHistory } from '../../core/score-sheet.ts';
import { type Binding, step } from '../../core/screen.ts';

type Kind = 'players' | 'games';

export interface Comparison {
  kind: Kind;
  players: readonly PlayerHistory<object>[];
  /** The current player's, newest first. */
  games: readonly PlayerResult[];
  /** For each kind, the index of what is shown on the left and on the right. */
  picks: Record<Kind, readonly [number, number]>;
  /** The side that the arrows change. */
  side: 0 | 1;
}

/** Starts from the selected row; nothing if there is no pair of either kind. */
export function startComparison(
  results: readonly PlayerResult[],
  me: string,
  selected: PlayerResult | undefined,
): Comparison | undefined {
  const players = [...new Set([me, selected?.player ?? me, ...results.map(({ player }) => player)])]
    .map((name) => ({ name, results: results.filter(({ player }) => player === name) }))
    .filter((history) => history.results.length > 0);
  const games = results.filter(({ player }) => player === me).reverse();
  if (players.length < 2 && games.length < 2) return undefined;
  const game = Math.max(0, selected ? games.indexOf(selected) : 0);
  const picks: Comparison['picks'] = { players: [0, 1], games: [game, cycle(game, 1, Math.max(1, games.length))] };
  return { kind: players.length > 1 ? 'players' : 'games', players, games, picks, side: 1 };
}

export function comparisonKeys(comparison: Comparison): Binding<Comparison>[] {
  const { kind, picks, side } = comparison;
  const otherKind = kind === 'players' ? 'games' : 'players';
  const pick = (key: string): Comparison => {
    const pair = picks[kind].with(side, cycle(picks[kind][side], key === 'up' ? -1 : 1, comparison[kind].length));
    return { ...comparison, picks: { ...picks, [kind]: pair } };
  };
  const switchKind: Binding<Comparison> = {
    keys: ['tab'],
    label: otherKind === 'games' ? 'two of my games' : 'two players',
    run: () => step({ ...comparison, kind: otherKind }),
  };
  return [
    { keys: ['left', 'right'], label: 'side', run: (key) => step({ ...comparison, side: key === 'left' ? 0 : 1 }) },
    {
      keys: ['up', 'down'],
      label: kind === 'players' ? 'change player' : 'change game',
      run: (key) => step(pick(key)),
    },
    ...(comparison[otherKind].length > 1 ? [switchKind] : []),
  ];
}
