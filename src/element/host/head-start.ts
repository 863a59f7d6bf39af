const HEAD_START_MS = 1500;

/**
 * Two windows may show one match, and only one should reply for the computer: the one where the
 * person moved. The other waits a little, and replies only if no move comes, as when that window
 * was closed.
 */
export class HeadStart {
  readonly #onTimeout: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(onTimeout: () => void) {
    this.#onTimeout = onTimeout;
  }

  /** From `give` until `end`. */
  get isGiven(): boolean {
    return this.#timer !== undefined;
  }

  give(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#onTimeout, HEAD_START_MS);
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
