import { InputError } from '../../core/errors.ts';
import { plainLines } from '../../core/text.ts';
import { LONGEST_PASSAGE } from './course.ts';
import { withPlainForms } from './plain-forms.ts';

const CODE_FILE =
  /\.(c|h|cc|cpp|hpp|cs|java|kt|go|rs|swift|[cm]?[jt]sx?|json|py|rb|php|pl|lua|sh|bash|sql|css|html?|xml|ya?ml|toml|hs|ml|exs?|zig)$/i;
const CODE_LINE =
  /[{}]\s*$|[)\]];\s*$|\w\(.*\)\s*:?\s*$|\s[-+*:=!<>]?=[=>]?\s|^\s*(#include|#!|\/\/|<\/?\w+[ >]|import \S+$|return\b.*;)/;
const TAB = '    ';

function looksLikeCode(text: string, fileName: string): boolean {
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => line.trim() !== '');
  return (
    CODE_FILE.test(fileName) || lines.filter((line) => CODE_LINE.test(line.slice(-200))).length >= lines.length * 0.3
  );
}

/** A blank line separates passages. Prose loses its line breaks; code keeps them, and its indentation. */
export function parsePassages(text: string, fileName: string): string[] {
  const plain = withPlainForms(plainLines(text.replaceAll('\t', TAB).replaceAll('\f', '\n\n')));
  const code = looksLikeCode(plain, fileName);
  const passages = plain
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .split(/\n{2,}/)
    .map((block) => block.split('\n').filter((line) => line !== ''))
    .flatMap((lines) => pieces(code ? dedented(lines).join('\n') : lines.join(' ').replace(/ +/g, ' ').trim()));
  if (passages.length === 0) throw new InputError(`${fileName} has nothing in it to type.`);
  return passages;
}

function dedented(lines: readonly string[]): string[] {
  const margin = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Number.POSITIVE_INFINITY);
  return lines.map((line) => line.slice(margin));
}

/** Splits what is too long at a line end, else a sentence end, else between words. */
function pieces(passage: string): string[] {
  const found: string[] = [];
  for (let start = 0; start < passage.length; ) {
    const longest = [...passage.slice(start, start + LONGEST_PASSAGE * 2)].slice(0, LONGEST_PASSAGE).join('');
    const isLast = start + longest.length === passage.length;
    const end = isLast ? longest.length : breakIn(longest + passage.charAt(start + longest.length)) || longest.length;
    found.push(
      passage
        .slice(start, start + end)
        .replace(/^\n+/, '')
        .trimEnd(),
    );
    start += end;
    if (passage[start] === ' ') start++;
  }
  return found.filter((piece) => piece.trim() !== '');
}

function breakIn(text: string): number | undefined {
  return [/\n/g, /(?<=[.!?]["')\]]?) |(?<=[。！？])(?=.)/g, / /g]
    .map((place) => [...text.matchAll(place)].at(-1)?.index)
    .find((index) => index);
}
