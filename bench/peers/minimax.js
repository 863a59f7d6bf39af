const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function winnerOf(board) {
  for (const [a, b, c] of LINES) {
    if (board[a] && board[a] === board[b] && board[a] === board[c]) return board[a];
  }
  return null;
}

/** The textbook search: every line of play, on one board changed in place. */
export function minimax(board, mark) {
  if (winnerOf(board)) return { score: -1 };
  let best;
  for (let cell = 0; cell < 9; cell++) {
    if (board[cell]) continue;
    board[cell] = mark;
    const score = -minimax(board, mark === 'X' ? 'O' : 'X').score;
    board[cell] = null;
    if (!best || score > best.score) best = { score, cell };
  }
  return best ?? { score: 0 };
}
