// just-bash has no terminal, and misreads a few forms. A script is rewritten before it runs, to mend both.
import type { CommandNode, PipelineNode, SimpleCommandNode, StatementNode, WordNode } from 'just-bash';
import { USER } from '../world.ts';
import { WIRING, type Wiring } from './call.ts';
import { AFTER_FOLDER, FROM, INTO } from './files.ts';
import { eachNode, literalOf, statementsOf } from './syntax.ts';

/** Tells `bash` that the script was named as a command, and so needs the right to run. */
export const BY_PATH = '--by-path';

/** The variable that a mark sets to `exit` once a question is open, which keeps the output so far. */
export const AFTER_MARK = '__next';

const SAME_AS = new Map(Object.entries({ egrep: 'grep -E', fgrep: 'grep -F', more: 'less', pico: 'nano' }));

const commandOf = (source: string): SimpleCommandNode =>
  statementsOf(source)[0]?.pipelines[0]?.commands[0] as SimpleCommandNode;
const wordOf = (text: string): WordNode => ({ type: 'Word', parts: [{ type: 'Literal', value: text }] });
const parsedWord = (source: string): WordNode => commandOf(`: ${source}`).args[0] as WordNode;

function statementOf(command: CommandNode): StatementNode {
  const pipelines: PipelineNode[] = [{ type: 'Pipeline', commands: [command], negated: false }];
  return { type: 'Statement', pipelines, operators: [], background: false };
}

/** What a word holds, apart from what is filled in. */
function textIn(word: WordNode | null): string {
  let text = '';
  eachNode(word, (node) => {
    const { value, pattern } = node as { value?: unknown; pattern?: unknown };
    if (/^(Literal|SingleQuoted|Glob)$/.test(node.type ?? '')) text += value ?? pattern;
  });
  return text;
}

/** `"$(name words…)"` */
function substitution(name: string, words: WordNode[]): WordNode {
  const word = parsedWord(`"$(/usr/bin/${name})"`);
  eachNode(word, (node) => node.type === 'SimpleCommand' && Object.assign(node, { args: words }));
  return word;
}

/** just-bash lets a wildcard that ends in `/` match files too. So the folders are listed first, into an array. */
function withFolderLists(command: CommandNode): CommandNode {
  const words = command.type === 'SimpleCommand' ? command.args : command.type === 'For' ? (command.words ?? []) : [];
  const lists = words.flatMap((word, index) => {
    const last = word.parts.at(-1);
    if (last?.type !== 'Literal' || !last.value.endsWith('/') || !word.parts.some(({ type }) => type === 'Glob'))
      return [];
    const wildcard: WordNode = {
      ...word,
      parts: [...word.parts.slice(0, -1), { ...last, value: last.value.slice(0, -1) }],
    };
    const typed: WordNode = { type: 'Word', parts: [{ type: 'SingleQuoted', value: textIn(word) }] };
    const list = commandOf(`mapfile -t __folders${index}`);
    list.redirections.push({
      type: 'Redirection',
      fd: null,
      operator: '<<<',
      target: substitution('__folders', [typed, wildcard]),
    });
    words[index] = parsedWord(`"\${__folders${index}[@]}"`);
    return list;
  });
  return lists.length > 0 ? { type: 'Group', body: [...lists, command].map(statementOf), redirections: [] } : command;
}

/** In the middle of a path, just-bash lets `.*` match `.` and `..`. */
function skipDots({ parts }: WordNode): void {
  for (const [index, part] of parts.entries()) {
    const [before, after] = [parts[index - 1], parts[index + 1]];
    if (part.type !== 'Glob' || part.pattern !== '*' || before?.type !== 'Literal' || after?.type !== 'Literal')
      continue;
    if (/(^|\/)\.$/.test(before.value) && after.value.startsWith('/')) part.pattern = '[!.]*';
  }
}

/** Each part of a pipeline runs apart, and reads the pipe. just-bash sees to both only in a subshell. */
function inPipeline(command: CommandNode): CommandNode {
  const isPlain = command.type === 'SimpleCommand' && literalOf(command.name) !== 'cd';
  return isPlain || command.type === 'Subshell'
    ? command
    : { type: 'Subshell', body: [statementOf(command)], redirections: [] };
}

function markRedirections({ type, redirections }: CommandNode): void {
  for (const { operator, target } of redirections) {
    const mark = operator === '<' ? FROM : /^&?>[>|]?$/.test(operator) ? INTO : undefined;
    if (!mark || target.type !== 'Word' || literalOf(target)?.startsWith('/dev/')) continue;
    if (target.parts.some((part) => part.type === 'Glob' || part.type === 'ProcessSubstitution')) continue;
    target.parts.push({ type: 'Literal', value: mark });
    // just-bash writes the file afterwards, when a `cd` inside may have changed what its name means.
    if (type !== 'SimpleCommand' && target.parts[0]?.type !== 'TildeExpansion') {
      target.parts.unshift(...parsedWord(`"$PWD"${AFTER_FOLDER}`).parts);
    }
  }
}

