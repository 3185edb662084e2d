/** Makes a flag an option of rooms too: a flag of `host`, a field on the wire and, with a label, a row of the form. */
interface RoomOption {
  label?: string;
  /** For the form, where the flag's own description does not suit a room. */
  about?: string;
  /** The value when none is given. */
  initial?: string | number | boolean;
  /** What the form shows for no value, if the option may have none. */
  unset?: string;
  /** The numbers that the form offers, if not all. */
  steps?: readonly number[];
  /** The form sets at most one option of a group. */
  group?: string;
}

/** The values of flags by name. Those not given are absent. */
export type FlagValues = Record<string, string | number | boolean | undefined>;

/** A flag of a game's command. The command line checks it before the game sees it. */
export type Flag = {
  describe: string;
  room?: RoomOption;
  /** Given this flag, the command opens that page of the game, with the options, and starts no game. */
  page?: string;
} & (
  | { type: 'boolean' | 'string' }
  /** Arrives as an absolute path, unless it is one of `names`. */
  | { type: 'file'; names?: readonly string[] }
  | { type: 'choice'; choices: readonly string[] }
  /** Arrives as a number, unless it is one of `names`. */
  | { type: 'integer'; min: number; max: number; names?: readonly string[] }
);
