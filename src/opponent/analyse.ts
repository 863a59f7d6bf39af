import { fail } from '../rules/errors.js';
import { readGame, legalMoves, maxMoves, play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { rulesOf } from '../rules/variants.js';
import { Endgame, freeCellsAtEnd } from './engine/endgame.js';
import { Position } from './engine/position.js';
import { canAnalyse, EXACT_LIMIT } from './exact-limit.js';
import { runAtOnce } from './slices.js';
import type { Work } from './slices.js';
import { scoreAfter, WON } from './solver.js';

export interface MoveAnalysis {
  cell: number;
  /** For the side to move. */
  outcome: 'win' | 'tie' | 'loss';
  /** Moves until the end, this one included, when the winner hurries and the loser delays. */
  plies: number;
}

/** The exact outcome of every move. A finished game has none. */
export function analyse(game: Game): MoveAnalysis[] {
  game = readGame(game);
  if (!canAnalyse(game)) {
    const free = legalMoves(game).length;
    fail('too-many-cells', `analyse takes ${EXACT_LIMIT} free cells at most, not ${free}.`);
  }
  return game.turn ? runAtOnce(analysisOf(game)) : [];
}

/** The work behind `analyse`, for an unfinished game. */
export function* analysisOf(game: Game): Work<MoveAnalysis[]> {
  const movesLeft = maxMoves(game) - game.moves.length;
  const endgame = game.variant === 'classic' && new Endgame(new Position(game));
  const analysis: MoveAnalysis[] = [];
  for (const cell of legalMoves(game)) {
    const score = endgame
      ? yield* endgame.scoreMove(cell)
      : -(yield* scoreAfter(rulesOf(game.variant), [...game.moves, cell]));
    const plies = endgame ? movesLeft - freeCellsAtEnd(score) : WON - Math.abs(score) + 1;
    // A forced result counts only if it fits in the moves that are left.
    analysis.push(
      score && plies <= movesLeft
        ? { cell, outcome: score > 0 ? 'win' : 'loss', plies }
        : { cell, outcome: 'tie', plies: movesLeft },
    );
  }
  return analysis;
}

/** The rest of the game, with best play on both sides. */
export function* bestLine(start: Game): Work<number[]> {
  const line: number[] = [];
  for (let game = start; game.turn; game = play(game, line.at(-1)!)) {
    line.push(bestFirst(yield* analysisOf(game))[0].cell);
  }
  return line;
}

/** Wins, the quickest first, then ties, then losses, the slowest first. */
export const bestFirst = (analysis: MoveAnalysis[]): MoveAnalysis[] =>
  analysis.sort((first, second) => merit(second) - merit(first));

const merit = ({ outcome, plies }: MoveAnalysis): number =>
  ({ win: 1, tie: 0, loss: -1 })[outcome] / plies;
