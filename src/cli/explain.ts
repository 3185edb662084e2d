import { InputError } from '../common/errors.ts';
import { truncate } from '../common/text.ts';
import { explainFully, reportRows } from '../games/regex/explain/explain.ts';
import { PATTERN_LIMIT } from '../games/regex/matching.ts';
import type { Arguments, Tools } from './command.ts';
import { jsonText, tableText } from './output.ts';

/** g is taken too, as it comes with many a copied regex, and changes nothing in what one means. */
function flagsFrom(given: string): string {
  if (/^[gimsu]*$/.test(given)) return [...'imsu'].filter((flag) => given.includes(flag)).join('');
  throw new InputError(`--flags takes any of the letters i, m, s and u, not "${truncate(given, 20)}".`);
}

export async function printExplanation(args: Arguments, { print }: Tools): Promise<void> {
  const pattern = String(args.pattern);
  if (pattern.length > PATTERN_LIMIT) {
    throw new InputError(`The pattern has ${pattern.length} characters; the most is ${PATTERN_LIMIT}.`);
  }
  const report = explainFully(pattern, flagsFrom(String(args.flags ?? '')));
  if (!report.ok) throw new InputError(`${report.problem}\n${report.notes.join('. ')}`.trim());
  const { meaning, notes, grep } = report;
  print(args.json ? jsonText({ meaning, notes, grep }) : tableText(reportRows(report)));
}
