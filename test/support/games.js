import { chooseMove, createGame, play } from '../../src/core.ts';

export const freeCells = ({ board }) => board.flatMap((mark, cell) => (mark ? [] : cell));

/** Every 3×3 position that play can reach. */
export function allPositions() {
  const seen = new Map();
  const visit = (game) => {
    if (seen.has(`${game.board}`)) return;
    seen.set(`${game.board}`, game);
    if (game.turn) for (const cell of freeCells(game)) visit(play(game, cell));
  };
  visit(createGame());
  return [...seen.values()];
}

/** Plays a game out between two levels, such as `{ X: 'hard', O: 'easy' }`. */
export async function playOut(levels, seed, options) {
  let game = createGame(options);
  while (game.turn) {
    game = play(game, await chooseMove(game, { difficulty: levels[game.turn], seed }));
  }
  return game;
}

/** The error that an action throws or rejects with. */
export async function errorOf(action) {
  try {
    await action();
  } catch (error) {
    return error;
  }
  throw new Error('Expected an error, but there was none.');
}
