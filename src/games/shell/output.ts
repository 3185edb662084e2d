// From what a line printed to rows of the screen. Whatever bytes it holds, it is shown as text.
import { sum } from '../../common/numbers.ts';
import { displayWidth, pad, takeColumns } from '../../common/text.ts';
import type { Row } from './job.ts';

/** Printed to both streams after each statement, so that output and errors can be put back in order. */
export const ORDER_MARK = '\ue000';
/** Around names that `ls` printed to the screen, which sets them in columns. */
export const [COLUMNS_START, COLUMNS_END, FOLDER_NAME] = ['\ue001', '\ue002', '\ue003'];

export const withoutMarks = (text: string): string => text.replace(/[\ue000-\ue003\ue010-\ue012]/g, '');

const TAB = 8;

/** Control characters in the caret form of `cat -v`, and tabs as spaces. */
export function visible(line: string): string {
  const plain = withoutMarks(line)
    .replace(/[^\t\P{Cc}]/gu, (code) => (code < ' ' ? `^${String.fromCharCode(code.charCodeAt(0) + 64)}` : '?'))
    .replace(/[\p{Cf}\p{Cs}\u2028\u2029]/gu, '?');
  if (!plain.includes('\t')) return plain;
  let column = 0;
  return plain.replace(/([^\t]*)\t/g, (_, before) => {
    const end = column + displayWidth(before);
    column = end + TAB - (end % TAB);
    return before + ' '.repeat(column - end);
  });
}

/** Breaks at the edge, as a terminal does. */
export function brokenAt(line: string, width: number): string[] {
  const rows: string[] = [];
  let rest = line;
  do {
    // A bounded piece, as measuring all that is left would take quadratic time.
    const row = takeColumns(rest.slice(0, width * 4), width) || rest.slice(0, 1);
    rows.push(row);
    rest = rest.slice(row.length);
  } while (rest !== '');
  return rows;
}

export const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));

export const textRows = (text: string, width: number): string[] =>
  linesOf(text).flatMap((line) => brokenAt(visible(line), width));

function inColumns(block: string, width: number): Row[] {
  const names = block
    .split('\n')
    .slice(0, -1)
    .map((name) => {
      const text = visible(name);
      return {
        text: /[ *?'"$&;|<>()]/.test(text.replace(/\*$/, '')) ? `'${text}'` : text,
        isFolder: name.startsWith(FOLDER_NAME),
      };
    });
  for (let height = 1; height <= names.length; height++) {
    const columns = Array.from({ length: Math.ceil(names.length / height) }, (_, index) =>
      names.slice(index * height, (index + 1) * height),
    );
    const widths = columns.map((column) => Math.max(...column.map(({ text }) => displayWidth(text))) + 2);
    if (columns.length > 1 && sum(widths) - 2 > width) continue;
    return Array.from({ length: height }, (_, row) =>
      columns.flatMap((column, index): Row => {
        const name = column[row];
        return name ? [[pad(name.text, Math.min(widths[index] ?? 0, width)), name.isFolder ? 'accent' : 'plain']] : [];
      }),
    );
  }
  return [];
}

export function rowsOf(stdout: string, stderr: string, width: number): Row[] {
  const [outputs, errors] = [stdout.split(ORDER_MARK), stderr.split(ORDER_MARK)];
  const rows: Row[] = [];
  let waiting = '';
  const flush = (): void => {
    for (const [index, part] of waiting.split(/[\ue001\ue002]/).entries()) {
      const added =
        index % 2 === 1 ? inColumns(part, width) : textRows(part, width).map((row): Row => [[row, 'plain']]);
      for (const row of added) rows.push(row);
    }
    waiting = '';
  };
  for (let index = 0; index < Math.max(outputs.length, errors.length); index++) {
    if (errors[index]) flush();
    for (const row of textRows(errors[index] ?? '', width)) rows.push([[row, 'warn']]);
    waiting += outputs[index] ?? '';
  }
  flush();
  return rows;
}
