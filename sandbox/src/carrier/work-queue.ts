/** Runs jobs in order, a few at a time, so that a broadcast's callbacks do not flood the portal. */
export class WorkQueue {
  private readonly waiting: (() => Promise<void>)[] = [];
  private readonly onIdle: (() => void)[] = [];
  private running = 0;

  constructor(private readonly concurrency: number) {}

  get length(): number {
    return this.waiting.length + this.running;
  }

  add(job: () => Promise<void>): void {
    this.waiting.push(job);
    setImmediate(() => this.advance());
  }

  idle(): Promise<void> {
    return this.length === 0 ? Promise.resolve() : new Promise((resolve) => this.onIdle.push(resolve));
  }

  /** For a running job that must wait for a person: it counts for nothing until it calls what this returns. */
  stepAside(): () => void {
    this.running--;
    setImmediate(() => this.advance());
    return () => void this.running++;
  }

  /** Drops the jobs that have not started. */
  clear(): void {
    this.waiting.length = 0;
    this.advance();
  }

  private advance(): void {
    if (this.length === 0) for (const resolve of this.onIdle.splice(0)) resolve();
    const job = this.running < this.concurrency ? this.waiting.shift() : undefined;
    if (!job) return;
    this.running++;
    void job().finally(() => {
      this.running--;
      this.advance();
    });
  }
}
