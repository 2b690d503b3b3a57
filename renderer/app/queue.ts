type Task = () => unknown;

/** Runs tasks strictly one after another, so that each meets the state that the last one left. */
export class Queue {
  private readonly waiting: Task[] = [];
  private running = false;
  /** Where a task goes that the running one asks for: ahead of anything typed later. */
  private insertAt: number | null = null;

  constructor(private readonly onFailure: (error: unknown) => void) {}

  add(task: Task): void {
    this.waiting.splice(this.insertAt === null ? this.waiting.length : this.insertAt++, 0, task);
    if (!this.running) void this.drain();
  }

  private async drain(): Promise<void> {
    this.running = true;
    for (let task = this.waiting.shift(); task; task = this.waiting.shift()) {
      try {
        const outcome = this.start(task);
        if (outcome instanceof Promise) await outcome;
      } catch (error) {
        this.onFailure(error);
      }
    }
    this.running = false;
  }

  private start(task: Task): unknown {
    this.insertAt = 0;
    try {
      return task();
    } finally {
      this.insertAt = null;
    }
  }
}
