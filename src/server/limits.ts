const MINUTE_MS = 60_000;

/** docs/class.md states these. Those for one address allow for a whole school behind it. */
export const SSH_LIMITS = {
  connections: 500,
  connectionsPerAddress: 300,
  /** One more closes the oldest, which is likely a line that has dropped unnoticed. */
  visitsPerName: 8,
  names: 5000,
  newNamesPerAddressPerDay: 1500,
  /** Wrong passwords and join codes, in ten minutes. */
  guessesPerName: 10,
  guessesPerAddress: 1000,
  /** Tries at logging in, new session keys and refused requests. */
  requestsPerConnection: 100,
  /** From connecting to the first screen. */
  loginMs: 2 * MINUTE_MS,
  idleMs: 60 * MINUTE_MS,
  storedBytes: 5_000_000,
  keysPerGuest: 10,
  /** A larger window is drawn as if it were this size. */
  columns: 300,
  rows: 100,
  /** Input past this allowance is dropped. */
  inputBytesAtOnce: 12_000,
  inputBytesPerSecond: 1000,
  /** Output that a stalled connection has not taken. */
  unsentBytes: 1_000_000,
};

export type SshLimits = typeof SSH_LIMITS;
