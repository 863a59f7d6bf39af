// A plain judge of runs of threats. It shares no code with the source, on purpose.
// In five in a row, a four threatens to win and an open three threatens to fork.
import { filledStretches } from './solver.js';

/** A stretch's tally holds both sides' counts, as neither can reach 16. */
const WORTH = { X: 1, O: 16 };

/** Judges positions that follow from this game, for an attack by `attacker`. */
export function threatJudge({ board: start, winLength }, attacker) {
  const board = [...start];
  const defender = attacker === 'X' ? 'O' : 'X';
  const stretches = filledStretches(
    board.map(() => 'X'),
    winLength,
  );
  const known = new Map();
  const through = board.map(() => []);
  stretches.forEach((cells, n) => cells.forEach((cell) => through[cell].push(n)));
  const tallies = new Uint8Array(stretches.length);
  const played = [];

  function count(cell, mark, change) {
    for (const n of through[cell]) tallies[n] += change * WORTH[mark];
  }
  board.forEach((mark, cell) => mark && count(cell, mark, 1));

  /** The free cells of each stretch that `mark` would fill with that many more moves. */
  function gaps(mark, moves) {
    const tally = (winLength - moves) * WORTH[mark];
    const found = [];
    for (let n = 0; n < tallies.length; n++) {
      if (tallies[n] === tally) found.push(stretches[n].filter((cell) => !board[cell]));
    }
    return found;
  }
  function cellsOf(...lists) {
    const found = new Set();
    for (const list of lists) for (const cells of list) for (const cell of cells) found.add(cell);
    return [...found];
  }
  const wins = (mark) => cellsOf(gaps(mark, 1));

  /** Whether two pairs of gaps share just one cell, so that a move there threatens both others. */
  function canFork(mark) {
    const pairs = gaps(mark, 2);
    return pairs.some(([a, b]) => pairs.some((other) => other.includes(a) !== other.includes(b)));
  }

  /** Where the attacker may make a four, or an open three, which takes two stretches. */
  function threats() {
    const cells = [].concat(...gaps(attacker, 3));
    return cellsOf(gaps(attacker, 2), [cells.filter((cell, n) => cells.indexOf(cell) < n)]);
  }

  function after(cell, mark, judge) {
    board[cell] = mark;
    count(cell, mark, 1);
    played.push(mark + cell);
    const verdict = judge();
    played.pop();
    count(cell, mark, -1);
    board[cell] = null;
    return verdict;
  }

  /** The attacker is to move. `advise` gives the moves to try; they are checked, not trusted. */
  function attackWins(depth, advise) {
    if (wins(attacker).length) return true;
    const blocks = wins(defender);
    if (blocks.length) return after(blocks[0], attacker, () => defenceFails(depth, advise));
    if (canFork(attacker)) return true;
    if (!depth) return false;
    const key = `${depth} ${played.toSorted()}`;
    if (!known.has(key)) {
      const moves = advise?.(board) ?? threats();
      const works = (cell) => after(cell, attacker, () => defenceFails(depth - 1, advise));
      known.set(key, moves.some(works));
    }
    return known.get(key);
  }

  /** The defender is to move. */
  function defenceFails(depth, advise) {
    if (wins(defender).length) return false;
    let answers = wins(attacker);
    if (!answers.length) {
      if (!canFork(attacker)) return false;
      // Any other move leaves the fork as it is, and threatens nothing.
      answers = cellsOf(gaps(attacker, 2), gaps(defender, 2));
    }
    return answers.every((cell) => after(cell, defender, () => attackWins(depth, advise)));
  }

  return {
    /** Whether the attacker, if it were to move, would reach a fork by at most this many threats. */
    winsWithin: (threats) => attackWins(threats),
    /** Whether the defender's move allows that. */
    losesWithin: (threats, cell) => after(cell, defender, () => attackWins(threats)),
    /** Whether the attacker wins against every defence by the moves that `advise(board)` gives. */
    winsBy: (advise) => attackWins(Infinity, advise),
  };
}
