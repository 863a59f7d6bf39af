import { createGame, play, reviewGame } from '../../src/entries/core.ts';
import { allPositions, freeCells, positionName } from './games.js';
import { solveGame, verdictOn } from './solver.js';

export const withoutLines = (review) =>
  review.map(({ cell, mark, verdict, better, outcome }) => ({
    cell,
    mark,
    verdict,
    better,
    outcome,
  }));

/** Reviews every move of a variant. Gives the first review that differs from the solver's. */
export async function reviewEveryMove(variant) {
  const positions = allPositions(variant).filter((game) => game.turn);
  const untried = new Map(positions.map((game) => [positionName(game), freeCells(game)]));
  const hasUntried = (game) => game.turn && untried.get(positionName(game)).length > 0;
  for (const reached of positions) {
    // Where the rules allow it, the moves that led here are not reviewed again.
    const start = variant === 'classic' ? createGame({ position: [...reached.board] }) : reached;
    while (hasUntried(start)) {
      // Each game goes on through new moves for as long as it can, so that fewer are needed.
      const expected = [];
      let game = start;
      while (hasUntried(game)) {
        const cell = untried.get(positionName(game)).pop();
        expected.push({ cell, mark: game.turn, ...verdictOn(cell, solveGame(game)) });
        game = play(game, cell);
      }
      const review = withoutLines(await reviewGame(game)).slice(start.moves.length);
      if (JSON.stringify(review) !== JSON.stringify(expected)) return { review, expected };
    }
  }
  return { positions: positions.length };
}
