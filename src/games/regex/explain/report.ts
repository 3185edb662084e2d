import { highest } from '../../../common/numbers.ts';
import { displayWidth, pad, plainText, singleQuoted, wrap } from '../../../common/text.ts';
import { placedAsTyped, type Tool, type Translation, translateJavaScript, translatePattern } from './dialects.ts';
import { type Explanation, explain } from './explain.ts';
import { grepForm } from './grep.ts';
import { piecesOf } from './meaning.ts';
import { basicSyntaxNote } from './other-tools.ts';
import { ownEscapesNote, parse } from './syntax.ts';

/** Whose syntax a pattern is in, if not the game's. */
export type Dialect = Tool | 'js';

/** `source` is as it was typed. */
type TypedPiece = { source: string; meaning: string; depth: number };

/** `grep` is the pattern for `grep -E`, unquoted, or null where there is none. */
type Report = Explanation & { grep: string | null; pieces: TypedPiece[]; flags: string };

const ELSEWHERE = 'Elsewhere, a vowel is [aeiouAEIOU] and a consonant [b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]';
const NO_FORM = 'There is no form for grep -E';
const IN_DOUBT = `${NO_FORM}, as this may be written for another tool. To say which, give the explain command --from js, grep, egrep or sed`;
const LOCALE = 'In a UTF-8 locale, named classes, \\w and word edges also know letters beyond ASCII';
const SED_COMMAND = 's/old/new/ is a whole command of sed. Give only the part for "old"';

/** What a translation means, with its pieces or its problem placed in what was typed. It has no grep form yet. */
function reportOn(typed: string, translation: Translation, flags: string): Report {
  const { pattern, origins } = translation;
  const explanation = explain(pattern, flags);
  const rest = { grep: null, pieces: [], flags };
  if (!explanation.ok) return { ...explanation, ...placedAsTyped(explanation, translation), ...rest };
  const pieces = piecesOf(parse(pattern, flags), pattern, flags).map(({ start, end, meaning, depth }) => ({
    source: typed.slice(origins[start] ?? typed.length, origins[end]),
    meaning,
    depth,
  }));
  return { ...explanation, ...rest, pieces };
}

function toolReport(typed: string, tool: Tool, flags: string): Report {
  const translation = translatePattern(typed, tool);
  if ('problem' in translation) return { ok: false, ...translation, notes: [], grep: null, pieces: [], flags };
  // The tools read whole characters, as the u flag does. The translation's own notes would not be on what was typed.
  const report = { ...reportOn(typed, translation, `${flags.replace('u', '')}u`), notes: [] };
  if (!report.ok) return report;
  const { extended, doubts } = translation;
  const isCommand = tool.startsWith('sed') && /^s([/|#]).+\1.*\1[gipI\d]*$/.test(typed);
  const obstacles = [
    ...doubts.map(({ problem }) => problem),
    ...(isCommand ? [SED_COMMAND] : []),
    ...(extended.includes('\n') ? [`${NO_FORM}: it reads one line at a time`] : []),
    ...(flags.includes('i') ? [`${NO_FORM} alone: leave out the i flag here, and give grep -i`] : []),
  ];
  const followsLocale = /\[:(?!x?digit|space|blank)|\\[wWbB<>]/.test(typed);
  return { ...report, notes: [...obstacles, ...(followsLocale ? [LOCALE] : [])], grep: obstacles[0] ? null : extended };
}

/** All that can be said of a pattern. It costs more than `explain`, which runs at every key. */
export function explainFully(typed: string, flags = '', dialect?: Dialect): Report {
  if (dialect && dialect !== 'js') return toolReport(typed, dialect, flags);
  const translation = dialect
    ? translateJavaScript(typed)
    : { pattern: typed, origins: Array.from({ length: typed.length }, (_, index) => index) };
  const report = reportOn(typed, translation, flags);
  if (!report.ok) return report;
  const { pattern } = translation;
  const own = ownEscapesNote(pattern);
  const basic = !dialect && report.notes.length === 0 && basicSyntaxNote(typed);
  const foreign = basic ? [basic] : report.notes;
  // A grep form would carry over a reading that the writer may not have meant.
  const { grep, notes } =
    !dialect && foreign.length > 0
      ? { grep: null, notes: [IN_DOUBT] }
      : grepForm(parse(pattern, flags), pattern, flags);
  return { ...report, grep, notes: [...foreign, ...(own ? [`${own}. ${ELSEWHERE}`] : []), ...notes] };
}

/** Unseen characters are written as bytes in `$'...'`, which bash and zsh read. */
function shellQuoted(text: string): string {
  if (!/[\p{C}\u2028\u2029]/u.test(text)) return singleQuoted(text);
  const bytes = (unseen: string): string =>
    unseen === '\t' ? '\\t' : encodeURIComponent(unseen).replaceAll('%', '\\x');
  return `$'${text.replace(/[\\']/g, '\\$&').replace(/[\p{C}\u2028\u2029]/gu, bytes)}'`;
}

/** A longer piece has its meaning on the next line. */
const WIDEST_SOURCE = 24;
const DEEPEST_INDENT = 6;

function pieceLines(pieces: readonly TypedPiece[], width: number): string[] {
  const rows = pieces.map(({ source, meaning, depth }) => {
    const indent = '  '.repeat(Math.min(depth, DEEPEST_INDENT));
    return { source: indent + plainText(source), meaning, indent };
  });
  const column = highest(rows.map(({ source }) => displayWidth(source)).filter((each) => each <= WIDEST_SOURCE)) + 2;
  return rows.flatMap(({ source, meaning, indent }) => {
    const fits = displayWidth(source) < column;
    const lines = wrap(meaning, width - column - indent.length).map(
      (line, index) => pad(fits && index === 0 ? source : '', column) + indent + line,
    );
    return fits ? lines : [...wrap(source, width), ...lines];
  });
}

function meaningLines({ meaning, pieces, flags }: Report & { ok: true }, width: number): string[] {
  if (displayWidth(meaning) <= width || pieces.length < 2) return wrap(meaning, width);
  return [...pieceLines(pieces, width), ...(flags.includes('i') ? ['Case is ignored.'] : [])];
}

/**
 * A report as labelled paragraphs. A meaning that is too long for a line is given piece by piece. The grep command is
 * never wrapped, so that it can be pasted into a shell.
 */
export function reportRows(report: Report, width: number): [label: string, lines: string[]][] {
  const { grep, notes } = report;
  const rows: [string, string[]][] = [
    report.ok ? ['Means', meaningLines(report, width)] : ['Problem', wrap(report.problem, width)],
  ];
  if (grep !== null) rows.push(['Shell', [`grep -E ${grep.startsWith('-') ? '-e ' : ''}${shellQuoted(grep)}`]]);
  return [...rows, ...notes.map((note): [string, string[]] => ['Note', wrap(note, width)])];
}
