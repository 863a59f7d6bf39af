/** What a rival's mark adds to a span's lack: more than any line is long. */
export const BLOCKED = 16;

/** The worth of a span, by how many marks it lacks. Tuned by self-play on 15×15. */
const SPAN_WORTH = [0, 400, 250, 96, 20, ...Array<number>(BLOCKED - 5).fill(1), 0];

/** One player's prospects: running totals over the spans that the rival has not blocked. */
export class Side {
  /** By span: how many marks are missing for a line. */
  readonly lacks: Uint8Array;
  /** By that number: how many such spans there are. */
  readonly spansLacking = new Int32Array(BLOCKED + 1);
  /** By cell: the worth of all spans through it. */
  readonly worth: Int32Array;
  readonly #spans: readonly number[][];

  constructor(
    spans: readonly number[][],
    winLength: number,
    readonly hashKeys: readonly number[],
  ) {
    this.#spans = spans;
    this.lacks = new Uint8Array(spans.length).fill(BLOCKED + winLength);
    this.worth = new Int32Array(hashKeys.length);
    spans.forEach((_, span) => this.addToLack(span, -BLOCKED));
  }

  addToLack(span: number, change: number): void {
    const before = Math.min(this.lacks[span], BLOCKED);
    const after = Math.min((this.lacks[span] += change), BLOCKED);
    if (before === after) return;
    this.spansLacking[before]--;
    this.spansLacking[after]++;
    const gain = SPAN_WORTH[after] - SPAN_WORTH[before];
    const cells = this.#spans[span];
    for (let index = 0; index < cells.length; index++) this.worth[cells[index]] += gain;
  }
}
