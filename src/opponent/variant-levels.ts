// The levels for any variant but classic. They learn what a move does by trying it.
import { legalMoves, play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { analysisOf } from './analyse.js';
import type { MoveAnalysis } from './analyse.js';
import { firstWithCells } from './levels.js';
import { pick } from './random.js';
import type { Random } from './random.js';
import type { Work } from './slices.js';

export const winningMoves = (game: Game): number[] =>
  legalMoves(game).filter((cell) => play(game, cell).winner === game.turn);

/** The moves that neither lose at once, nor let the other side win at once. */
const safeMoves = (game: Game): number[] =>
  legalMoves(game).filter((cell) => {
    const next = play(game, cell);
    return !next.winner && !winningMoves(next).length;
  });

/** Usually sees its own win, sees a danger only now and then, and plans nothing. */
export function easyMove(game: Game, random: Random): number {
  const wins = random() < 0.8 ? winningMoves(game) : [];
  const safe = random() < 0.35 ? safeMoves(game) : [];
  return pick(firstWithCells(wins, safe, legalMoves(game)), random);
}

/** Always sees both, and plans nothing either. */
export const mediumMove = (game: Game, random: Random): number =>
  pick(firstWithCells(winningMoves(game), safeMoves(game), legalMoves(game)), random);

/** Perfect: the quickest win, or else a tie, or else the slowest loss. */
export function* hardMove(game: Game, random: Random): Work<number> {
  const analysis = yield* analysisOf(game);
  const best = Math.max(...analysis.map(merit));
  const bestMoves = analysis.filter((move) => merit(move) === best);
  return pick(bestMoves, random).cell;
}

const merit = ({ outcome, plies }: MoveAnalysis): number =>
  ({ win: 1, tie: 0, loss: -1 })[outcome] / plies;
