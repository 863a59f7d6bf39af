// A puzzle's solution: lines of coordinates from its position, parted by `|`.
import { legalMoves } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { writeCell } from './coordinates.js';
import { playLine, writeRecord } from './record.js';

/** The solution in its plainest form, such as `h8 i9|g7`. Throws `invalid-record`. */
export const readSolution = (text: string, start: Game): string =>
  text
    .split('|')
    .map((line) => writeRecord(playLine(start, line)))
    .filter(Boolean)
    .join('|');

/** How each line of a plain solution goes on from this game, if the game has kept to it. */
export function linesFrom(game: Game, solution = ''): string[][] {
  const played = game.moves.map((cell) => writeCell(cell, game.size));
  return solution
    .split('|')
    .map((line) => line.split(' '))
    .filter((line) => line[played.length] && played.every((move, step) => move === line[step]))
    .map((line) => line.slice(played.length));
}

/** The moves that a plain solution gives for the side to move, the first line's first. */
export const solutionMoves = (game: Game, solution?: string): number[] =>
  linesFrom(game, solution).flatMap(([move]) =>
    legalMoves(game).filter((cell) => writeCell(cell, game.size) === move),
  );
