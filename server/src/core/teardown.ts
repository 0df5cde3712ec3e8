/** What has been started, to be stopped in reverse order. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];

  /** Runs a start-up, and stops whatever it had started if it fails. */
  static async guard<Result>(start: (teardown: Teardown) => Promise<Result>): Promise<Result> {
    const teardown = new Teardown();
    try {
      return await start(teardown);
    } catch (error) {
      await teardown.run();
      throw error;
    }
  }

  add(step: () => unknown): void {
    this.steps.push(step);
  }

  async run(): Promise<void> {
    for (const step of this.steps.splice(0).reverse()) await step();
  }
}
