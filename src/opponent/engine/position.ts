import { range } from '../../rules/board.js';
import { sideToMove } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import { DIRECTIONS, step } from '../../rules/lines.js';
import { seededRandom } from '../random.js';
import { BLOCKED, Side } from './side.js';

/** How much more building counts than blocking, when moves are put in order. */
const ATTACK = 1.5;
/** How much more a cell counts for the side that moves next. */
const TEMPO = 1.8;

const isFirst = (cell: number, index: number, cells: number[]): boolean =>
  cells.indexOf(cell) === index;

/**
 * A game that the search can change in place and change back. It sees the board as spans: every
 * stretch of `winLength` cells in a row, where a line could come to stand.
 */
export class Position {
  /** The side to move. */
  us: Side;
  them: Side;
  /** How many cells are free. */
  free: number;
  /** Identifies the board, however it was reached. */
  hash = 0;
  readonly taken: Uint8Array;
  readonly #spans: number[][] = [];
  readonly #spansThrough: number[][];

  constructor(game: Game) {
    const { board, size, winLength } = game;
    const offsets = range(0, winLength - 1);
    this.#spansThrough = board.map(() => []);
    for (const first of board.keys()) {
      for (const direction of DIRECTIONS) {
        const span = offsets.map((offset) => step(first, direction, offset, size));
        if (span.includes(-1)) continue;
        for (const cell of span) this.#spansThrough[cell].push(this.#spans.length);
        this.#spans.push(span);
      }
    }
    const random = seededRandom('hash keys');
    // 44 bits each, so that the keys of a full board still add up exactly.
    const keys = (): number[] =>
      board.map(() => random() * 2 ** 32 + Math.floor(random() * 2 ** 12) * 2 ** 32);
    this.us = new Side(this.#spans, winLength, keys());
    this.them = new Side(this.#spans, winLength, keys());
    this.free = board.length;
    this.taken = new Uint8Array(board.length);
    const turn = sideToMove(game);
    board.forEach((mark, cell) => {
      if (mark === turn) this.#change(cell, this.us, this.them, 1);
      else if (mark) this.#change(cell, this.them, this.us, 1);
    });
  }

  play(cell: number): void {
    this.#change(cell, this.us, this.them, 1);
    this.#passTurn();
  }

  takeBack(cell: number): void {
    this.#passTurn();
    this.#change(cell, this.us, this.them, -1);
  }

  /** How much a cell matters: what it builds for us, and what it takes from them. */
  urgency(cell: number): number {
    return this.us.worth[cell] * ATTACK + this.them.worth[cell];
  }

  /** How good the position looks for us. Squaring favours cells where several lines cross. */
  estimate(): number {
    let score = 0;
    for (let cell = 0; cell < this.taken.length; cell++) {
      if (!this.taken[cell]) score += TEMPO * this.us.worth[cell] ** 2 - this.them.worth[cell] ** 2;
    }
    return Math.round(score);
  }

  /** The free cells where `side` would complete a line. */
  wins(side: Side): number[] {
    return this.#gaps(side, 1).filter(isFirst);
  }

  /** Our wins, or else the blocks of theirs. */
  forcedMoves(): number[] {
    return this.wins(this.us.spansLacking[1] ? this.us : this.them);
  }

  /** The free cells, worth at least this much, where we would threaten to win. */
  threats(leastWorth: number): number[] {
    return this.#gaps(this.us, 2).filter(
      (cell, index, cells) => this.us.worth[cell] >= leastWorth && isFirst(cell, index, cells),
    );
  }

  /** If they are about to fork, the only moves that can save us: spoil it, or threaten first. */
  answersToFork(leastWorth: number): number[] | undefined {
    const fork = this.findFork(this.them);
    if (fork === undefined) return undefined;
    const spoilers = [fork, ...this.winsAfter(this.them, fork)];
    spoilers.sort((first, second) => this.urgency(second) - this.urgency(first));
    return [...new Set([...spoilers, ...this.threats(leastWorth)])];
  }

  /** Up to `count` free cells, the most urgent first. */
  mostUrgent(count: number): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.taken.length; cell++) {
      if (this.taken[cell]) continue;
      // An insertion sort that drops the rest: sorting every cell would take most of the search's time.
      const urgency = this.urgency(cell);
      let place = cells.length;
      for (; place > 0 && this.urgency(cells[place - 1]) < urgency; place--) {
        if (place < count) cells[place] = cells[place - 1];
      }
      if (place < count) cells[place] = cell;
    }
    return cells;
  }

  /** Where `side` would threaten to win, after playing `cell`. Two or more make a fork. */
  winsAfter(side: Side, cell: number): number[] {
    const wins: number[] = [];
    for (const span of this.#spansThrough[cell]) {
      if (side.lacks[span] !== 2) continue;
      const free = this.#spans[span].filter((other) => !this.taken[other] && other !== cell);
      if (free.length && !wins.includes(free[0])) wins.push(free[0]);
    }
    return wins;
  }

  /** A cell where `side` would make two threats at once. */
  findFork(side: Side): number | undefined {
    if (side.spansLacking[2] < 2) return undefined;
    return this.#gaps(side, 2).find(
      (cell, index, cells) => !isFirst(cell, index, cells) && this.winsAfter(side, cell).length > 1,
    );
  }

  /** The free cells of each span where `side` lacks this many marks. Spans may share a cell. */
  #gaps(side: Side, lack: number): number[] {
    const cells: number[] = [];
    for (let span = -1, left = side.spansLacking[lack]; left > 0; left--) {
      span = side.lacks.indexOf(lack, span + 1);
      for (const cell of this.#spans[span]) if (!this.taken[cell]) cells.push(cell);
    }
    return cells;
  }

  #passTurn(): void {
    const { us } = this;
    this.us = this.them;
    this.them = us;
  }

  #change(cell: number, owner: Side, rival: Side, marks: 1 | -1): void {
    this.taken[cell] += marks;
    this.free -= marks;
    this.hash += marks * owner.hashKeys[cell];
    for (const span of this.#spansThrough[cell]) {
      owner.addToLack(span, -marks);
      rival.addToLack(span, marks * BLOCKED);
    }
  }
}
