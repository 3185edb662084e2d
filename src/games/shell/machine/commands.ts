// Every command that the shell has.
import type { CommandName, Command as LibraryCommand } from 'just-bash';
import { type Entry, HOME, USER } from '../world.ts';
import { gzip, tar } from './archives.ts';
import { BUILTIN_COMMANDS } from './builtins.ts';
import { Call, type Command, CommandError, cannot, isText, type Session, textOf, WIRING } from './call.ts';
import { CHANGING_COMMANDS } from './changing.ts';
import { FileError } from './files.ts';
import { FILTER_COMMANDS } from './filters.ts';
import { find, xargs } from './finding.ts';
import { git } from './git.ts';
import { grep } from './grep.ts';
import { INTERACTIVE_COMMANDS, pageText } from './interactive.ts';
import { LISTING_COMMANDS } from './listing.ts';
import { chmod } from './modes.ts';
import { PROCESS_COMMANDS } from './processes.ts';
import { RELAYED_COMMANDS } from './relayed.ts';
import { awk, sed } from './scripting.ts';
import { sort } from './sort.ts';

/** All that is taken from just-bash. Its network, Python, JavaScript and SQLite are never switched on, nor bundled. */
export const LIBRARY_COMMANDS =
  `alias awk basename bash cat column comm date diff dirname echo expr false find fold ln md5sum mkdir mktemp nl paste printf pwd
  readlink rev sed seq sh sha256sum stat tar tr tree true unalias which`.split(/\s+/) as CommandName[];

/** These take `--help` as any other word. */
const WITHOUT_HELP = /^(echo|printf|true|false|alias|unalias|__.*)$/;

const COMMANDS: Record<string, Command> = {
  ...Object.fromEntries(LIBRARY_COMMANDS.map((name): [string, Command] => [name, (call) => call.pass()])),
  ...LISTING_COMMANDS,
  ...CHANGING_COMMANDS,
  ...FILTER_COMMANDS,
  ...RELAYED_COMMANDS,
  ...BUILTIN_COMMANDS,
  ...PROCESS_COMMANDS,
  ...INTERACTIVE_COMMANDS,
  sort,
  grep,
  sed,
  awk,
  find,
  xargs,
  tar,
  gzip,
  gunzip: gzip,
  zcat: gzip,
  chmod,
  git,
};
export const WIRED = new Set(Object.keys(COMMANDS).filter((name) => !/^(true|false|(un)?alias|__.*)$/.test(name)));

const systemEntry = (mode: number, bytes?: string): Entry => ({ mode, time: Date.UTC(2026, 0, 1), bytes });
const PROGRAMS = [...Object.keys(COMMANDS), '__keep'];
/** What lies outside the player's own files. */
export const SYSTEM = new Map<string, Entry>([
  ...['/', '/bin', '/dev', '/etc', '/home', '/usr', '/usr/bin'].map((path) => [path, systemEntry(0o755)] as const),
  ...['/tmp', '/dev/fd'].map((path) => [path, systemEntry(0o777)] as const),
  ...PROGRAMS.flatMap((name) =>
    [`/bin/${name}`, `/usr/bin/${name}`].map((path) => [path, systemEntry(0o755, '\0program\n')] as const),
  ),
  ['/root', systemEntry(0o700)],
  ['/dev/null', systemEntry(0o666, '')],
  ['/etc/passwd', systemEntry(0o644, `root:x:0:0:root:/root:/bin/bash\n${USER}:x:1000:1000::${HOME}:/bin/bash\n`)],
  ['/etc/shadow', systemEntry(0o600, '')],
]);

/** `read` leaves each byte of a letter such as é as a letter of its own. */
const asText = (arg: string): string => arg.replace(/[\xc2-\xf4][\x80-\xbf]+/g, textOf);

function asLibraryCommand(name: string, command: Command, session: Session): LibraryCommand {
  return {
    name,
    async execute(args, context) {
      const wiring = Object.fromEntries((context.env.get(WIRING) ?? '').split(',').map((key) => [key, true]));
      const call = new Call(name, args.map(asText), context, session, wiring);
      const page = args[0] === '--help' && !WITHOUT_HELP.test(name) && session.manual.get(name);
      try {
        if (page) call.print(pageText(page, session.width));
        else await command(call);
        if (!call.wiring.direct && !isText(call.stdout)) {
          call.stdout = '';
          throw cannot('hand on binary data from inside a loop, a group or a script');
        }
      } catch (error) {
        if (error instanceof CommandError) call.complain(error.message, error.status);
        else if (error instanceof FileError) call.complain(`${error.path}: ${error.reason}`);
        else throw error;
      }
      return {
        stdout: call.stdout,
        stdoutKind: 'bytes',
        stdoutEncoding: 'binary',
        stderr: call.stderr,
        exitCode: call.status,
      };
    },
  };
}

/** `keep` is called at the end of the line. */
export const commandsFor = (session: Session, keep: Command): LibraryCommand[] =>
  Object.entries({ ...COMMANDS, __keep: keep }).map(([name, command]) => asLibraryCommand(name, command, session));
