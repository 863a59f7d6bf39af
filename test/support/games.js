import { chooseMove, createGame, play } from '../../src/entries/core.ts';

export const freeCells = ({ board }) => board.flatMap((mark, cell) => (mark ? [] : cell));

/** Tells positions apart. In `vanishing`, the order of the marks matters too. */
export const positionName = ({ variant, board, moves }) =>
  `${variant === 'vanishing' ? moves.slice(-6) : board}`;

/** Every 3×3 position that play can reach, each by a shortest game. */
export function allPositions(variant) {
  const start = createGame({ variant });
  const seen = new Map([[positionName(start), start]]);
  for (const game of seen.values()) {
    for (const cell of game.turn ? freeCells(game) : []) {
      const next = play(game, cell);
      if (!seen.has(positionName(next))) seen.set(positionName(next), next);
    }
  }
  return [...seen.values()];
}

/** A game that goes on as long as it can, each number choosing among the moves that do not end it. */
export const longGame = (options, picks) =>
  picks.reduce((game, pick) => {
    const nexts = freeCells(game).map((cell) => play(game, cell));
    const going = nexts.filter(({ turn }) => turn);
    return going[pick % going.length] ?? game;
  }, createGame(options));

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
