import type { AnyActorRef } from 'xstate';

/**
 * Keeps a page's code out of the middle of the actor's step. The order is always: the step, then
 * the calls that the actor's watchers made during it, then the DOM events.
 */
export class Scheduler {
  /** An event sent now would wait in the actor's mailbox, and its snapshot would not show it. */
  isStepping = false;
  readonly #calls = new Queue();
  readonly #events = new Queue();
  readonly #flush: () => void;

  /** @param flush Runs in a microtask after anything is queued, and must make a `call`. */
  constructor(flush: () => void) {
    this.#flush = flush;
  }

  /** A step begins when the actor gets an event, and is over when it reports its snapshot. */
  watch(actor: AnyActorRef): void {
    actor.system.inspect(({ type, actorRef }) => {
      if (actorRef === actor) this.isStepping = type !== '@xstate.snapshot';
    });
  }

  /** Makes the call now. In mid-step it is queued instead, and has no answer. */
  call<Answer>(act: () => Answer): Answer | undefined {
    if (this.isStepping) {
      this.#calls.add(act);
      queueMicrotask(this.#flush);
      return undefined;
    }
    this.#calls.runAll();
    try {
      return act();
    } finally {
      this.#calls.runAll();
      this.#events.runAll();
    }
  }

  /** Fires when the current `call` ends. The computer's move has none, so it waits for a microtask. */
  fireLater(fire: () => unknown): void {
    this.#events.add(fire);
    queueMicrotask(this.#flush);
  }
}

/** Runs tasks in order and never nested, even when one of them adds more. */
class Queue {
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
