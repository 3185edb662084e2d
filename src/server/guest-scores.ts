// All that reads every guest's results runs in one worker, which alone keeps them in memory.
import pLimit from 'p-limit';
import type { Edges } from '../app/app.ts';
import type { Rewards } from '../app/scores/rewards.ts';
import { NotReady } from '../common/errors.ts';
import type { Frame, Size } from '../core/frame.ts';
import type { GameEntry } from '../core/game.ts';
import type { Library } from '../core/library.ts';
import type { Job, PageInput, PageLoader, Store } from '../core/ports.ts';
import { type Binding, type Context, type Effect, type Scene, type Screen, type Step, scene } from '../core/screen.ts';
import { uniqueId } from '../storage/files.ts';
import { FolderStore } from '../storage/store.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { replyOf } from './guest-library.ts';
import { MINUTE_MS } from './limits.ts';

const PAGES: Readonly<Record<string, PageLoader>> = {
  scores: async () => (await import('../app/scores/screen.ts')).scoresPage,
  passport: async () => (await import('../app/passport/screen.ts')).passportPage,
};

/** What the game with this id has earned, or the open page with this id after a key. */
type Question = { id: string } & ({ game: string } | { opening: PageInput['request']; key?: string });
type ScoresRequest = Question & { savesFolder: string; context: Omit<Context, 'library'> };

/** A page as it stands. */
interface Shown {
  size: Size;
  frame: Frame;
  bindings: Omit<Binding<unknown>, 'run'>[];
  help: string[];
  effects: readonly Effect[];
}

const SCORES_JOB: Job<ScoresRequest, Shown | Rewards> = {
  name: 'scores',
  limitMs: () => MINUTE_MS,
  memoryMb: 4096,
  workers: 1,
  idleMs: 10 * MINUTE_MS,
  isBackground: true,
};

/** A page that has been left alone while this many others were used starts afresh. */
const PAGES_KEPT = 100;
const READ_AT_ONCE = 16;

type Show = (key: string | undefined, context: Context, signal: AbortSignal) => Promise<Shown>;

/** Stands in for a page that runs in the worker: it passes on each key, and draws what comes back. */
function standIn(show: Show): (context: Context) => Scene {
  let fetched: Shown | undefined;
  const after = (key: string | undefined, context: Context): Step<Shown> => {
    const state = fetched;
    fetched = undefined;
    if (state) return { state, effects: state.effects };
    throw new NotReady(async (signal) => {
      fetched = await show(key, context, signal);
    });
  };
  const fits = ({ size }: Shown, context: Context): boolean =>
    size.width === context.size.width && size.height === context.size.height;
  const screen: Screen<Shown> = {
    view: (shown, context) => (fits(shown, context) ? shown.frame : { ...shown.frame, panes: [] }),
    keys: ({ bindings }, context) => bindings.map((binding) => ({ ...binding, run: (key) => after(key, context) })),
    help: ({ help }) => help,
    tickMs: (shown, context) => (fits(shown, context) ? undefined : 1),
    update: (state, _, context) => (fits(state, context) ? { state } : after(undefined, context)),
  };
  return (context) => scene(screen, after(undefined, context).state);
}

export function guestScores(workers: WorkerPool, savesFolder: string): Pick<Edges, 'pages' | 'rewards'> {
  const ask = (question: Question, { library: _, ...context }: Context, signal: AbortSignal) =>
    workers.run(SCORES_JOB, { ...question, savesFolder, context }, { owner: signal, signal });
  const load: PageLoader = async () => {
    const id = uniqueId();
    let open: ((context: Context) => Scene) | undefined;
    return ({ request: opening, context }) => {
      open ??= standIn(async (key, now, signal) => replyOf(await ask({ id, opening, key }, now, signal)) as Shown);
      return open(context);
    };
  };
  return {
    pages: Object.fromEntries(Object.keys(PAGES).map((name) => [name, load])),
    async rewards(game, id, context, signal) {
      const reply = await ask({ game, id }, context, signal);
      return reply && 'lines' in reply ? reply : { lines: [], notice: '' };
    },
  };
}

/** The worker's side. It only reads the saves: mending them is left to the server, which can tell their owner. */
export function scoresWorker(
  games: readonly GameEntry[],
  library: Library,
): (request: ScoresRequest) => Promise<Shown | Rewards> {
  /** The one that was used last comes last. */
  const pages = new Map<string, Scene>();
  let folder: FolderStore | undefined;
  const storeFor = ({ savesFolder, context }: ScoresRequest): Pick<Store, 'results'> => {
    folder ??= new FolderStore(savesFolder);
    const limit = pLimit(READ_AT_ONCE);
    const read = async (id: string) =>
      folder
        ?.filesOf(id)
        .results.adapter.read()
        .catch(() => null);
    const files = new Map(context.players.map(({ id }) => [id, limit(read, id)]));
    return { results: async (id) => (await files.get(id))?.results ?? [] };
  };
  return async (request) => {
    const { id } = request;
    const context = { ...request.context, library };
    if ('game' in request) {
      const { rewardsFor } = await import('../app/scores/rewards.ts');
      return rewardsFor(games.find((entry) => entry.id === request.game) as GameEntry, id, storeFor(request), context);
    }
    const { opening, key = '' } = request;
    const page = await (PAGES[opening.page] as PageLoader)();
    // Only Help looks at the screen that it was opened from.
    const input = () => ({ request: opening, games, store: storeFor(request), context }) as PageInput;
    const { screen, state: before } = pages.get(id) ?? (await page(input()));
    const pressed = screen.keys(before, context).find(({ keys }) => keys.includes(key));
    const { state, effects = [] } = pressed?.run(key) ?? { state: before };
    pages.delete(id);
    pages.set(id, { screen, state });
    for (const old of [...pages.keys()].slice(0, -PAGES_KEPT)) pages.delete(old);
    return {
      size: context.size,
      frame: screen.view(state, context),
      bindings: screen.keys(state, context).map(({ run: _, ...binding }) => binding),
      help: screen.help(state, context),
      effects,
    };
  };
}
