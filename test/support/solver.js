// A plain judge of 3×3 and other small boards. It shares no code with the source, on purpose.

/** Every stretch of `length` cells that one mark fills, found the slow way. */
export function filledStretches(board, length) {
  const size = Math.sqrt(board.length);
  const at = (y, x) => (y >= 0 && y < size && x >= 0 && x < size ? board[y * size + x] : null);
  const found = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      for (const [dy, dx] of [
        [0, 1],
        [1, 0],
        [1, 1],
        [1, -1],
      ]) {
        const spots = Array.from({ length }, (_, n) => [y + dy * n, x + dx * n]);
        if (at(y, x) && spots.every((spot) => at(...spot) === at(y, x))) {
          found.push(spots.map(([row, column]) => row * size + column));
        }
      }
    }
  }
  return found;
}

const RANK = { win: 1, tie: 0, loss: -1 };
const OPPOSITE = { win: 'loss', tie: 'tie', loss: 'win' };
const merit = ({ outcome, plies }) => RANK[outcome] * (100 - plies);
const solved = new Map();

/** `{ cell, outcome, plies }` for each free cell. */
export function solve(board, mark, length = 3) {
  const key = `${board} ${mark} ${length}`;
  if (!solved.has(key)) {
    const moves = board.flatMap((held, cell) => {
      if (held) return [];
      const next = board.with(cell, mark);
      if (filledStretches(next, length).length) return { cell, outcome: 'win', plies: 1 };
      if (!next.includes(null)) return { cell, outcome: 'tie', plies: 1 };
      const [reply] = bestMoves(next, mark === 'X' ? 'O' : 'X', length);
      return { cell, outcome: OPPOSITE[reply.outcome], plies: reply.plies + 1 };
    });
    solved.set(key, moves);
  }
  return solved.get(key);
}

export function bestMoves(board, mark, length = 3) {
  const moves = solve(board, mark, length);
  const best = Math.max(...moves.map(merit));
  return moves.filter((move) => merit(move) === best);
}
