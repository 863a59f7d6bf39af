/** A long computation that yields wherever it may be interrupted. */
export type Work<Answer> = Generator<void, Answer, void>;

/** Less than a frame, yet enough for a 3×3 move, which then never waits for a task. */
const SLICE_MS = 10;

export function runAtOnce<Answer>(work: Work<Answer>): Answer {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs the work in short tasks, so that the page can paint and take input in between. */
export async function runInSlices<Answer>(
  work: Work<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() >= sliceEnd) {
      await nextTask();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}

// Not a timer: browsers hold nested ones back for 4 ms, and a page's tests may have faked them.
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    // jsdom has no `MessageChannel`.
    if (!globalThis.MessageChannel) return setTimeout(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
