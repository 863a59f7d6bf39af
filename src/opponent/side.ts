/** What a rival's mark adds to a span's lack: more than any line is long. */
export const BLOCKED = 32;

/** The worth of a span, by how many marks it lacks. */
const SPAN_WORTH = [0, 100, 60, 24, 6, 1];

/** One player's prospects: running totals over the spans that the rival has not blocked. */
export class Side {
  /** By span: how many marks are missing for a line. */
  readonly lacks: Int32Array;
  /** By cell: the worth of all spans through it. */
  readonly worth: Int32Array;
  /** By cell: how many spans through it lack one mark, and how many lack two. */
  readonly oneShort: Int32Array;
  readonly twoShort: Int32Array;
  /** How many spans lack one mark. */
  nearlyFull = 0;
  readonly #spans: readonly number[][];

  constructor(
    spans: readonly number[][],
    winLength: number,
    readonly hashKeys: readonly number[],
  ) {
    this.#spans = spans;
    this.lacks = new Int32Array(spans.length).fill(BLOCKED + winLength);
    this.worth = new Int32Array(hashKeys.length);
    this.oneShort = new Int32Array(hashKeys.length);
    this.twoShort = new Int32Array(hashKeys.length);
    spans.forEach((_, span) => this.addToLack(span, -BLOCKED));
  }

  addToLack(span: number, change: number): void {
    const before = this.lacks[span];
    const after = (this.lacks[span] += change);
    if (before >= BLOCKED && after >= BLOCKED) return;
    const cells = this.#spans[span];
    addTo(this.worth, cells, worthOf(after) - worthOf(before));
    if (before > 2 && after > 2) return;
    const oneShort = Number(after === 1) - Number(before === 1);
    this.nearlyFull += oneShort;
    addTo(this.oneShort, cells, oneShort);
    addTo(this.twoShort, cells, Number(after === 2) - Number(before === 2));
  }
}

const worthOf = (lack: number): number =>
  lack >= BLOCKED ? 0 : lack < SPAN_WORTH.length ? SPAN_WORTH[lack] : 1;

function addTo(tally: Int32Array, cells: readonly number[], amount: number): void {
  for (let index = 0; index < cells.length; index++) tally[cells[index]] += amount;
}
