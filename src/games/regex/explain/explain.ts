import { RegExpSyntaxError } from '@eslint-community/regexpp';
import { grepForm } from './grep.ts';
import { meaningOf } from './meaning.ts';
import { foreignForms } from './other-tools.ts';
import { type Problem, parse, problemIn, toJavaScript } from './syntax.ts';

/** `notes` are on forms that mean something else in another tool. */
export type Explanation = ({ ok: true; meaning: string } | ({ ok: false } & Problem)) & { notes: string[] };

/** Says what a pattern means, or what is wrong with it and where. It never runs the pattern. */
export function explain(pattern: string, flags = ''): Explanation {
  const forms = foreignForms(pattern, flags);
  const notes = [...new Set(forms.map(({ note }) => note))];
  try {
    return { ok: true, meaning: meaningOf(parse(pattern, flags), pattern, flags), notes };
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    const found = problemIn(pattern, error);
    // Where another tool's form is the cause, its note says more than the parser can.
    const cause = forms.find(({ start, end }) => start <= found.index && found.index < end);
    const problem = cause?.note ?? found.problem;
    return { ok: false, problem, index: found.index, notes: notes.filter((note) => note !== problem) };
  }
}

/** `grep` is the pattern for `grep -E`, unquoted, or null where there is none. */
type Report = Explanation & { grep: string | null };

const OWN_ESCAPES =
  "\\v and \\c are this game's own. Elsewhere, write [aeiouAEIOU] and [b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]";

/** All that can be said of a pattern. It costs more than `explain`, which runs at every key. */
export function explainFully(pattern: string, flags = ''): Report {
  const explanation = explain(pattern, flags);
  if (!explanation.ok) return { ...explanation, grep: null };
  const { grep, notes } = grepForm(parse(pattern, flags), pattern, flags);
  const own = toJavaScript(pattern) === pattern ? [] : [OWN_ESCAPES];
  return { ...explanation, notes: [...explanation.notes, ...own, ...notes], grep };
}

/** Unseen characters are written as bytes in `$'...'`, which bash and zsh read. */
function shellQuoted(text: string): string {
  if (!/[\p{C}\u2028\u2029]/u.test(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  const bytes = (unseen: string): string =>
    unseen === '\t' ? '\\t' : encodeURIComponent(unseen).replaceAll('%', '\\x');
  return `$'${text.replace(/[\\']/g, '\\$&').replace(/[\p{C}\u2028\u2029]/gu, bytes)}'`;
}

/** A report as labelled paragraphs, with a grep command that can be pasted into a shell. */
export function reportRows(report: Report): [label: string, text: string][] {
  const { grep, notes } = report;
  const rows: [string, string][] = [report.ok ? ['Means', report.meaning] : ['Problem', report.problem]];
  if (grep !== null) rows.push(['Shell', `grep -E ${grep.startsWith('-') ? '-e ' : ''}${shellQuoted(grep)}`]);
  return [...rows, ...notes.map((note): [string, string] => ['Note', note])];
}
