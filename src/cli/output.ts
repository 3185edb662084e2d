import { InputError } from '../common/errors.ts';
import { sameName, tidyName } from '../common/names.ts';
import { highest } from '../common/numbers.ts';
import { displayWidth, pad, plainText } from '../common/text.ts';
import { unicodeEscaped } from '../content/json.ts';
import type { Arguments, Tools } from './command.ts';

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

export function assertOneFormat({ json, csv }: Arguments): void {
  if (json && csv) throw new InputError('Choose either --json or --csv, not both.');
}

/** A listing has every player, unless `--player` names one. */
export function isListed(name: string, { globals: { player } }: Tools): boolean {
  return player === undefined || sameName(name, tidyName(player));
}

/** Comes after the printing, so that the results that could be read are still shown. */
export function assertAllRead({ store }: Tools): void {
  const problem = store.readProblem();
  if (problem) throw new Error(`Some results may be missing: ${problem}.`);
}

/** Names each file that cannot be used, and goes on to the rest. Returns the error to end with, if there was one. */
export async function forEachFile(
  files: readonly string[],
  { warn }: Pick<Tools, 'warn'>,
  use: (file: string) => void | Promise<void>,
): Promise<InputError | undefined> {
  let failed = 0;
  for (const file of files) {
    try {
      await use(file);
    } catch (error) {
      if (!(error instanceof InputError) || files.length === 1) throw error;
      warn(error.message);
      failed++;
    }
  }
  return failed > 0
    ? new InputError(`${failed} of ${files.length} files could not be used, and the rest were.`)
    : undefined;
}
