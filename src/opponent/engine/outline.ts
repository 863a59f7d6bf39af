import { MAX_SIZE } from '../../rules/board.js';
import type { Position } from './position.js';
import type { Side } from './side.js';

/** Stands for the third cell of a link that has only two. It lies beyond the largest board. */
export const NO_CELL = MAX_SIZE ** 2;
/** The lines through a cell: four directions for the side to move, then four for the other. */
export const LINES = 8;
/** A line's shape tells how many marks its best spans lack, 5 to 2, and if they are 1, 2, 3 or more. */
export const SHAPES = 16;
/** A link is ours or theirs, and lacks two marks or three. */
export const LINK_KINDS = 4;

/** A position as the network reads it. It is the same for any turn or mirror of the board. */
export class Outline {
  /** The free cells that lie on an open span with a mark. */
  readonly cells: number[] = [];
  /** By cell and line: its shape, counted from 1, or 0 for none. */
  readonly shapes = new Uint8Array(NO_CELL * LINES);
  /** Each span that lacks two or three marks, as four numbers: its kind and its free cells. */
  readonly links: number[] = [];
  /** The cells that some link names. */
  readonly linked: number[] = [];
  readonly #isListed = new Uint8Array(NO_CELL);
  readonly #isLinked = new Uint8Array(NO_CELL);

  read(position: Position): void {
    this.cells.length = this.links.length = this.linked.length = 0;
    this.shapes.fill(0);
    this.#isListed.fill(0);
    this.#isLinked.fill(0);
    this.#readSide(position, position.us, 0);
    this.#readSide(position, position.them, 1);
  }

  #readSide({ spans, taken }: Position, { lacks }: Side, side: number): void {
    const { winLength, cells, directions } = spans;
    const { shapes, links } = this;
    const isListed = this.#isListed;
    for (let span = 0; span < lacks.length; span++) {
      const lack = lacks[span];
      if (lack === winLength || !lack || lack > 5) continue;
      const line = side * 4 + directions[span];
      const least = (5 - lack) * 4;
      if (lack <= 3) links.push(side * 2 + lack - 2);
      for (let at = span * winLength; at < (span + 1) * winLength; at++) {
        const cell = cells[at];
        if (taken[cell]) continue;
        if (!isListed[cell]++) this.cells.push(cell);
        const shape = shapes[cell * LINES + line];
        if (shape < least + 4) shapes[cell * LINES + line] = Math.max(shape, least) + 1;
        if (lack > 3) continue;
        links.push(cell);
        if (!this.#isLinked[cell]++) this.linked.push(cell);
      }
      if (lack === 2) links.push(NO_CELL);
    }
  }
}
