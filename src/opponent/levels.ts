import { freeCells, rowAndColumn } from '../rules/board.js';
import type { Game } from '../rules/game.js';
import { bestMove } from './engine/best-move.js';
import { Position } from './engine/position.js';
import { pick } from './random.js';
import type { Random } from './random.js';
import type { Work } from './slices.js';

/** Usually sees its own win, sees the other side's only now and then, and plans nothing. */
export function easyMove(game: Game, random: Random): number {
  const position = new Position(game);
  const wins = random() < 0.8 ? position.us.wins : [];
  const blocks = random() < 0.35 ? position.them.wins : [];
  return pick(firstWithCells(wins, blocks, nearTheAction(game)), random);
}

/** Wins and blocks, and otherwise goes by a rough first impression, so it falls for forks. */
export function mediumMove(game: Game, random: Random): number {
  const position = new Position(game);
  const cells = firstWithCells(position.forcedMoves(), nearTheAction(game));
  // Small boards forgive more, so it takes more blur to make them beatable.
  const blur = 6 / game.size;
  const impressions = cells.map((cell) => position.urgency(cell, 2 / 3) * random() ** blur);
  return cells[impressions.indexOf(Math.max(...impressions))];
}

export function* hardMove(game: Game, random: Random): Work<number> {
  const position = new Position(game);
  const forced = position.forcedMoves();
  if (forced.length) return pick(forced, random);
  // On a wide, empty board no search could tell the central cells apart.
  if (game.size > 7 && !game.board.some(Boolean)) return pick(nearTheAction(game), random);
  return (yield* bestMove(position, random)).cell;
}

export const firstWithCells = (...choices: (readonly number[])[]): readonly number[] =>
  choices.find((cells) => cells.length)!;

/** The free cells that touch a mark, or the centre of an empty board. Never none. */
function nearTheAction({ board, size }: Game): number[] {
  const marks = [...board.keys()].filter((cell) => board[cell]);
  const centre = (size - 1) / 2;
  const spots = marks.length ? marks.map((cell) => rowAndColumn(cell, size)) : [[centre, centre]];
  return freeCells(board).filter((cell) => {
    const [row, column] = rowAndColumn(cell, size);
    return spots.some(([y, x]) => Math.abs(y - row) <= 1 && Math.abs(x - column) <= 1);
  });
}
