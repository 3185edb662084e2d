import { InputError } from '../common/errors.ts';
import { counted } from '../common/text.ts';
import { FileFaults, MOST_LISTED } from '../content/faults.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText } from './output.ts';

export async function checkFile({ file, game: gameId, json, ...options }: Arguments, tools: Tools): Promise<void> {
  const entry = tools.games.find(({ id }) => id === gameId);
  if (!entry) throw new InputError('Say which game the file is for, as in --game riddles.');
  const { check } = await entry.load();
  if (!check) throw new InputError(`The ${entry.id} game reads no content files.`);
  const path = String(file);
  try {
    const report = await check(path, tools.library, options, tools.call);
    printWarnings(path, report.warnings, tools);
    if (!json) for (const note of report.notes ?? []) tools.print(note);
    const verdict = report.needsMending ? 'plays, but needs mending' : 'is fine';
    tools.print(json ? jsonText(report.content) : `${path} ${verdict}: ${report.summary}.`);
  } catch (error) {
    if (!(error instanceof FileFaults)) throw error;
    printWarnings(path, error.warnings, tools);
    const { faults } = error;
    if (faults.length === 1) throw error;
    for (const fault of faults.slice(0, MOST_LISTED)) tools.warn(fault);
    const count = faults.length > MOST_LISTED ? `more than these ${MOST_LISTED}` : faults.length;
    throw new InputError(`${path} has ${count} faults.`);
  }
}

function printWarnings(path: string, warnings: readonly string[], { warn }: Tools): void {
  for (const warning of warnings.slice(0, MOST_LISTED)) warn(`${path}, ${warning}`);
  if (warnings.length > MOST_LISTED) warn(`${path} has ${counted(warnings.length - MOST_LISTED, 'more warning')}.`);
}
