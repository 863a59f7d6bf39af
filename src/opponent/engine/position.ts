import { range } from '../../rules/board.js';
import { sideToMove } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import { DIRECTIONS, step } from '../../rules/lines.js';
import { seededRandom } from '../random.js';
import type { Work } from '../slices.js';
import { Side } from './side.js';
import type { Spans } from './side.js';

const NODES_PER_YIELD = 64;
/** How much blocking counts beside building, when moves are put in order. */
const DEFENCE = 0.75;

/** By board size and win length. Finding them takes longer than most searches do. */
const knownSpans: Record<string, Spans> = {};

function findSpans({ board, size, winLength }: Game): Spans {
  const offsets = range(0, winLength - 1);
  const spans: number[][] = [];
  const directions: number[] = [];
  const through = board.map((): number[] => []);
  for (const first of board.keys()) {
    for (const direction of DIRECTIONS) {
      const span = offsets.map((offset) => step(first, direction, offset, size));
      if (span.includes(-1)) continue;
      for (const cell of span) through[cell].push(spans.length);
      spans.push(span);
      directions.push(DIRECTIONS.indexOf(direction));
    }
  }
  return { winLength, cells: Uint8Array.from(spans.flat()), directions, through };
}

/** A game that a search can change in place and change back. */
export class Position {
  /** The side to move. */
  us: Side;
  them: Side;
  /** Identifies the board, in whatever order the moves were tried. */
  hash = 0;
  /** How many moves have been tried, taken back or not. */
  nodes = 0;
  readonly spans: Spans;
  /** By cell: 1 if it holds a mark. */
  readonly taken: Uint8Array;
  /** The taken cells, the latest last. */
  readonly #marks: number[] = [];
  /** By cell: what a move there adds to the hash for one side, and takes away for the other. */
  readonly #keys: number[];

  constructor(game: Game) {
    const { board } = game;
    const spans = (knownSpans[`${game.size} ${game.winLength}`] ??= findSpans(game));
    const random = seededRandom('hash keys');
    // 44 bits each, so that the keys of a full board still add up exactly.
    this.#keys = board.map(() => random() * 2 ** 32 + Math.floor(random() * 2 ** 12) * 2 ** 32);
    this.taken = new Uint8Array(board.length);
    this.spans = spans;
    this.us = new Side(spans);
    this.them = new Side(spans);
    const turn = sideToMove(game);
    board.forEach((mark, cell) => mark && this.#mark(cell, mark === turn));
  }

  /** How many cells are free. */
  get free(): number {
    return this.#keys.length - this.#marks.length;
  }

  /** A search checks this after each move that it tries. */
  get isTimeToYield(): boolean {
    return this.nodes % NODES_PER_YIELD === 0;
  }

  play(cell: number): void {
    const { us, them } = this;
    this.us = them.copy();
    this.them = us.copy();
    this.hash += this.#key(cell);
    this.nodes++;
    this.#mark(cell, false);
  }

  takeBack(): void {
    const { us, them } = this;
    const cell = this.#marks.pop()!;
    this.us = them.before!;
    this.them = us.before!;
    this.hash -= this.#key(cell);
    this.taken[cell] = 0;
  }

  /** Runs a search of this position. Once it has tried `budget` moves, it is dropped unanswered. */
  *within<Answer>(budget: number, search: Work<Answer>): Work<Answer | undefined> {
    const { free, nodes } = this;
    for (; this.nodes - nodes < budget; yield) {
      const step = search.next();
      if (step.done) return step.value;
    }
    while (this.free < free) this.takeBack();
    return undefined;
  }

  /** If it needs no search: in how many moves we win (above 0) or lose (below), or 0 for a tie. */
  obviousEnd(): number | undefined {
    const { us, them } = this;
    if (us.wins.length) return 1;
    if (them.wins.length > 1) return -2;
    if (!them.wins.length && us.findFork() !== undefined) return 3;
    // Any win that is left takes three moves or more.
    return this.free < 3 ? 0 : undefined;
  }

  /** Our wins, or else the blocks of theirs. */
  forcedMoves(): readonly number[] {
    return this.us.wins.length ? this.us.wins : this.them.wins;
  }

  /** If they threaten to win or to fork, every move that could save us. */
  answers(): readonly number[] | undefined {
    const { them } = this;
    if (them.wins.length) return them.wins;
    const fork = them.findFork();
    if (fork === undefined) return undefined;
    const spoilers = them.winsAfter(fork);
    spoilers.push(fork);
    spoilers.sort((first, second) => this.urgency(second) - this.urgency(first));
    // A threat of our own must be met before they fork, so it may save us too.
    return this.threats(spoilers);
  }

  /** Adds to `cells` those where we would threaten to win. */
  threats(cells: number[] = []): number[] {
    for (const pair of this.us.pairs) {
      for (const cell of pair) if (!cells.includes(cell)) cells.push(cell);
    }
    return cells;
  }

  /** How much a cell matters: what it builds for us, and what it takes from them. */
  urgency(cell: number, defence = DEFENCE): number {
    return this.us.worth[cell] + this.them.worth[cell] * defence;
  }

  /** Up to `count` free cells that are at least this urgent, the most urgent first. */
  mostUrgent(count: number, defence = DEFENCE, least = 0): number[] {
    const cells: number[] = [];
    const taken = this.taken;
    const ours = this.us.worth;
    const theirs = this.them.worth;
    for (let cell = 0; cell < taken.length; cell++) {
      const urgency = ours[cell] + theirs[cell] * defence;
      if (urgency < least || taken[cell]) continue;
      // An insertion sort that drops the rest: sorting every cell would take most of the search's time.
      let place = Math.min(cells.length, count - 1);
      for (; place > 0 && this.urgency(cells[place - 1], defence) < urgency; place--) {
        cells[place] = cells[place - 1];
      }
      cells[place] = cell;
      if (cells.length === count) least = this.urgency(cells[count - 1], defence) + 1;
    }
    return cells;
  }

  #key(cell: number): number {
    return this.free % 2 ? this.#keys[cell] : -this.#keys[cell];
  }

  #mark(cell: number, isOurs: boolean): void {
    this.taken[cell] = 1;
    this.#marks.push(cell);
    this.us.notice(cell, isOurs, this.taken);
    this.them.notice(cell, !isOurs, this.taken);
  }
}
