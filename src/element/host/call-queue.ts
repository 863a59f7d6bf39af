import type { AnyActorRef } from 'xstate';

/**
 * A step is the actor handling one event. A page's subscriber runs inside it, and may call
 * `play()`. This class keeps the order safe: first the step, then such calls, then the DOM events.
 */
export class CallQueue {
  /** While this is true, the actor would only queue an event, so a call could not see its result. */
  isStepping = false;
  readonly #calls = new Queue();
  readonly #events = new Queue();
  readonly #flush: () => void;

  /** @param flush Runs in a microtask after anything is queued. It must `call`, to run the queues. */
  constructor(flush: () => void) {
    this.#flush = flush;
  }

  /** A step begins when the actor gets an event, and is over when it reports its snapshot. */
  watch(actor: AnyActorRef): void {
    actor.system.inspect(({ type, actorRef }) => {
      if (actorRef === actor) this.isStepping = type !== '@xstate.snapshot';
    });
  }

  /** Runs `act` and returns its answer. During a step it queues `act`, and returns `undefined`. */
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

  /** Fires at the end of the current `call`. With none, as on the computer's move, in a microtask. */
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
