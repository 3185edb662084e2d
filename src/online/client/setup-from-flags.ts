import { InputError } from '../../core/errors.ts';
import type { Library } from '../../core/library.ts';
import { isListName } from '../../games/chain/lists.ts';
import type { Language } from '../../games/chain/spelling.ts';
import { parseWordFile } from '../../games/chain/word-file.ts';
import { kindsIn } from '../../games/race/deal.ts';
import { parsePassages } from '../../games/race/passages.ts';
import { readLessons } from '../../games/regex/start.ts';
import type { OnlineGame } from '../protocol/fields.ts';
import { LIMITS } from '../protocol/limits.ts';
import { OWN_CONTENT, type Setup } from '../protocol/setup.ts';
import { lessonAsPuzzle } from '../room/regex-match.ts';
import { ROOM_FLAGS } from '../room-flags.ts';

export type Flags = Record<string, string | number | boolean | undefined>;

/** Leaves room in the message for the rest of it. */
const CONTENT_BYTES = LIMITS.messageBytes - 2000;
const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** As many from the start as one message takes: rematches go through them in turn. */
function fitting<Item>(items: readonly Item[], most: number, file: string): Item[] {
  let bytes = 0;
  const taken = items.slice(0, most).filter((item) => {
    bytes += bytesOf(item) + 1;
    return bytes <= CONTENT_BYTES;
  });
  if (taken.length === 0) throw new InputError(`${file} is too large for a room, which takes ${CONTENT_BYTES} bytes.`);
  return taken;
}

function raceOptions(flags: Flags, library: Library): object {
  kindsIn(flags);
  const { text, passage: _, ...rest } = flags;
  if (typeof text !== 'string') return rest;
  return { passages: fitting(parsePassages(library.userFile(text), text), OWN_CONTENT.passages, text) };
}

function regexOptions({ pack, ...rest }: Flags, library: Library): object {
  if (typeof pack !== 'string') return rest;
  const lessons = readLessons(library, pack).slice(Number(rest.lesson ?? 1) - 1);
  if (lessons.length === 0) throw new InputError(`There is no lesson ${rest.lesson} in ${pack}.`);
  return { puzzles: fitting(lessons.map(lessonAsPuzzle), OWN_CONTENT.puzzles, pack) };
}

function chainOptions({ list, timer, ...rest }: Flags, library: Library): object {
  // A room always has a turn timer, so that nobody can hold it up: 0 means the usual one.
  const options = { ...rest, timer: timer || undefined };
  if (typeof list !== 'string' || isListName(list)) return { ...options, list };
  const words = parseWordFile(library.userFile(list), list, (rest.lang ?? 'en') as Language);
  if (words.length > OWN_CONTENT.words || bytesOf(words) > CONTENT_BYTES) {
    throw new InputError(
      `${list} is too large for a room, which takes ${OWN_CONTENT.words} words in ${CONTENT_BYTES} bytes.`,
    );
  }
  return { ...options, words };
}

/** Reads the host's own files into the setup, as the server cannot. Throws an InputError. */
export function setupFromFlags(game: OnlineGame, flags: Flags, library: Library): Setup {
  const stray = Object.keys(flags).find((name) => flags[name] !== undefined && !ROOM_FLAGS[game].includes(name));
  if (stray)
    throw new InputError(`--${stray} is no option of a ${game} room, which takes --${ROOM_FLAGS[game].join(', --')}.`);
  const read = { race: raceOptions, regex: regexOptions, chain: chainOptions }[game];
  return { game, ...read(flags, library) } as Setup;
}
