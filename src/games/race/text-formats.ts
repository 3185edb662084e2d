import { decodeHTML } from 'entities/decode';
import { Lexer, type MarkedToken, type Token } from 'marked';
import { InputError } from '../../common/errors.ts';
import type { Findings } from '../../content/faults.ts';
import { fieldsOf, isRecord, parseJson } from '../../content/json.ts';
import { readTable } from '../../content/table.ts';

interface OwnFile {
  text: string;
  fileName: string;
  findings: Findings;
}

export interface TextToType {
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

function codeByName({ text, fileName }: OwnFile): TextToType | undefined {
  return CODE_FILE.test(fileName) ? { readAs: 'code', content: text, isCode: true } : undefined;
}

function codeByLook({ text }: OwnFile): TextToType | undefined {
  const isCode = shareOf(sampleOf(text), (line) => CODE_LINE.test(line.slice(-200))) >= 0.3;
  return isCode ? { readAs: 'code', content: text, isCode } : undefined;
}

function commands({ text }: OwnFile): TextToType | undefined {
  const lines = sampleOf(text)
    .map((line) => line.trim().slice(0, 200))
    .filter((line) => !line.startsWith('#'));
  const isCommand = (line: string): boolean =>
    (COMMAND_NAME.test(line) && !/\w[.?!,]$/.test(line)) || COMMAND_SHAPE.test(line);
  if (lines.length < 2 || shareOf(lines, isCommand) < 0.6) return undefined;
  return { readAs: 'shell commands, a line each', content: text.replace(/^ *\$ /gm, ''), isCode: true };
}

function markdown({ text, fileName }: OwnFile): TextToType | undefined {
  const lines = sampleOf(text);
  const hasMarkup = lines.some((line) => LINK.test(line) && /(^|[\s(])!?\[/.test(line) && !/[;{]$/.test(line));
  return /\.(md|markdown)$/i.test(fileName) || hasMarkup
    ? { readAs: 'Markdown, for its prose', content: markdownProse(text, fileName) }
    : undefined;
}

function fortunes({ text }: OwnFile): TextToType | undefined {
  if (!FORTUNE_BREAK.test(text)) return undefined;
  const entries = text.split(FORTUNE_BREAK).map((entry) => entry.replace(/\s+/g, ' '));
  return { readAs: 'a fortune file', content: entries.join('\n\n') };
}

/** Project Gutenberg puts its licence before and after the book. */
function eBook({ text }: OwnFile): TextToType | undefined {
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
function gtypist({ text, fileName }: OwnFile): TextToType | undefined {
  const lines = sampleOf(text).filter((line) => !/^[#!]/.test(line));
  const isScript = shareOf(lines, (line) => /^[A-Za-z* ]:/.test(line)) >= 0.8;
  if (!isScript || !(/\.typ$/i.test(fileName) || lines.some((line) => /^[* ]:/.test(line)))) return undefined;
  const drills = [...text.matchAll(/^[DdSs]:.*(?:\n :.*)*/gm)].map(([drill]) => drill.replace(/^.:/gm, ''));
  return { readAs: 'a gtypist script, for its drills', content: drills.join('\n\n') };
}

/** The first reader that recognises a file reads it. Any other file is prose. */
export const FORMATS: readonly ((file: OwnFile) => TextToType | undefined)[] = [
  workbook,
  jsonList,
  codeByName,
  eBook,
  gtypist,
  fortunes,
  markdown,
  commands,
  codeByLook,
];

const LISTS = ['words', 'quotes', 'passages', 'texts', 'sentences'];
const TEXT_FIELDS = ['text', 'quote', 'content', 'passage', 'word'];
const SENTENCE = /^\S+\s.*[.!?…]["'”’)]?$|[。！？]$/s;
const WORD = /^\p{L}[\p{L}' -]*$/u;
const WORDS_IN_A_PASSAGE = 25;

function listIn({ text, fileName }: OwnFile): unknown[] | undefined {
  if (!/^\s*[[{]/.test(text) && !/\.json$/i.test(fileName)) return undefined;
  try {
    return itemsToType(parseJson(text, fileName));
  } catch (error) {
    // Other JSON is typed as code, where comments and the like do no harm.
    const namesAList = new RegExp(`"(${LISTS.join('|')})"\\s*:\\s*\\[`, 'i').test(text);
    if (!(error instanceof InputError) || (namesAList && /\.(json|txt)$/i.test(fileName))) throw error;
    return undefined;
  }
}

/** A bare list, one under a known name, or lists that are most of what the file holds. Settings have none of these. */
function itemsToType(data: unknown): unknown[] | undefined {
  if (!isRecord(data)) return Array.isArray(data) ? data : undefined;
  const fields = fieldsOf(data);
  const named = LISTS.map((name) => fields[name]).find(Array.isArray);
  if (named) return named;
  const values = Object.values(data);
  const [inner, ...others] = values.filter((value) => typeof value === 'object' && value !== null);
  if (isRecord(inner) && values.length === 1) return itemsToType(inner);
  const items = values.filter(Array.isArray).flat();
  const texts = items.map(textOf).filter((text) => text !== undefined);
  const mostly = (form: RegExp): boolean => texts.filter((text) => form.test(text)).length > items.length / 2;
  const isWordList = others.length === 0 && texts.length >= values.length && mostly(WORD);
  return isWordList || (mostly(SENTENCE) && others.every(Array.isArray)) ? items : undefined;
}

/** The item itself, its field of text, or else its first field that is a sentence. */
function textOf(item: unknown): string | undefined {
  const fields = isRecord(item) ? fieldsOf(item) : {};
  const isText = (value: unknown): value is string => typeof value === 'string';
  const text =
    [item, ...TEXT_FIELDS.map((name) => fields[name])].find(isText) ??
    Object.values(fields)
      .filter(isText)
      .find((value) => SENTENCE.test(value));
  return text?.replace(/\s+/g, ' ').trim() || undefined;
}

/** A list of words or of quotes, bare or under a name. */
function jsonList(file: OwnFile): TextToType | undefined {
  const items = listIn(file)?.map(textOf) ?? [];
  const texts = items.filter((text) => text !== undefined);
  if (texts.length === 0) return undefined;
  for (const [index, text] of items.entries()) if (!text) file.findings.leaveOut(`item ${index + 1}`, 'it has no text');
  return wordsOrQuotes(texts, 'JSON');
}

/** The column that is named for its text, or else the one that holds the most. */
function workbook({ text, fileName, findings }: OwnFile): TextToType | undefined {
  if (!/\.xls[xm]$/i.test(fileName)) return undefined;
  const isForText = (name: string): boolean => [...TEXT_FIELDS, ...LISTS, 'sentence'].includes(name);
  const { header, titles, rows } = readTable(text, fileName, (names) => names.some(isForText));
  for (const { line } of titles) findings.warnings.push(`line ${line} is taken for a title.`);
  const lengths: number[] = [];
  for (const { cells } of rows)
    for (const [at, cell] of cells.entries()) lengths[at] = (lengths[at] ?? 0) + cell.length;
  const column = header ? header.names.findIndex(isForText) : lengths.indexOf(Math.max(...lengths));
  return wordsOrQuotes(
    rows.flatMap(({ cells }) => textOf(cells[column]) ?? []),
    'a workbook',
  );
}

function wordsOrQuotes(texts: readonly string[], source: string): TextToType {
  // Word lists hold the odd phrase, and Chinese or Japanese quotes hold no spaces.
  const isWord = (text: string): boolean => !/[ 。]/.test(text);
  if (texts.filter(isWord).length <= texts.length / 2)
    return { readAs: `quotes in ${source}`, content: texts.join('\n\n') };
  const content = texts.map((word, index) => word + ((index + 1) % WORDS_IN_A_PASSAGE === 0 ? '\n\n' : ' ')).join('');
  return { readAs: `words in ${source}`, content };
}

const FRONT_MATTER = /^---\n(?:[\w -]+:.*\n| .*\n)+---\n/;

function inlineText(tokens: readonly Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'image' || token.type === 'html' || token.type === 'checkbox') return '';
      if (token.type === 'br') return ' ';
      if (token.type === 'link' && token.href.endsWith(token.text)) return '';
      if ('tokens' in token && token.tokens) return inlineText(token.tokens);
      return token.type === 'text' ? decodeHTML(token.text) : 'text' in token ? token.text : '';
    })
    .join('');
}

/** Headings, code, tables and HTML are not prose. A list is one passage, as its items are often a few words each. */
function blockTexts(tokens: readonly Token[]): string[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === 'blockquote') return blockTexts(token.tokens);
    if (token.type === 'list') return token.items.flatMap((item) => blockTexts(item.tokens)).join(' ');
    return token.type === 'paragraph' || token.type === 'text' ? inlineText([token]) : [];
  });
}

function tokensOf(text: string, fileName: string): Token[] {
  try {
    return Lexer.lex(text.replace(FRONT_MATTER, ''));
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(`${fileName} has quotes or lists nested too deeply to read.`);
    throw error;
  }
}

function markdownProse(text: string, fileName: string): string {
  return blockTexts(tokensOf(text, fileName))
    .filter((block) => /\p{L}/u.test(block))
    .map((block) => block.replace(/\s+/g, ' '))
    .join('\n\n');
}
