import { freeCells } from '../rules/board.js';
import { fail } from '../rules/errors.js';
import type { Game } from '../rules/game.js';
import { Position } from './engine/position.js';
import { EXACT_LIMIT, freeCellsAtEnd, Search } from './engine/search.js';
import { runAtOnce } from './slices.js';

export interface MoveAnalysis {
  cell: number;
  /** For the side to move. */
  outcome: 'win' | 'tie' | 'loss';
  /** Moves until the end, this one included, when the winner hurries and the loser delays. */
  plies: number;
}

/** The exact outcome of every move. A finished game has none. */
export function analyse(game: Game): MoveAnalysis[] {
  if (!game.turn) return [];
  const cells = freeCells(game.board);
  if (cells.length > EXACT_LIMIT) {
    fail('too-many-cells', `analyse takes ${EXACT_LIMIT} free cells at most, not ${cells.length}.`);
  }
  const search = new Search(new Position(game));
  return cells.map((cell) => {
    const score = runAtOnce(search.solve(cell));
    if (!score) return { cell, outcome: 'tie', plies: cells.length };
    const outcome = score > 0 ? 'win' : 'loss';
    return { cell, outcome, plies: cells.length - freeCellsAtEnd(score) };
  });
}
