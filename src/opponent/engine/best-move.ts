import type { Random } from '../random.js';
import type { Work } from '../slices.js';
import type { Position } from './position.js';
import { Prover } from './prover.js';
import { Search } from './search.js';
import { DEFENCES_KEPT, DEFENCES_TRIED, NODE_BUDGET, PROOF_BUDGET, ROOT_WIDTH } from './tuning.js';

export interface Choice {
  readonly cell: number;
  /** Whether the move is proven to win. */
  readonly wins: boolean;
}

/**
 * For a position where neither side can complete a line at once. The search judges the moves, and
 * the prover makes sure that its choice neither passes up a run of threats nor walks into one.
 * `effort` is the share of their budgets that both may spend.
 */
export function* bestMove(position: Position, random: Random, effort = 1): Work<Choice> {
  const nodeBudget = NODE_BUDGET * effort;
  const proofBudget = PROOF_BUDGET * effort;
  const search = new Search(position);
  const rival = new Prover(position);

  function* choose(cells: readonly number[], budget: number): Work<Choice> {
    const wins = yield* position.within(budget, search.deepen(cells, random));
    return { cell: search.bestCell, wins: !!wins };
  }

  /** How many nodes it takes to prove that the move loses. */
  function* toughness(cell: number): Work<number> {
    const { nodes } = position;
    position.play(cell);
    const reply = yield* position.within(proofBudget * 3, rival.findWin());
    position.takeBack();
    return reply === undefined ? Infinity : position.nodes - nodes;
  }

  const candidates = position.answers() ?? position.mostUrgent(DEFENCES_TRIED);
  if (search.isExact) return yield* choose(candidates, Infinity);

  const win = yield* position.within(proofBudget, new Prover(position).findWin());
  // With a win in hand, a short look for a quicker one will do.
  const budget = win === undefined ? nodeBudget : proofBudget;
  const choice = yield* choose(position.answers() ?? candidates.slice(0, ROOT_WIDTH), budget);
  if (choice.wins) return choice;
  if (win !== undefined) return { cell: win, wins: true };

  let most = yield* toughness(choice.cell);
  if (most === Infinity) return choice;
  let toughest = [choice.cell];
  for (const cell of candidates) {
    if (position.nodes > 2 * nodeBudget || (most === Infinity && toughest.length === DEFENCES_KEPT))
      break;
    if (cell === choice.cell) continue;
    const nodes = yield* toughness(cell);
    if (nodes > most) [most, toughest] = [nodes, []];
    if (nodes === most) toughest.push(cell);
  }
  return yield* choose(toughest, proofBudget);
}
