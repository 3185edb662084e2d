// Reads lines with just-bash's parser.
import {
  type PipelineNode,
  parse,
  type ScriptNode,
  type SimpleCommandNode,
  type StatementNode,
  type WordNode,
} from 'just-bash';

export const statementsOf = (source: string): StatementNode[] => parse(source).statements;

/** The word's text, if nothing in it is quoted or filled in. */
export function literalOf(word: WordNode | null): string | undefined {
  const [part, ...rest] = word?.parts ?? [];
  return part?.type === 'Literal' && rest.length === 0 ? part.value : undefined;
}

/** Calls `visit` on every object in a syntax tree, the innermost first. */
export function eachNode(node: unknown, visit: (node: { type?: string }) => void): void {
  if (typeof node !== 'object' || node === null) return;
  for (const child of Object.values(node)) eachNode(child, visit);
  visit(node);
}

/** The names of the commands in each pipeline of a line. */
export function commandsIn(text: string): string[][] {
  const pipelines: string[][] = [];
  eachNode(syntaxOf(text).kind === 'whole' ? statementsOf(text) : [], (node) => {
    if (node.type !== 'Pipeline') return;
    const simple = (node as PipelineNode).commands.filter((command) => command.type === 'SimpleCommand');
    if (simple.length > 0) pipelines.push(simple.map(({ name }) => literalOf(name) ?? ''));
  });
  return pipelines;
}

type Syntax = { kind: 'whole' } | { kind: 'unfinished' } | { kind: 'refused'; message: string };

/** Whether bash would run this text, wait for more of it, or refuse it; and what just-bash would misread. */
export function syntaxOf(text: string): Syntax {
  const refused = (message: string): Syntax => ({ kind: 'refused', message: `bash: ${message}` });
  let script: ScriptNode;
  try {
    script = parse(`${text}\n`);
  } catch (error) {
    const { message, token } = error as Error & { token?: { type: string } };
    if (token?.type === 'EOF' || message.includes('unexpected EOF')) return { kind: 'unfinished' };
    return refused(
      message.replace(/^Parse error at [\d:]+ (syntax error )?/, 'syntax error ').replace('Expected', '- expected'),
    );
  }
  let found: Syntax = /(^|[^\\])(\\\\)*\\$/.test(text) ? { kind: 'unfinished' } : { kind: 'whole' };
  eachNode(script, (node) => {
    const { background, deferredError } = node as Partial<StatementNode>;
    const { name, assignments, redirections } = node as Partial<SimpleCommandNode>;
    if (name === null && assignments?.length === 0 && redirections?.length === 0) {
      found = /(\||&&)\s*$/.test(text) ? { kind: 'unfinished' } : refused('syntax error: a command is missing');
    }
    if ('terminated' in node && node.terminated === false) found = { kind: 'unfinished' };
    if (name && literalOf(name) === 'exec') found = refused('this practice shell cannot use exec, except in a script');
    if (deferredError) found = refused(deferredError.message);
    if (background) found = refused('this practice shell cannot run a job in the background with &. See man real');
  });
  return found;
}
