// A plain solver of unbroken runs of fours. It shares no code with the source, on purpose.
import { filledStretches } from './solver.js';

/** Whether the side to move wins by moves that each threaten to complete a line. */
export function winsByFours({ board: start, winLength, turn: attacker }) {
  const board = [...start];
  const defender = attacker === 'X' ? 'O' : 'X';
  const stretches = filledStretches(
    board.map(() => 'X'),
    winLength,
  );
  const tried = new Set();

  /** The free cells of the stretches that `mark` would fill with that many more moves. */
  function gaps(mark, moves) {
    const isShort = (cells) =>
      cells.every((cell) => (board[cell] ?? mark) === mark) &&
      cells.filter((cell) => !board[cell]).length === moves;
    return [...new Set(stretches.filter(isShort).flat())].filter((cell) => !board[cell]);
  }

  function after(cell, mark, judge) {
    board[cell] = mark;
    const verdict = judge();
    board[cell] = null;
    return verdict;
  }

  function attackWins() {
    if (gaps(attacker, 1).length) return true;
    if (tried.has(`${board}`)) return false;
    tried.add(`${board}`);
    const dangers = gaps(defender, 1);
    return gaps(attacker, 2)
      .filter((cell) => dangers.every((danger) => danger === cell))
      .some((cell) => after(cell, attacker, blockFails));
  }

  const blockFails = () => after(gaps(attacker, 1)[0], defender, attackWins);

  return attackWins();
}
