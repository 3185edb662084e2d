import type { Job } from '../../core/ports.ts';
import type { DealReply, DealRequest } from '../../rooms/room/dealing.ts';
import type { WorkerPool } from '../../workers/pool.ts';

export interface Dealer {
  /** Rejects only for a fault of the server's. */
  deal(request: DealRequest): Promise<DealReply>;
}

const DEAL_JOB: Job<DealRequest, DealReply> = {
  name: 'deal',
  limitMs: () => 30_000,
  memoryMb: 2048,
  workers: 2,
  // Starting a worker costs far more than a deal, and a class deals every few seconds.
  idleMs: 60_000,
  isBackground: true,
};

/** A setup longer than this carries a host's own content. */
const LIGHT_SETUP_LENGTH = 2000;

/** All hosts' own content counts as one owner, so that no room on built-in content queues behind it. */
export function workerDealer(workers: WorkerPool): Dealer {
  const [builtIn, hostsOwn] = [{}, {}];
  return {
    async deal(request) {
      const owner = request.setup.length > LIGHT_SETUP_LENGTH ? hostsOwn : builtIn;
      const reply = await workers.run(DEAL_JOB, request, { owner });
      if (!reply) return { reason: 'busy', message: 'The server has closed.' };
      if ('kind' in reply) throw new Error(reply.kind === 'slow' ? 'it took too much time or memory' : reply.reason);
      return reply;
    },
  };
}
