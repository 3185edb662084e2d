import type { Lane } from '../../core/online.ts';

export const STATUSES = ['playing', 'finished', 'out'] as const;

/** `[id, status, done, total, wpm?]`, a fifth of the size: a large room sends every lane ten times a second. */
export function packLane({ id, status, done, total, wpm }: Lane): number[] {
  const packed = [id, STATUSES.indexOf(status), done, total];
  return wpm === undefined ? packed : [...packed, wpm];
}

export function unpackLanes(known: readonly Lane[], packed: readonly (readonly number[])[]): Lane[] {
  return packed.flatMap(([id, status = 0, done = 0, total = 0, wpm]) => {
    const lane = known.find((each) => each.id === id);
    return lane ? { ...lane, status: STATUSES[status] ?? 'playing', done, total, wpm } : [];
  });
}
