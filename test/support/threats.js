// A plain judge of runs of threats. It shares no code with the source, on purpose.
// In five in a row, a four threatens to win and an open three threatens to fork.
import { filledStretches } from './solver.js';

/** Judges positions that follow from this game, for an attack by `attacker`. */
export function threatJudge({ board: start, winLength }, attacker) {
  const board = [...start];
  const defender = attacker === 'X' ? 'O' : 'X';
  const stretches = filledStretches(
    board.map(() => 'X'),
    winLength,
  );
  const known = new Map();
  const through = board.map((_, cell) =>
    [...stretches.keys()].filter((n) => stretches[n].includes(cell)),
  );
  const counts = { X: stretches.map(() => 0), O: stretches.map(() => 0) };

  function count(cell, mark, change) {
    for (const n of through[cell]) counts[mark][n] += change;
  }
  board.forEach((mark, cell) => mark && count(cell, mark, 1));

  /** The free cells of each stretch that `mark` would fill with that many more moves. */
  function gaps(mark, moves) {
    const [own, other] = mark === 'X' ? [counts.X, counts.O] : [counts.O, counts.X];
    const found = [];
    for (let n = 0; n < own.length; n++) {
      if (own[n] === winLength - moves && !other[n])
        found.push(stretches[n].filter((cell) => !board[cell]));
    }
    return found;
  }
  const cellsOf = (...lists) => [...new Set([].concat(...[].concat(...lists)))];
  const wins = (mark) => cellsOf(gaps(mark, 1));

  function canFork(mark) {
    const pairs = gaps(mark, 2);
    return cellsOf(pairs).some((cell) => cellsOf(pairs.filter((p) => p.includes(cell))).length > 2);
  }

  /** Where the attacker may make a four, or an open three, which takes two stretches. */
  function threats() {
    const cells = [].concat(...gaps(attacker, 3));
    return cellsOf(gaps(attacker, 2), [cells.filter((cell, n) => cells.indexOf(cell) < n)]);
  }

  function after(cell, mark, judge) {
    board[cell] = mark;
    count(cell, mark, 1);
    const verdict = judge();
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
    const key = `${depth} ${board}`;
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
