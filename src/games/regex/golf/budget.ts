/** A step is about one turn of an inner loop, so the same steps give the same answer everywhere. */
export type Budget = { steps: number } | { shouldStop: () => boolean };

const STEPS_BETWEEN_ASKING = 20_000;

/** Counts work against a budget. */
export class WorkCounter {
  spent = 0;
  stopped = false;
  private nextAsking = 0;
  private readonly budget: Budget;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Records work, and says whether more may be done. */
  spend(steps: number): boolean {
    this.spent += steps;
    if (this.spent >= this.nextAsking && !this.stopped) {
      this.nextAsking = this.spent + STEPS_BETWEEN_ASKING;
      this.ask();
    }
    return !this.stopped;
  }

  /** A counter for a side search, which has `most` steps of its own, and no more than this has in all. */
  aside(most: number): WorkCounter {
    const limit = 'steps' in this.budget ? Math.min(most, this.budget.steps) : most;
    const side: WorkCounter = new WorkCounter({ shouldStop: () => side.spent >= limit || this.ask() });
    return side;
  }

  private ask(): boolean {
    this.stopped ||= 'steps' in this.budget ? this.spent >= this.budget.steps : this.budget.shouldStop();
    return this.stopped;
  }
}
