import { distance } from 'fastest-levenshtein';
import { InputError } from '../common/errors.ts';
import { sameName } from '../common/names.ts';
import type { Flag } from '../core/flags.ts';
import { fileFlagOf, type GameEntry } from '../core/game.ts';
import { COMPUTER_LEVELS } from '../core/online.ts';
import { DEFAULT_PORT, type RoomEntry, roomEntries, SEATS } from '../rooms/entry.ts';
import { type Arguments, type Command, namesOf, type Tools } from './command.ts';

function gameCommand({ id, aliases, blurb, flags, startsInLobby }: GameEntry): Command {
  return {
    usage: id,
    aliases,
    describe: blurb,
    flags,
    run(args, { play, globals }) {
      const options = { ...args, seed: globals.seed };
      const asked = Object.entries(flags).find(([name, flag]) => flag.page && args[name] !== undefined)?.[1].page;
      const page = startsInLobby ? 'lobby' : asked;
      return play([page ? { type: 'visit', game: id, page, options } : { type: 'play', game: id, options }]);
    },
  };
}

function nearestCommand(word: string, commands: readonly Command[]): string | undefined {
  const sorted = (text: string): string => [...text].sort().join('');
  return commands
    .flatMap(namesOf)
    .filter((name) => name.length > 2)
    .sort((one, other) => distance(word, one) - distance(word, other))
    .find((name) => {
      // Two changes turn a short command into too many real names, unless they only swap its letters.
      const allowed = name.length > 5 || sorted(name) === sorted(word) ? 2 : 1;
      return distance(word, name) <= allowed;
    });
}

async function openStation(
  args: Arguments,
  { store, play, globals }: Tools,
  commands: readonly Command[],
): Promise<void> {
  const name = args.name as string | undefined;
  if (name === undefined) return play([]);
  if (globals.player !== undefined && !sameName(globals.player, name)) {
    throw new InputError(
      `"${name}" is not a command, and --player already names the player.\nSee riddle-express --help.`,
    );
  }
  const meant = name === name.toLowerCase() && globals.player === undefined && nearestCommand(name, commands);
  if (meant && !(await store.findByName(name))) {
    throw new InputError(
      `There is no command "${name}": did you mean "${meant}"?\nTo play under that name, use --player "${name}".`,
    );
  }
  return play([], name);
}

const JSON_FLAG: Flag = { type: 'boolean', describe: 'Print JSON' };
const JOIN_CODE_FLAG: Flag = { type: 'string', describe: "The server's join code, if it has one" };
const PORT_FLAG: Flag = {
  type: 'integer',
  min: 0,
  max: 65_535,
  describe: `The port; ${DEFAULT_PORT} unless given, and 0 for any`,
};

/** Where two games have an option of one name, the first declares the flag. */
function roomFlags(entries: readonly RoomEntry[]): Record<string, Flag> {
  const all = entries.flatMap(({ flags }) => Object.entries(flags));
  return Object.fromEntries(all.filter(([name], index) => all.findIndex(([other]) => other === name) === index));
}

