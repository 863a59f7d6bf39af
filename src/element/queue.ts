/** Runs tasks in order and never nested, even when one of them adds more. */
export class Queue {
  readonly #waiting: (() => unknown)[] = [];
  #isRunning = false;

  add(task: () => unknown): void {
    this.#waiting.push(task);
  }

  runAll(): void {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      for (let task; (task = this.#waiting.shift());) task();
    } finally {
      this.#isRunning = false;
    }
  }
}
