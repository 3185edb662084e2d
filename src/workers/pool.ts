import type { ServiceHandler } from '../core/screen.ts';
import type { MatchReply, MatchRequest } from '../games/regex/matching.ts';
import { JobQueue } from './job-queue.ts';
import { newMatchRunner } from './runner.ts';

/** A few processes that run the patterns of all a server's guests. One guest's patterns occupy at most one. */
export class MatchPool {
  private readonly queue = new JobQueue(newMatchRunner);

  /** The match service of one guest. */
  newService(): ServiceHandler<MatchRequest, MatchReply> {
    const guest = {};
    return (request, reply) =>
      this.queue.submit(guest, { request, answer: (answer) => answer && reply(answer as MatchReply) });
  }

  close(): void {
    this.queue.close();
  }
}
