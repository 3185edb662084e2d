import type { AppHost, Edges } from '../../app/app.ts';
import { InputError } from '../../common/errors.ts';
import type { Clock } from '../../core/ports.ts';
import type { LocalServer } from '../../rooms/client/link.ts';
import { guestOnlineService } from '../../rooms/client/service.ts';
import { guestOnlinePage } from '../../rooms/screens/pages.ts';
import type { TerminalStreams } from '../../terminal/terminal.ts';
// Loaded now, as compiling it for the first chart would hold up every guest.
import '../../terminal/widgets.ts';
import type { ContentFolder } from '../content.ts';
import type { ServerDependencies } from '../dependencies.ts';
import { guestLibrary, NO_OFFER } from '../guest-library.ts';
import type { GuestList } from '../guest-list.ts';
import { guestScores } from '../guest-scores.ts';
import { GuestStore } from '../guest-store.ts';
import type { Limits } from '../limits.ts';
import { CHANGE_LOGIN, loginPage, loginService } from './login-page.ts';
import { SharedThread } from './turns.ts';
import type { PlayAs } from './visit.ts';

export interface GuestGameOptions {
  content?: ContentFolder;
  /** Runs the whole game for one player, until they quit. */
  play(name: string, host: AppHost & TerminalStreams, edges: Edges): Promise<void>;
}

/** A guest has these edges and no others, so one that is added for local players is not theirs by accident. */
export function guestGame(
  {
    content,
    play,
    guests,
    rooms,
    limits,
  }: GuestGameOptions & { guests: GuestList; rooms: LocalServer; limits: Limits },
  dependencies: ServerDependencies,
): PlayAs {
  const { store, workers, jobs, savesFolder } = dependencies;
  const library = content?.library ?? guestLibrary(dependencies.library, workers, () => NO_OFFER);
  const clock = pacedClock(dependencies.clock);
  const thread = new SharedThread();
  const { pages, rewards } = guestScores(workers, savesFolder);

  return async (guest, host) => {
    const own = new GuestStore(store, { id: guest.id, name: guest.name }, () => guests.players, limits.storedBytes);
    await play(
      guest.name,
      { ...host, clock, turns: thread.turns() },
      {
        may: [],
        store: own,
        library,
        rewards,
        homework: content && (() => content.homework),
        services: {
          ...Object.fromEntries(jobs.map((job) => [job.name, async () => workers.service(job, host)])),
          online: async () => guestOnlineService(rooms, host.address),
          [CHANGE_LOGIN.name]: async () => loginService(guest, guests, limits.keysPerGuest),
        },
        pages: { ...pages, online: async () => guestOnlinePage, login: async () => loginPage },
      },
    );
    const unsaved = own.warning();
    if (unsaved) throw new InputError(`Some of this play could not be saved: ${unsaved}.`);
  };
}

const MS_PER_TIMER = 4;
const LONGEST_STRETCH_MS = 500;

/**
 * A clock for many guests, whose short timers grow longer as more of them are set. So a full server draws its
 * animations at fewer frames a second, and keeps its time for keys. Ticks carry true durations, so no game is changed.
 */
export function pacedClock(clock: Clock): Clock {
  const waiting = new Set<object>();
  return {
    ...clock,
    after(ms, action) {
      const timer = {};
      waiting.add(timer);
      const cancel = clock.after(Math.max(ms, Math.min(LONGEST_STRETCH_MS, waiting.size * MS_PER_TIMER)), () => {
        waiting.delete(timer);
        action();
      });
      return () => {
        waiting.delete(timer);
        cancel();
      };
    },
  };
}
