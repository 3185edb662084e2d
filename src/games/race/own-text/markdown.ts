import { decodeHTML } from 'entities/decode';
import { Lexer, type MarkedToken, type Token } from 'marked';
import { InputError } from '../../../common/errors.ts';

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

export function markdownProse(text: string, fileName: string): string {
  return blockTexts(tokensOf(text, fileName))
    .filter((block) => /\p{L}/u.test(block))
    .map((block) => block.replace(/\s+/g, ' '))
    .join('\n\n');
}
