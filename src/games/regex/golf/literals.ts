import type { WorkCounter } from './budget.ts';
import { type Part, type Pool, partOf } from './pool.ts';
import { spellText } from './spelling.ts';

/** Stands for `^` or `$`: no line holds one. */
const EDGE = '\n';

function spellSlice(slice: string): string {
  const start = slice.startsWith(EDGE) ? '^' : '';
  const end = slice.endsWith(EDGE) ? '$' : '';
  return start + spellText(slice.replaceAll(EDGE, '')) + end;
}

/** The answer that needs no search: every line spelt out. */
export function wholeLines(match: readonly string[]): Part[] {
  return match.map((line, index) => partOf(`^${spellText(line)}$`, [index]));
}

function slicesOf(line: string, size: number): string[] {
  const edged = EDGE + line + EDGE;
  const slices: string[] = [];
  for (let at = 0; at + size <= edged.length; at++) {
    const slice = edged.slice(at, at + size);
    if (slice !== EDGE) slices.push(slice);
  }
  return slices;
}

/** Adds runs of plain text, ever longer, until each match line has one that no skip line holds. */
export function addLiterals(match: readonly string[], skip: readonly string[], pool: Pool, work: WorkCounter): void {
  const waiting = new Set(match.keys());
  for (let size = 1; size <= 4 || waiting.size > 0; size += Math.ceil(size / 6)) {
    const spoilt = new Set<string>();
    for (const line of skip) {
      for (const slice of slicesOf(line, size)) spoilt.add(slice);
      if (!work.spend(line.length * (10 + size))) return;
    }
    const holders = new Map<string, number[]>();
    for (const [index, line] of match.entries()) {
      if (size > line.length + 1) waiting.delete(index);
      for (const slice of slicesOf(line, size)) {
        if (spoilt.has(slice)) continue;
        waiting.delete(index);
        const lines = holders.get(slice);
        if (!lines) holders.set(slice, [index]);
        else if (lines.at(-1) !== index) lines.push(index);
      }
      if (!work.spend(line.length * (10 + size))) return;
    }
    for (const [slice, lines] of holders) {
      pool.add(spellSlice(slice), lines);
      if (!work.spend(30 + size)) return;
    }
  }
}
