// Each run of just-bash starts afresh. This carries the folder, variables, aliases and functions from line to line.
import type { StatementNode } from 'just-bash';
import { singleQuoted } from '../../../common/text.ts';
import type { Shell } from '../world.ts';
import type { Call } from './call.ts';
import { eachNode, statementsOf, syntaxOf } from './syntax.ts';

/** Ends every line, and hands `shellAfter` what the next must be told. */
export const KEEP = '/usr/bin/__keep "$?" "$(/usr/bin/alias; declare -p; set +o; shopt -p)" "$(declare -F)" "$@"';

/** Lines of that report which hold what is so in any shell, or would end this one. */
const NOT_KEPT = [
  /^declare -\S+ ([^A-Za-z_]\w*|_|__\w+|BASH(OPTS|_\w+)|SHELLOPTS|PIPESTATUS|PWD|(HOST|MACH|OS)TYPE|HOSTNAME)(=|$)/,
  /^set (\+o|-o (errexit|xtrace|verbose|noexec|braceexpand|hashall|interactive-comments))/,
  /^shopt (-u|-s (expand_aliases|globskipdots))/,
];

/** just-bash cannot print a function, so its definition is looked for in whatever the line may have run. */
function functionsAfter(shell: Shell, listed: string, sources: readonly string[]): Shell['functions'] {
  const names = listed.split('\n').map((line) => line.replace('declare -f ', ''));
  const known = new Map(shell.functions);
  const mayDefine = (source: string): boolean =>
    /\(\s*\)|\bfunction\b/.test(source) && syntaxOf(source).kind === 'whole';
  eachNode(sources.filter(mayDefine).map(statementsOf), (node) => {
    const { pipelines = [], sourceText } = node as Partial<StatementNode>;
    const [command, ...others] = pipelines.flatMap(({ commands }) => commands);
    if (command?.type === 'FunctionDef' && others.length === 0 && sourceText) known.set(command.name, sourceText);
  });
  return [...known].filter(([name]) => names.includes(name));
}

/** `keep` is the call that `KEEP` made, and `sources` the texts that may have defined a function. */
export function shellAfter(before: Shell, keep: Call, sources: readonly string[]): Shell {
  const [status, report = '', functionNames = '', ...parameters] = keep.args;
  const lines = report.split('\n').filter((line) => !NOT_KEPT.some((pattern) => pattern.test(line)));
  if (parameters.length > 0) lines.push(`set -- ${parameters.map(singleQuoted).join(' ')}`);
  return {
    folder: keep.context.cwd,
    memory: `${lines.join('\n')}\n`,
    functions: functionsAfter(before, functionNames, sources),
    status: Number(status),
    processes: keep.session.processes,
  };
}

/** Where `cd -` goes. just-bash takes it only from the start of a run. */
export const lastFolder = ({ memory, folder }: Shell): string =>
  /^declare -\S+ OLDPWD="(.*)"$/m.exec(memory)?.[1] ?? folder;
