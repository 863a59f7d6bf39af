/** What a span is worth, by how many marks it lacks. It puts moves in order, and judges no position. */
const SPAN_WORTH = [0, 400, 250, 96, 20, ...Array<number>(11).fill(1)];

/** Every stretch of `winLength` cells in a row, where a line could come to stand. */
export interface Spans {
  readonly winLength: number;
  /** The cells of the first span, then those of the second, and so on. */
  readonly cells: Uint8Array;
  /** By span: which of the four directions it runs in. */
  readonly directions: readonly number[];
  /** By cell: the spans that it is part of. */
  readonly through: readonly number[][];
}

/** The other cell of the pair, or -1 if `cell` is not in it. */
const partner = (pair: number[], cell: number): number =>
  pair[0] === cell ? pair[1] : pair[1] === cell ? pair[0] : -1;

/** One player's prospects: running totals over the spans that the rival has not blocked. */
export class Side {
  /** By cell: the worth of all spans through it. */
  readonly worth: Int16Array;
  /** The free cells that would complete a line. */
  wins: readonly number[] = [];
  /** The two free cells of each span that lacks two marks. Playing one threatens the other. */
  pairs: readonly number[][] = [];
  /** By span: how many marks are missing for a line, or 0 once it is blocked. */
  readonly lacks: Int16Array;
  /** Holds both `worth` and `lacks`, so that they are copied in one go. */
  readonly #totals: Int16Array;
  readonly #spans: Spans;
  #copy?: Side;

  constructor(
    spans: Spans,
    /** The side that this one is a copy of. */
    readonly before?: Side,
  ) {
    const { winLength, cells, through } = (this.#spans = spans);
    this.#totals = new Int16Array(through.length + cells.length / winLength);
    this.worth = this.#totals.subarray(0, through.length);
    this.lacks = this.#totals.subarray(through.length);
    if (before) return;
    this.lacks.fill(winLength);
    for (const cell of cells) this.worth[cell] += SPAN_WORTH[winLength];
  }

  /** A copy to play on, which is quicker than undoing a move. The next call reuses it. */
  copy(): Side {
    const copy = (this.#copy ??= new Side(this.#spans, this));
    copy.#totals.set(this.#totals);
    copy.wins = this.wins;
    copy.pairs = this.pairs;
    return copy;
  }

  /** Takes in a new mark, its own or the rival's. */
  notice(cell: number, isOwn: boolean, taken: Uint8Array): void {
    if (this.worth[cell] >= SPAN_WORTH[2]) this.#useUp(cell, isOwn);
    const { winLength, cells, through } = this.#spans;
    const { worth, lacks } = this;
    const spans = through[cell];
    // Half of a search's time is spent in these loops, so they call and allocate next to nothing.
    for (let index = 0; index < spans.length; index++) {
      const span = spans[index];
      const lack = lacks[span];
      if (!lack) continue;
      const newLack = (lacks[span] = isOwn ? lack - 1 : 0);
      const gain = SPAN_WORTH[newLack] - SPAN_WORTH[lack];
      const start = span * winLength;
      for (let at = start; at < start + winLength; at++) worth[cells[at]] += gain;
      if (newLack === 2) this.#addPair(start, taken);
    }
  }

  /** What `wins` would be after playing `cell`. Two or more make a fork. */
  winsAfter(cell: number): number[] {
    const wins = this.wins.slice();
    for (const pair of this.pairs) {
      const win = partner(pair, cell);
      if (win >= 0 && !wins.includes(win)) wins.push(win);
    }
    return wins;
  }

  /** A cell that would make two threats at once: the only one that two pairs share. */
  findFork(): number | undefined {
    const { pairs } = this;
    for (let one = 1; one < pairs.length; one++) {
      for (let other = 0; other < one; other++) {
        const sharesFirst = partner(pairs[one], pairs[other][0]) >= 0;
        const sharesSecond = partner(pairs[one], pairs[other][1]) >= 0;
        if (sharesFirst !== sharesSecond) return pairs[other][sharesFirst ? 0 : 1];
      }
    }
    return undefined;
  }

  /** The pairs with this cell become wins, or are blocked. */
  #useUp(cell: number, isOwn: boolean): void {
    this.wins = (isOwn ? this.winsAfter(cell) : this.wins).filter((win) => win !== cell);
    this.pairs = this.pairs.filter((pair) => partner(pair, cell) < 0);
  }

  #addPair(start: number, taken: Uint8Array): void {
    const { cells } = this.#spans;
    const pair: number[] = [];
    for (let at = start; pair.length < 2; at++) if (!taken[cells[at]]) pair.push(cells[at]);
    this.pairs = [...this.pairs, pair];
  }
}
