// A plain judge of 3×3 and other small boards. It shares no code with the source, on purpose.

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];
const stretches = {};

/** Every straight stretch of `length` cells on a board of this size. */
function stretchesOn(size, length) {
  const isInside = (spot) => spot.every((index) => index >= 0 && index < size);
  return [...Array(size * size).keys()].flatMap((cell) => {
    const [y, x] = [Math.floor(cell / size), cell % size];
    return DIRECTIONS.map(([dy, dx]) => Array.from({ length }, (_, n) => [y + dy * n, x + dx * n]))
      .filter((spots) => spots.every(isInside))
      .map((spots) => spots.map(([row, column]) => row * size + column));
  });
}

/** Every stretch of `length` cells that one mark fills, found by looking at them all. */
export function filledStretches(board, length) {
  const size = Math.sqrt(board.length);
  return (stretches[`${size} ${length}`] ??= stretchesOn(size, length)).filter(
    (cells) => board[cells[0]] && cells.every((cell) => board[cell] === board[cells[0]]),
  );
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

export const bestMoves = (board, mark, length = 3) => theBest(solve(board, mark, length));

function theBest(moves) {
  const best = Math.max(...moves.map(merit));
  return moves.filter((move) => merit(move) === best);
}

const THREES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const hasThree = (cells) => THREES.some((line) => [...line].every((cell) => cells.includes(cell)));
const states = new Map();

/** A variant's position: the cells of the side to move and of the other, as digits, oldest first. */
function stateOf(variant, ours, theirs) {
  const key = `${variant} ${ours} ${theirs}`;
  if (!states.has(key)) states.set(key, { variant, ours, theirs, byMovesLeft: [] });
  return states.get(key);
}

function optionsOf(state) {
  const { variant, ours, theirs } = state;
  return (state.options ??= [...'012345678']
    .filter((cell) => !(ours + theirs).includes(cell))
    .map((cell) => {
      const held =
        variant === 'vanishing' ? (ours + cell).slice(-3) : [...ours, cell].sort().join('');
      const ending = hasThree(held) && (variant === 'misere' ? -99 : 99);
      return { cell: Number(cell), ending, next: stateOf(variant, theirs, held) };
    }));
}

/** 100 less the moves to a win, the negative for a loss, or 0. Every move up to the limit is tried. */
function meritOf({ ending, next }, left) {
  if (ending) return ending;
  if (left === 1) return 0;
  next.byMovesLeft[left] ??= Math.max(...optionsOf(next).map((reply) => meritOf(reply, left - 1)));
  return Math.sign(next.byMovesLeft[left]) - next.byMovesLeft[left];
}

/** `{ cell, outcome, plies }` for each legal move of an unfinished 3×3 game, in any variant. */
export function solveGame({ variant, board, turn, moves }) {
  if (variant === 'classic') return solve([...board], turn);
  const left = (variant === 'vanishing' ? 60 : 9) - moves.length;
  const standing = variant === 'vanishing' ? moves.slice(-6) : moves;
  const cellsOf = (isOurs) => standing.filter((cell) => (board[cell] === turn) === isOurs).join('');
  return optionsOf(stateOf(variant, cellsOf(true), cellsOf(false))).map((option) => {
    const { cell } = option;
    const worth = meritOf(option, left);
    if (!worth) return { cell, outcome: 'tie', plies: left };
    return { cell, outcome: worth > 0 ? 'win' : 'loss', plies: 100 - Math.abs(worth) };
  });
}

export const bestCells = (game) => theBest(solveGame(game)).map(({ cell }) => cell);

/** What an exact review says of a move, given the outcome of every move. */
export function verdictOn(cell, moves) {
  const top = Math.max(...moves.map(({ outcome }) => RANK[outcome]));
  const better = moves.filter(({ outcome }) => RANK[outcome] === top).map((move) => move.cell);
  const { outcome } = moves.find((move) => move.cell === cell);
  if (better.includes(cell)) return { verdict: 'good', better: [], outcome };
  return { verdict: outcome === 'loss' ? 'losing' : 'missed-win', better, outcome };
}

/** The free cells where `mark` would complete a line. */
export function winningCells(board, mark, length) {
  const size = Math.sqrt(board.length);
  const runFrom = (y, x, dy, dx) =>
    x + dx >= 0 && x + dx < size && board[(y + dy) * size + x + dx] === mark
      ? 1 + runFrom(y + dy, x + dx, dy, dx)
      : 0;
  const completes = (y, x, dy, dx) => runFrom(y, x, dy, dx) + runFrom(y, x, -dy, -dx) + 1 >= length;
  return [...board.keys()].filter((cell) => {
    const [y, x] = [Math.floor(cell / size), cell % size];
    return (
      !board[cell] &&
      (completes(y, x, 0, 1) ||
        completes(y, x, 1, 0) ||
        completes(y, x, 1, 1) ||
        completes(y, x, 1, -1))
    );
  });
}

/** Whether a move loses to a win at once or a fork, whatever threats its side goes on to make. */
export function losesSoon(board, mark, cell, length) {
  const rival = mark === 'X' ? 'O' : 'X';
  const free = (cells) => [...cells.keys()].filter((other) => !cells[other]);
  if (winningCells(board, mark, length).includes(cell)) return false;
  const next = board.with(cell, mark);
  if (winningCells(next, rival, length).length) return true;
  const threats = winningCells(next, mark, length);
  if (!threats.length) {
    return free(next).some(
      (fork) => winningCells(next.with(fork, rival), rival, length).length > 1,
    );
  }
  const blocked = next.with(threats[0], rival);
  return free(blocked).every((other) => losesSoon(blocked, mark, other, length));
}

const known = new Map();

/** Whether `mark`, to move, wins within that many of its own moves. It tries every move and reply. */
export function winsWithin(moves, board, mark, length) {
  if (winningCells(board, mark, length).length) return moves > 0;
  const key = `${moves} ${board} ${mark} ${length}`;
  if (moves > 1 && !known.has(key)) {
    const wins = (cell) => !board[cell] && moveWins(moves, board, mark, cell, length);
    known.set(key, [...board.keys()].some(wins));
  }
  return known.get(key) ?? false;
}

/** The same, if this is the first of those moves. */
export function moveWins(moves, board, mark, cell, length) {
  if (winningCells(board, mark, length).includes(cell)) return true;
  const rival = mark === 'X' ? 'O' : 'X';
  const next = board.with(cell, mark);
  if (!next.includes(null) || winningCells(next, rival, length).length) return false;
  const fails = (reply) => winsWithin(moves - 1, next.with(reply, rival), mark, length);
  // A block is the likeliest reply to hold, so trying it first saves time.
  const replies = [...winningCells(next, mark, length), ...next.keys()];
  return replies.every((reply) => next[reply] || fails(reply));
}
