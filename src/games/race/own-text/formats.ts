import type { Findings } from '../../../content/faults.ts';
import { jsonReading } from './json.ts';
import { markdownProse } from './markdown.ts';

export interface OwnFile {
  text: string;
  fileName: string;
  findings: Findings;
}

export interface Reading {
  readAs: string;
  /** What is to be typed, with a blank line between passages. */
  content: string;
  isCode?: boolean;
}

const CODE_FILE =
  /(\.(c|h|cc|cpp|hpp|cs|java|kt|scala|go|rs|swift|dart|[cm]?[jt]sx?|json|py|rb|php|pl|lua|r|jl|sh|bash|zsh|ps1|sql|css|html?|xml|ya?ml|toml|ini|mk|hs|ml|exs?|clj|lisp|zig)|\b(Makefile|Dockerfile))$/i;
const CODE_LINE =
  /[{}]\s*$|[)\]];\s*$|\w\(.*\)\s*:?\s*$|^\s*(\S+ ){1,3}([-+*:]?=|<-) .*[^.?!]$|^\s*(#include|#!|\/\/|<\/?\w+[ >]|import \S+$|return\b.*;)/;
const COMMAND_NAME =
  /^(apt|awk|bash|brew|cargo|cat|cd|chmod|chown|cp|curl|cut|date|df|diff|docker|du|echo|exit|export|find|g?cc|git|grep|gzip|head|history|kill|kubectl|less|ln|ls|make|man|mkdir|mv|nano|node|npm|pip|ping|ps|pwd|python3?|rm|rmdir|rsync|scp|sed|sort|ssh|sudo|tail|tar|top|touch|tr|uname|uniq|unzip|vim?|wc|wget|which|whoami)( |$)/;
/** A prompt, or a lower-case first word followed somewhere by an option, a pipe, a redirection or a path. */
const COMMAND_SHAPE = /^\$ |^[a-z./][\w./-]*( .*)? (--?[a-z]|\| |>>? |&& |[.~]?\/\w)/;
const LINK = /\]\((https?:|[./#]|[\w-]+[./])[^)\s]*\)/;
const FORTUNE_BREAK = /^%%? *$/m;

/** The first lines that are not blank, cut short: enough to tell a file's kind. */
function sampleOf(text: string): string[] {
  return text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => line.trim() !== '');
}

const shareOf = (lines: readonly string[], fits: (line: string) => boolean): number =>
  lines.filter(fits).length / Math.max(1, lines.length);

function codeByName({ text, fileName }: OwnFile): Reading | undefined {
  return CODE_FILE.test(fileName) ? { readAs: 'code', content: text, isCode: true } : undefined;
}

function codeByLook({ text }: OwnFile): Reading | undefined {
  const isCode = shareOf(sampleOf(text), (line) => CODE_LINE.test(line.slice(-200))) >= 0.3;
  return isCode ? { readAs: 'code', content: text, isCode } : undefined;
}

function commands({ text }: OwnFile): Reading | undefined {
  const lines = sampleOf(text)
    .map((line) => line.trim().slice(0, 200))
    .filter((line) => !line.startsWith('#'));
  const isCommand = (line: string): boolean =>
    (COMMAND_NAME.test(line) && !/\w[.?!,]$/.test(line)) || COMMAND_SHAPE.test(line);
  if (lines.length < 2 || shareOf(lines, isCommand) < 0.6) return undefined;
  return { readAs: 'shell commands, a line each', content: text.replace(/^ *\$ /gm, ''), isCode: true };
}

function markdown({ text, fileName }: OwnFile): Reading | undefined {
  const lines = sampleOf(text);
  const hasMarkup = lines.some((line) => LINK.test(line) && /(^|[\s(])!?\[/.test(line) && !/[;{]$/.test(line));
  return /\.(md|markdown)$/i.test(fileName) || hasMarkup
    ? { readAs: 'Markdown, for its prose', content: markdownProse(text, fileName) }
    : undefined;
}

function fortunes({ text }: OwnFile): Reading | undefined {
  if (!FORTUNE_BREAK.test(text)) return undefined;
  const entries = text.split(FORTUNE_BREAK).map((entry) => entry.replace(/\s+/g, ' '));
  return { readAs: 'a fortune file', content: entries.join('\n\n') };
}

/** Project Gutenberg puts its licence before and after the book. */
function eBook({ text }: OwnFile): Reading | undefined {
  const start = /^\*{3} ?START OF .*(\n.*\*{3} *)?$/im.exec(text);
  if (!start) return undefined;
  const [book = ''] = text
    .slice(start.index + start[0].length)
    .split(/^(?:\*{3} ?END OF |End of (?:the )?Project Gutenberg)/im);
  const isHeading = (block: string): boolean =>
    /^(Produced by|\[Illustration)/.test(block) ||
    (block.length < 80 && /^(CHAPTER|Chapter) /.test(block)) ||
    !/\p{Ll}|\p{Lo}/u.test(block);
  const blocks = book.split(/\n(?: *\n)+/).map((block) => block.trim().replaceAll('_', ''));
  return {
    readAs: 'an e-book, without its licence',
    content: blocks.filter((block) => !isHeading(block)).join('\n\n'),
  };
}

/** Each line is a letter, a colon and data; a space in place of the letter continues the line above. */
function gtypist({ text, fileName }: OwnFile): Reading | undefined {
  const lines = sampleOf(text).filter((line) => !/^[#!]/.test(line));
  const isScript = shareOf(lines, (line) => /^[A-Za-z* ]:/.test(line)) >= 0.8;
  if (!isScript || !(/\.typ$/i.test(fileName) || lines.some((line) => /^[* ]:/.test(line)))) return undefined;
  const drills = [...text.matchAll(/^[DdSs]:.*(?:\n :.*)*/gm)].map(([drill]) => drill.replace(/^.:/gm, ''));
  return { readAs: 'a gtypist script, for its drills', content: drills.join('\n\n') };
}

/** The first that knows a file reads it. One that none knows is prose. */
export const FORMATS: readonly ((file: OwnFile) => Reading | undefined)[] = [
  jsonReading,
  codeByName,
  eBook,
  gtypist,
  fortunes,
  markdown,
  commands,
  codeByLook,
];
