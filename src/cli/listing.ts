import { InputError } from '../common/errors.ts';
import { sameName, tidyName } from '../common/names.ts';
import type { Arguments, Tools } from './command.ts';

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
