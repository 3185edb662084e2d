import { highest } from '../common/numbers.ts';
import { displayWidth, pad, plainText } from '../common/text.ts';
import { unicodeEscaped } from '../content/json.ts';

/** JSON that is safe to print: `JSON.stringify` alone lets C1 controls and direction marks through. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\p{Cf}]/gu, unicodeEscaped);
}

/** Aligned columns; the first row is the heading. */
export function tableText(rows: readonly (readonly string[])[]): string {
  const plain = rows.map((row) => row.map(plainText));
  const widths = (plain[0] ?? []).map((_, column) => highest(plain.map((row) => displayWidth(row[column] ?? ''))));
  return plain
    .map((row) =>
      row
        .map((cell, column) => pad(cell, widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
