import { freeCells, otherMark } from '../rules/board.js';
import type { Board, Mark } from '../rules/board.js';
import { placeMark } from '../rules/game.js';
import { findLines } from '../rules/lines.js';
import type { VariantRules } from '../rules/variants.js';
import type { Work } from './slices.js';

/** The score of a game that is won. Each move until then takes one off; a loss is the negative. */
export const WON = 1000;

const NODES_PER_YIELD = 32;

/** Where each cell goes when the board is turned or mirrored. */
const SYMMETRIES = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8],
  [2, 5, 8, 1, 4, 7, 0, 3, 6],
  [8, 7, 6, 5, 4, 3, 2, 1, 0],
  [6, 3, 0, 7, 4, 1, 8, 5, 2],
  [2, 1, 0, 5, 4, 3, 8, 7, 6],
  [8, 5, 2, 7, 4, 1, 6, 3, 0],
  [6, 7, 8, 3, 4, 5, 0, 1, 2],
  [0, 3, 6, 1, 4, 7, 2, 5, 8],
];

/** By position key: the score for the side to move, if there were no limit on moves. 0 is a tie. */
type Scores = Map<number, number>;

interface Node {
  board: Board;
  moves: readonly number[];
  next: Node[];
  score: number;
}

const solutions = new Map<VariantRules, { scores: Scores; work: Work<void> }>();

/** The score after these moves. A variant is solved once, by work that all callers share. */
export function* scoreAfter(rules: VariantRules, moves: readonly number[]): Work<number> {
  if (!solutions.has(rules)) {
    const scores: Scores = new Map();
    solutions.set(rules, { scores, work: solve(rules, scores) });
  }
  const { scores, work } = solutions.get(rules)!;
  while (!work.next().done) yield;
  return scores.get(keyOf(rules, moves))!;
}

/** Rotations and mirror images share a key, which leaves an eighth of the work. */
function keyOf(rules: VariantRules, moves: readonly number[]): number {
  let key = Infinity;
  for (const image of SYMMETRIES) {
    key = Math.min(key, rules.positionKey(moves.map((cell) => image[cell])));
  }
  return key;
}

/** Play may go in circles, so scores spread backwards from the ends until none changes. */
function* solve(rules: VariantRules, scores: Scores): Work<void> {
  const nodes = yield* explore(rules);
  const undecided = [...nodes.values()].filter(({ next }) => next.length).reverse();
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const node of undecided) {
      let best = -WON;
      for (const { score } of node.next) best = Math.max(best, Math.sign(score) - score);
      hasChanged ||= best !== node.score;
      node.score = best;
    }
    yield;
  }
  for (const [key, { score }] of nodes) scores.set(key, score);
}

/** Every position that play can reach, each linked to those that follow it. */
function* explore(rules: VariantRules): Work<Map<number, Node>> {
  const start: Node = { board: Array(9).fill(null), moves: [], next: [], score: 0 };
  const nodes = new Map([[keyOf(rules, []), start]]);
  let visited = 0;
  // A map's iterator also reaches the entries that are added on the way.
  for (const node of nodes.values()) {
    if (++visited % NODES_PER_YIELD === 0) yield;
    if (node.score) continue;
    const mark: Mark = node.moves.length % 2 ? 'O' : 'X';
    node.next = freeCells(node.board).map((cell) => {
      const moves = [...node.moves, cell];
      const key = keyOf(rules, moves);
      if (!nodes.has(key)) {
        const board = placeMark(node.board, cell, mark, rules.fading(node.moves));
        const winner = findLines(board, 3).length && rules.winner(mark);
        const score = !winner ? 0 : winner === otherMark(mark) ? WON : -WON;
        nodes.set(key, { board, moves, next: [], score });
      }
      return nodes.get(key)!;
    });
  }
  return nodes;
}
