// Saving a game in progress, while another terminal may play the same game and the disk may be slow.
import { InputError } from '../common/errors.ts';
import { fingerprint } from '../common/text.ts';
import { afterLearning, type Game, type GameEntry } from '../core/game.ts';
import type { Clock } from '../core/ports.ts';
import type { Profile, Suspended } from '../core/profile.ts';
import type { Result } from '../core/result.ts';
import { type MenuItem, type Scene, type Screen, scene, step } from '../core/screen.ts';
import { paragraph } from '../ui/line.ts';
import { withoutBrackets } from '../ui/menu.ts';
import { box, centredIn } from '../ui/pane.ts';
/** A game in progress. */
export interface Play {
  entry: GameEntry;
  game: Game;
  id: string;
  seed: unknown;
  /** The fingerprint of every snapshot that this terminal has read or saved. Any other is another terminal's. */
  seen: Set<string>;
  lastMove?: string;
  /** Whether the profile has held it. */
  wasStored: boolean;
  /** In place of the next steps of its own summary. */
  next?: readonly MenuItem[];
}

/** What another terminal has done to a game since this one last saved it. */
type Conflict = 'finished' | 'played-on';

const FINISHED_KEPT = 20;

/** Text this long is content that was dealt, such as a word list. No move changes it, and hashing it would slow each. */
const LONG_TEXT = 100_000;

const shortened = (_key: string, value: unknown): unknown =>
  typeof value === 'string' && value.length > LONG_TEXT ? `${value.length} ${value.slice(0, 1000)}` : value;

export function fingerprintOf(snapshot: unknown): string {
  return fingerprint(JSON.stringify(snapshot, shortened) ?? '');
}

export function conflictOf({ suspended, finished }: Profile, play: Play): Conflict | undefined {
  const { entry, id, seen, wasStored } = play;
  const stored = suspended[entry.id];
  // A game that is no longer suspended may have been finished too long ago to be listed.
  if (finished.includes(id) || (wasStored && !stored && finished.length >= FINISHED_KEPT)) return 'finished';
  if (!stored || seen.has(stored.lastMove) || seen.has(fingerprintOf(stored.snapshot))) return undefined;
  return 'played-on';
}

/** Why a game is saved: it has just started, a move was made, or the player is leaving it as it stands. */
export type SaveReason = 'start' | 'move' | 'leave';

/** Never replaces what another terminal has played since. */
export function withGameSaved(profile: Profile, play: Play, saved: Suspended, reason: SaveReason): Profile {
  const stored = profile.suspended[play.entry.id];
  if (conflictOf(profile, play) && (stored || reason !== 'start')) return profile;
  // With no move of its own to add, this terminal also leaves another's clock and half-typed text alone.
  if (reason === 'leave' && stored && !play.seen.has(fingerprintOf(stored.snapshot))) return profile;
  return { ...profile, suspended: { ...profile.suspended, [play.entry.id]: saved } };
}

export function withGameFinished(
  profile: Profile,
  { entry, game, id }: Pick<Play, 'entry' | 'game' | 'id'>,
  results: readonly Result[],
  schedule: (profile: Profile) => Profile,
): Profile {
  const suspended = Object.fromEntries(Object.entries(profile.suspended).filter(([, game]) => game.id !== id));
  if (profile.finished.includes(id)) return { ...profile, suspended };
  const finished = [...profile.finished, id].slice(-FINISHED_KEPT);
  return schedule(afterLearning({ ...profile, suspended, finished }, entry.id, game, results));
}

const WIDTH = 60;

/** It has no letter keys, as it may open while the player is typing the next answer. */
export function finishedElsewhereScene(entry: GameEntry): Scene {
  const text = `This game of ${withoutBrackets(entry.menuLabel)} was finished in another terminal. That result stands, and the moves made here do not count.`;
  const screen: Screen<null> = {
    keys: () => [{ keys: ['enter', 'escape'], label: 'back', run: () => step(null, { type: 'back' }) }],
    help: () => ['Terminals that resume the same suspended game share one result: that of the first to finish.'],
    view(_, { size }) {
      const lines = paragraph(text, WIDTH - 4);
      const rect = centredIn({ x: 0, y: 0, ...size }, WIDTH, lines.length + 2);
      return { title: 'ALREADY ARRIVED', panes: [box(rect, 'Finished elsewhere', lines)] };
    },
  };
  return scene(screen, null);
}

const SLOW_MS = 300;

/** The writes that one player is waiting for. */
export class PendingSaves {
  /** Whether they have taken long enough for the player to be told. */
  isSlow = false;
  private readonly pending = new Set<Promise<unknown>>();
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly listeners: { slow(): void; done(): void; failed(error: unknown): void },
  ) {}

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  track<Value>(write: Promise<Value>): Promise<Value> {
    if (!this.isBusy) {
      this.cancelTimer = this.clock.after(SLOW_MS, () => {
        this.isSlow = true;
        this.listeners.slow();
      });
    }
    const tracked = write.finally(() => {
      this.pending.delete(tracked);
      if (this.isBusy) return;
      this.cancelTimer?.();
      this.isSlow = false;
      this.listeners.done();
    });
    this.pending.add(tracked);
    // If the write fails, the caller that awaits it shows the error.
    tracked.catch((error) => error instanceof InputError || this.listeners.failed(error));
    return tracked;
  }

  async settled(): Promise<void> {
    await Promise.allSettled(this.pending);
  }
}