/** Every command, each loaded only when it is run. The help, completion and the manual page come from this list. */
export function commandsFor(games: readonly GameEntry[]): Command[] {
  const game = { type: 'choice', choices: games.map(({ id }) => id), describe: 'Which game' } satisfies Flag;
  const rooms = roomEntries(games);
  const commands: Command[] = [
    {
      usage: '$0 [name]',
      describe: 'The splash, then the menu.',
      positionals: { name: { type: 'string', describe: 'Who is playing' } },
      run: (args, tools) => openStation(args, tools, commands),
    },
    ...games.map(gameCommand),
    {
      usage: 'review',
      describe: 'Play five minutes of what is due from the courses.',
      flags: { json: { type: 'boolean', describe: 'Only print all that is due, as JSON' } },
      run: async ({ json }, tools) =>
        json ? (await import('./review.ts')).printDue(tools) : tools.play([{ type: 'open', page: 'review' }]),
    },
    {
      usage: 'host',
      describe: 'Open a room for friends, on a server of its own unless --server names one.',
      flags: {
        game: {
          type: 'choice',
          choices: rooms.map(({ id }) => id),
          describe: `Which game; ${rooms[0]?.id} unless the flags say otherwise`,
        },
        seats: { type: 'integer', min: SEATS.fewest, max: SEATS.most, describe: 'How many players' },
        computers: { type: 'integer', min: 0, max: SEATS.most, describe: 'How many of the seats computers fill' },
        level: { type: 'choice', choices: COMPUTER_LEVELS, describe: "The computers' skill" },
        watch: { type: 'boolean', describe: 'Run the room without taking a seat' },
        private: { type: 'boolean', describe: "Keep the room off the list that the server's SSH players see" },
        port: PORT_FLAG,
        bind: { type: 'string', describe: 'The address to listen on; every network unless given' },
        server: { type: 'string', describe: 'Open the room on this server' },
        'join-code': JOIN_CODE_FLAG,
        ...roomFlags(rooms),
      },
      run: async (args, tools) => (await import('./online.ts')).hostRoom(args, tools),
    },
    {
      usage: 'join <invite>',
      describe: 'Enter a room.',
      positionals: {
        invite: { type: 'string', describe: "The server's address and the room's code, as the lobby shows them" },
      },
      flags: { watch: { type: 'boolean', describe: 'Watch without taking a seat' }, 'join-code': JOIN_CODE_FLAG },
      run: async (args, tools) => (await import('./online.ts')).joinRoom(args, tools),
    },
    {
      usage: 'serve',
      describe: 'Run a server with no screen, for many rooms.',
      flags: {
        port: PORT_FLAG,
        bind: { type: 'string', describe: 'The address to listen on; 127.0.0.1 unless given' },
        ssh: { ...PORT_FLAG, describe: 'Also take players over SSH, on this port' },
        'join-code': { type: 'string', describe: 'A word that a new guest or an installed game must give' },
        open: { type: 'boolean', describe: 'Make no join code for a class beyond this machine' },
        content: { type: 'file', describe: 'A folder of packs, texts and lists to offer over SSH' },
      },
      run: async (args, tools) => (await import('./serve.ts')).serve(args, tools),
    },
    {
      usage: 'guests [name..]',
      describe: "List a server's SSH players, or add, reset or remove them.",
      takesFiles: true,
      positionals: { name: { type: 'string', describe: 'The names for --add' } },
      flags: {
        json: JSON_FLAG,
        add: { type: 'boolean', describe: 'Reserve names, and print a one-time claim code for each' },
        from: { type: 'file', describe: 'A class list that has the names for --add' },
        reset: { type: 'string', describe: 'Give this name a new claim code; its saves stay' },
        remove: { type: 'string', describe: "End this guest's access; the saves stay" },
      },
      run: async (args, tools, names) => (await import('./guests.ts')).manageGuests(args, tools, names),
    },
    {
      usage: 'scores',
      describe: "Print results: every player's, or one with --player.",
      flags: {
        game,
        json: JSON_FLAG,
        csv: { type: 'boolean', describe: 'Print CSV' },
        server: { type: 'string', describe: "Print this server's top ten instead" },
        'join-code': JOIN_CODE_FLAG,
      },
      run: async (args, tools) => (await import('./scores.ts')).printScores(args, tools),
    },
    {
      usage: 'check <file>',
      describe: 'Validate a content file; --json prints it as the game reads it.',
      positionals: { file: { type: 'string', describe: 'The content file' } },
      flags: {
        game: { ...game, choices: games.filter(fileFlagOf).map(({ id }) => id) },
        json: JSON_FLAG,
        lang: { type: 'choice', choices: ['en', 'tr'], describe: "A word list's language" },
        column: { type: 'string', describe: "A word list's column: its heading or number, or all" },
      },
      run: async (args, tools) => (await import('./check.ts')).checkFile(args, tools),
    },
    {
      usage: 'puzzles',
      describe: 'Print generated regex puzzles.',
      flags: {
        difficulty: { type: 'integer', min: 1, max: 10, describe: 'How hard' },
        type: {
          type: 'choice',
          choices: ['search', 'full', 'select', 'replace', 'extract'],
          describe: 'Which kind of puzzle',
        },
        count: { type: 'integer', min: 1, max: 10_000, describe: 'How many' },
        json: JSON_FLAG,
      },
      run: async (args, tools) => (await import('./regex.ts')).printPuzzles(args, tools),
    },
    {
      usage: 'golf <match-file> <skip-file>',
      describe: 'Print the shortest regex found that matches each line of one file and no line of the other.',
      positionals: {
        'match-file': { type: 'string', describe: 'The lines to match' },
        'skip-file': { type: 'string', describe: 'The lines not to match' },
      },
      flags: { seconds: { type: 'string', describe: 'How long to search, at most' } },
      run: async (args, tools) => (await import('./regex.ts')).printGolf(args, tools),
    },
    {
      usage: 'explain <pattern>',
      describe: 'Say what a regex means, and how grep -E takes it.',
      positionals: { pattern: { type: 'string', describe: 'The regex, in single quotes' } },
      flags: {
        from: { type: 'choice', choices: ['js', 'grep', 'egrep', 'sed'], describe: 'Read it as this tool does' },
        flags: { type: 'string', describe: 'Any of i, m, s and u' },
        json: JSON_FLAG,
      },
      run: async (args, tools) => (await import('./regex.ts')).printExplanation(args, tools),
    },
    {
      usage: 'export <file>',
      describe: "Write one player's profile to a file.",
      positionals: { file: { type: 'string', describe: 'The file to write' } },
      run: async (args, tools) => (await import('./transfer.ts')).exportProfile(args, tools),
    },
    {
      usage: 'report [export..]',
      describe: 'Print who has done what in the courses or a pack, from exports or else the saves folder.',
      takesFiles: true,
      positionals: { export: { type: 'string', describe: 'Files that export wrote' } },
      flags: {
        game: {
          type: 'choice',
          choices: games.flatMap(({ id, courses, syllabus }) => (courses || syllabus ? id : [])),
          describe: 'Which game; otherwise every course that has been begun',
        },
        pack: { type: 'file', describe: 'Report on these lessons or riddles' },
        homework: { type: 'file', describe: 'Print a mark book for this table of homework' },
        json: JSON_FLAG,
        csv: { type: 'boolean', describe: 'Print CSV' },
      },
      run: async (args, tools, files) => (await import('./report.ts')).printReport(args, tools, files),
    },
    {
      usage: 'import [file..]',
      describe: 'Add exported profiles to this machine. Doing it twice duplicates nothing.',
      takesFiles: true,
      positionals: { file: { type: 'string', describe: 'Files that export wrote' } },
      run: async (_, tools, files) => (await import('./transfer.ts')).importProfiles(files, tools),
    },
    {
      usage: 'doctor',
      describe: 'Report on the terminal, the saves folder and voice support.',
      run: async (_, tools) => (await import('./doctor.ts')).printDiagnosis(tools),
    },
  ];
  return commands;
}