/** Puts one of `builtins.ts` in the way of what just-bash would get wrong. */
function addChecks(command: SimpleCommandNode, { keys }: Wiring): void {
  const name = literalOf(command.name);
  const needsCheck = command.args.some((word) => /^-(eq|ne|[lg][te]|[rwx])$/.test(literalOf(word) ?? ''));
  if (name === 'cd' && command.args.length > 0) command.args = [substitution('__enter', command.args)];
  if (name === 'read' && keys) {
    command.redirections.push({
      type: 'Redirection',
      fd: null,
      operator: '<<<',
      target: substitution('__line', command.args),
    });
  }
  if ((name === 'test' || textIn(command.name) === '[') && needsCheck) {
    command.args.unshift(wordOf(name === 'test' ? 'test' : '['));
    command.name = wordOf('/usr/bin/__test');
  }
}

function rewriteSimple(command: SimpleCommandNode, wiring: Wiring, wired: ReadonlySet<string>): void {
  const [start] = command.name?.parts ?? [];
  const isPath = start?.type === 'TildeExpansion' || /^(?!(\/usr)?\/bin\/).*\//.test(textIn(command.name));
  const name = literalOf(command.name) ?? '';
  // just-bash's own help is a wall of builtins.
  const instead = name === 'help' ? `man${command.args.length > 0 ? '' : ' intro'}` : SAME_AS.get(name);
  const [same, ...options] = instead?.split(' ') ?? [];
  if (isPath && command.name) command.args.unshift(wordOf(BY_PATH), command.name);
  command.args.unshift(...options.map(wordOf));
  if (isPath || same) command.name = wordOf(same ?? '/usr/bin/bash');
  addChecks(command, wiring);
  if (!isPath && !wired.has(literalOf(command.name) ?? '')) return;
  const value = wordOf(
    Object.entries(wiring)
      .flatMap(([key, isSo]) => (isSo ? key : []))
      .join(),
  );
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

/** Of one command in a pipeline, given that of the pipeline. */
function wiringOf({ commands, pipeStderr }: PipelineNode, index: number, outer: Wiring): Wiring {
  const { type, redirections } = commands[index] as CommandNode;
  const isLast = index === commands.length - 1;
  // Where its output (1) and errors (2) go.
  const places: Record<string, unknown> = { 1: isLast ? 'output' : 'pipe', 2: 'errors' };
  for (const redirection of redirections.filter(({ operator }) => !operator.startsWith('<'))) {
    const { operator, fd, target } = redirection;
    places[fd ?? 1] = operator === '>&' ? places[textIn(target as WordNode)] : redirection;
    if (operator.startsWith('&>')) places[2] = places[1];
  }
  const staysPut = places[1] === 'output';
  const hasOwnInput = index > 0 || redirections.some(({ operator }) => operator.startsWith('<'));
  return {
    keys: outer.keys && !hasOwnInput,
    shared: hasOwnInput ? type !== 'SimpleCommand' : outer.shared,
    screen: outer.screen && staysPut && places[2] === 'errors',
    merged: places[1] === places[2] || pipeStderr?.[index],
    direct: staysPut ? outer.direct : type === 'SimpleCommand',
  };
}

/** `wired` names the commands that are told their wiring. */
export function rewrite(script: StatementNode[], outer: Wiring, wired: ReadonlySet<string>): StatementNode[] {
  const wirings = new Map<object, Wiring>();
  const onScreen: StatementNode[][] = [];
  const wire = (statements: StatementNode[], wiring: Wiring, isBody: boolean): void => {
    if (wiring.screen && isBody) onScreen.push(statements);
    for (const pipeline of statements.flatMap(({ pipelines }) => pipelines)) {
      // Errors are merged as they come, or they would all follow the output.
      if (wiring.merged) pipeline.commands.at(-1)?.redirections.unshift(...commandOf(': 2>&1').redirections);
      for (const [index, command] of pipeline.commands.entries()) {
        const own = wiringOf(pipeline, index, wiring);
        wirings.set(command, own);
        for (const inner of listsIn(command)) wire(inner.list, own, inner.isBody);
      }
    }
  };
  wire(script, outer, true);
  // A mark between statements would disturb these.
  const takesMarks = !/PIPESTATUS|"parameter":"_"|"value":"exec"/.test(JSON.stringify(script));
  eachNode(script, (node) => {
    const [command, pipeline] = [node as CommandNode, node as PipelineNode];
    if (command.type === 'SimpleCommand') rewriteSimple(command, wirings.get(command) ?? {}, wired);
    if (command.type === 'For') command.words ??= [parsedWord('"$@"')];
    if ('redirections' in command) markRedirections(command);
    if (node.type === 'Word' && 'parts' in node) skipDots(node as WordNode);
    if ('user' in node && node.user === USER) node.user = null;
    if (pipeline.type !== 'Pipeline') return;
    pipeline.commands = pipeline.commands.map(withFolderLists);
    if (pipeline.commands.length > 1) pipeline.commands = pipeline.commands.map(inPipeline);
  });
  // The `&&` keeps a failed status from tripping `set -e` a second time.
  const mark = statementsOf(`/usr/bin/__mark && \${${AFTER_MARK}-:}`);
  for (const list of takesMarks ? onScreen : [])
    list.splice(0, list.length, ...list.flatMap((each) => [each, ...mark]));
  return script;
}
