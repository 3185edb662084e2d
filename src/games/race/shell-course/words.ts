/** A word without its quotes, or an operator such as `|` or `>>`. */
export interface Token {
  text: string;
  isOperator: boolean;
}

/** Stands before whatever the shell would expand, so that `*` and `'*'` are different words. */
const EXPANDS = '\0';

const EXPANSION = /\$\(\(.*?\)\)|\$\(.*?\)|\$\{\w+\}|\$\w+|\$[?!$]/.source;
const PIECE = new RegExp(`'[^']*'|"[^"]*"|\\\\.|${EXPANSION}|\\{[^\\s{}]*(?:,|\\.\\.)[^\\s{}]*\\}|[^\\s'"|&;<>]`, 'g');
const TOKEN = new RegExp(`(&&|\\|\\||>>|2>|[|&;<>])|((?:${PIECE.source})+)|\\S`, 'g');

function expansion(text: string): string {
  if (text.startsWith('$((')) return EXPANDS + text.replaceAll(' ', '');
  return EXPANDS + text.replace(/^\$\{(\w+)\}$/, '$$$1').replace(/ *([<|()]) */g, '$1');
}

function unquoted(piece: string): string {
  if (piece.startsWith("'")) return piece.slice(1, -1);
  if (piece.startsWith('\\')) return piece.slice(1);
  if (piece.startsWith('"')) {
    const special = new RegExp(`\\\\([$"\\\\])|${EXPANSION}`, 'g');
    return piece.slice(1, -1).replace(special, (text, escaped?: string) => escaped ?? expansion(text));
  }
  return piece.length > 1 || '*?[~'.includes(piece) ? expansion(piece) : piece;
}

/** Splits a line as bash would, for the syntax that the course teaches. Nothing, if a quote is left open. */
export function tokensOf(line: string): Token[] | undefined {
  const tokens: Token[] = [];
  for (const [, operator, word] of line.matchAll(TOKEN)) {
    if (operator) tokens.push({ text: operator, isOperator: true });
    else if (word) tokens.push({ text: word.replace(PIECE, unquoted), isOperator: false });
    else return undefined;
  }
  return tokens;
}
