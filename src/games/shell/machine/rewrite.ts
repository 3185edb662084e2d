// just-bash has no terminal. A script is rewritten before it runs, so that commands know what they are joined to.
import {
  type CommandNode,
  type PipelineNode,
  parse,
  type ScriptNode,
  type SimpleCommandNode,
  type StatementNode,
  type WordNode,
} from 'just-bash';
import type { Wiring } from './call.ts';
import { FROM, INTO } from './files.ts';

/** The variable that tells one of our commands its wiring. */
export const WIRING = '__wiring';
/** Tells `bash` that the script was named as a command, and so needs the right to run. */
export const BY_PATH = '--by-path';

const UNWIRED: Wiring = { keys: false, screen: false };
const SAME_AS: Record<string, string> = { egrep: 'grep -E', fgrep: 'grep -F', more: 'less', pico: 'nano' };

export const statementsOf = (source: string): StatementNode[] => parse(source).statements;
const commandOf = (source: string): SimpleCommandNode =>
  statementsOf(source)[0]?.pipelines[0]?.commands[0] as SimpleCommandNode;
const wordOf = (text: string): WordNode => ({ type: 'Word', parts: [{ type: 'Literal', value: text }] });

/** The word's text, if nothing in it is quoted or filled in. */
function literalOf(word: WordNode | null): string | undefined {
  const [part, ...rest] = word?.parts ?? [];
  return part?.type === 'Literal' && rest.length === 0 ? part.value : undefined;
}

/** Calls `visit` on every object in a syntax tree, the innermost first. */
export function eachNode(node: unknown, visit: (node: { type?: string }) => void): void {
  if (typeof node !== 'object' || node === null) return;
  for (const child of Object.values(node)) eachNode(child, visit);
  visit(node);
}

/** `$(command words…)` */
function substitution(command: string, words: WordNode[], isQuoted: boolean): WordNode {
  const [word] = commandOf(`: ${isQuoted ? '"' : ''}$(/usr/bin/${command})${isQuoted ? '"' : ''}`).args as [WordNode];
  eachNode(word, (node) => node.type === 'SimpleCommand' && Object.assign(node, { args: words }));
  return word;
}

function foldersOnly(word: WordNode): WordNode {
  const last = word.parts.at(-1);
  if (last?.type !== 'Literal' || !last.value.endsWith('/') || !word.parts.some(({ type }) => type === 'Glob'))
    return word;
  const parts = [...word.parts.slice(0, -1), { ...last, value: last.value.slice(0, -1) }];
  return substitution('__folders', [{ ...word, parts }], false);
}

function markRedirections({ redirections }: CommandNode): void {
  for (const { operator, target } of redirections) {
    const mark = operator === '<' ? FROM : /^&?>[>|]?$/.test(operator) ? INTO : undefined;
    if (!mark || target.type !== 'Word' || literalOf(target)?.startsWith('/dev/')) continue;
    if (target.parts.some(({ type }) => type === 'Glob' || type === 'ProcessSubstitution')) continue;
    target.parts.push({ type: 'Literal', value: mark });
  }
}

function rewriteSimple(command: SimpleCommandNode, wiring: Wiring, ours: ReadonlySet<string>): void {
  const typed = literalOf(command.name) ?? '';
  const start = command.name?.parts[0];
  const isPath = start?.type === 'TildeExpansion' || (typed.includes('/') && !/^(\/usr)?\/bin\//.test(typed));
  const [name = '', ...first] = isPath
    ? ['bash', BY_PATH]
    : (Object.hasOwn(SAME_AS, typed) ? `${SAME_AS[typed]}` : typed).split(' ');
  command.args = [
    ...first.map(wordOf),
    ...(isPath && command.name ? [command.name] : []),
    ...command.args.map(foldersOnly),
  ];
  if (name !== typed) command.name = wordOf(isPath ? '/usr/bin/bash' : name);
  if (name === 'read' && wiring.keys) {
    const target = substitution('__line', command.args, true);
    command.redirections.push({ type: 'Redirection', fd: null, operator: '<<<', target });
  }
  if (name === 'cd' && command.args.length > 0) {
    command.args = [substitution('__enter', command.args, true)];
  }
  if (!ours.has(name)) return;
  const value = wordOf(`${wiring.keys ? 'keys' : ''},${wiring.screen ? 'screen' : ''}`);
  command.assignments.push({ type: 'Assignment', name: WIRING, value, append: false, array: null });
}

/** The lists of statements that are directly inside a compound command. */
function listsIn(command: CommandNode): { list: StatementNode[]; isBody: boolean }[] {
  const parts = command.type === 'If' ? command.clauses : command.type === 'Case' ? command.items : [command];
  const bodies = parts.flatMap((part) => ('body' in part && Array.isArray(part.body) ? [part.body] : []));
  const tests = parts.flatMap((part) => ('condition' in part && Array.isArray(part.condition) ? [part.condition] : []));
  if (command.type === 'If' && command.elseBody) bodies.push(command.elseBody);
  return [...bodies.map((list) => ({ list, isBody: true })), ...tests.map((list) => ({ list, isBody: false }))];
}

/** `ours` names the commands that are told their wiring. */
export function rewrite(script: ScriptNode, outer: Wiring, ours: ReadonlySet<string>): ScriptNode {
  const wirings = new Map<object, Wiring>();
  const bodies: StatementNode[][] = [];
  const wire = (statements: StatementNode[], { keys, screen }: Wiring, isBody: boolean): void => {
    if (screen && isBody) bodies.push(statements);
    for (const { commands } of statements.flatMap(({ pipelines }) => pipelines)) {
      for (const [index, command] of commands.entries()) {
        const reads = command.redirections.filter(({ operator }) => operator.startsWith('<'));
        const wiring = {
          keys: keys && index === 0 && reads.length === 0,
          screen: screen && index === commands.length - 1 && reads.length === command.redirections.length,
        };
        wirings.set(command, wiring);
        for (const inner of listsIn(command)) wire(inner.list, wiring, inner.isBody);
      }
    }
  };
  wire(script.statements, outer, true);
  // A mark between statements would disturb these.
  const takesMarks = !/PIPESTATUS|"parameter":"_"|"value":"exec"/.test(JSON.stringify(script));
  eachNode(script, (node) => {
    const command = node as CommandNode;
    if (command.type === 'SimpleCommand') rewriteSimple(command, wirings.get(command) ?? UNWIRED, ours);
    if (command.type === 'For') command.words &&= command.words.map(foldersOnly);
    if ('redirections' in command) markRedirections(command);
  });
  // The `&&` keeps a failed status from tripping `set -e` a second time.
  const mark = statementsOf('/usr/bin/__mark && :');
  for (const list of takesMarks ? bodies : []) list.splice(0, list.length, ...list.flatMap((each) => [each, ...mark]));
  return script;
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

export type Syntax = { kind: 'whole' } | { kind: 'unfinished' } | { kind: 'refused'; message: string };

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
    if (deferredError) found = refused(deferredError.message);
    if (background) found = refused('this practice shell cannot run a job in the background with &. See man real');
  });
  return found;
}
