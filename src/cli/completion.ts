import type { Flag } from '../core/flags.ts';
import { COMMON_FLAGS, type Command, namesOf, PROGRAM, spellingsOf } from './command.ts';

type Flags = Readonly<Record<string, Flag>>;

function flagWords(flags: Flags): string {
  return Object.entries(flags)
    .flatMap(([name, flag]) => spellingsOf(name, flag))
    .join(' ');
}

/** One `case` arm for each flag that takes a value. Where no listed word matches, the shell offers files. */
function valueArms(commandPatterns: readonly string[], flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, flag]) => {
    if (flag.type === 'boolean') return [];
    const words = flag.type === 'choice' ? flag.choices : flag.type === 'file' ? (flag.names ?? []) : [];
    return `${commandPatterns.map((command) => `${command}:--${name}`).join('|')}) offers='${words.join(' ')}' ;;`;
  });
}

/** The script lists every word itself, so that pressing Tab does not start Node. */
export function completionScript(commands: readonly Command[]): string {
  const named = commands.filter((command) => namesOf(command).length > 0);
  const names = named.flatMap(namesOf);
  const flagArms = named.map(
    (command) => `${namesOf(command).join('|')}) flags='${flagWords(command.flags ?? {})}' ;;`,
  );
  const arms = [
    ...named.flatMap((command) => valueArms(namesOf(command), command.flags ?? {})),
    ...valueArms(['*'], COMMON_FLAGS),
  ];
  return `# Completion for bash and zsh. In ~/.bashrc or ~/.zshrc: eval "$(${PROGRAM} completion)"
# Sets $offers, given the word being typed, the word before it, and all the earlier arguments.
_riddle_express_offers() {
  local current="$1" previous="$2" command='' flags='' word
  shift 2
  for word in "$@"; do
    case "$word" in
      ${names.join('|')}) command="$word"; break ;;
    esac
  done
  case "$command" in
    ${flagArms.join('\n    ')}
  esac
  case "$command:$previous" in
    ${arms.join('\n    ')}
    *)
      case "$command:$current" in
        *:-*) offers="$flags ${flagWords(COMMON_FLAGS)}" ;;
        :*) offers='${names.filter((name) => name.length > 1).join(' ')}' ;;
      esac ;;
  esac
}
_riddle_express_bash() {
  local current="\${COMP_WORDS[COMP_CWORD]}" previous="\${COMP_WORDS[COMP_CWORD-1]}" offers=''
  # bash splits --flag=value into three words.
  if [ "$current" = '=' ]; then current=''; fi
  if [ "$previous" = '=' ]; then previous="\${COMP_WORDS[COMP_CWORD-2]}"; fi
  _riddle_express_offers "$current" "$previous" "\${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=($(compgen -W "$offers" -- "$current"))
}
_riddle_express_zsh() {
  local previous="\${words[CURRENT-1]}" offers=''
  # zsh keeps --flag=value as one word.
  if compset -P 1 '--*='; then previous="\${IPREFIX%=}"; fi
  _riddle_express_offers "$PREFIX" "$previous" "\${(@)words[2,CURRENT-1]}"
  compadd -- \${=offers} || _files
}
if [ -n "\${ZSH_VERSION-}" ]; then
  type compdef >/dev/null || { autoload -U compinit && compinit; }
  compdef _riddle_express_zsh ${PROGRAM}
else
  complete -o default -F _riddle_express_bash ${PROGRAM}
fi`;
}

/** Adds the `completion` command, whose script lists every command, itself included. */
export function withCompletion(commands: readonly Command[]): Command[] {
  const all: Command[] = [
    ...commands,
    {
      usage: 'completion',
      describe: 'Print a script that completes commands in bash and zsh.',
      run: async (_, { print }) => print(completionScript(all)),
    },
  ];
  return all;
}
