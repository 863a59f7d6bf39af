import type { Work } from '../slices.js';
import { exp } from './exp.js';
import type { Network } from './network.js';
import type { Position } from './position.js';
import { Prover } from './prover.js';

/** How much a move's prior counts beside its value. 2 did as well as 1.1, and 0.7 far worse. */
const CURIOSITY = 1.5;
/** How much worse than its position an untried move is taken to be. */
const DOUBT = 0.25;
/** Flattens the priors, so that unlikely moves get a look. */
const HEAT = 1.3;
/** How many moves a node lists, and how far their appeal may lie below the greatest. */
const BREADTH = { count: 20, reach: 8 };
const ROOT_BREADTH = { count: 40, reach: 12 };
/** The prover looks at a node after this many visits, and again after each fourfold of them. */
const FIRST_PROOF = 4;
/** The prover's budget there, for each visit so far. */
const PROOF_NODES = 12;

export interface Move {
  readonly cell: number;
  /** How likely the network finds it to be the best move. */
  prior: number;
  visits: number;
  to: Node | undefined;
}

export interface Node {
  /** The likeliest first. They are tried in that order. */
  readonly moves: Move[];
  /** What the network thinks of the position: from -1 to 1, for the side to move. */
  readonly glance: number;
  /** The same, with all that has been seen below it. */
  value: number;
  /** Whether the value is final. That is no proof, since only the listed moves were tried. */
  isSettled: boolean;
  visits: number;
  /** After how many visits the prover looks next. */
  nextProof: number;
}

/** Changes how much a move at the root appeals, which is how play is varied. */
export type Whim = (appeal: number) => number;

/** A best-first search: each visit walks down the most promising line, and judges one new position. */
export class Tree {
  readonly root: Node;
  readonly #position: Position;
  readonly #network: Network;
  /** By hash, so that two orders of the same moves share a node. */
  readonly #nodes = new Map<number, Node>();

  /** For a position where neither side can complete a line at once. */
  constructor(position: Position, network: Network, whim?: Whim) {
    this.#position = position;
    this.#network = network;
    this.root = this.#judge(ROOT_BREADTH, whim);
    // A win from the root is the caller's to prove, who needs its move too.
    this.root.nextProof = Infinity;
  }

  /** In a hurry, it stops once the visits that are left could not give another move the most. */
  *grow(visits: number, hurries = false): Work<void> {
    const { root } = this;
    for (let left = visits; left > (hurries ? lead(root) : 0) && !root.isSettled; left--) {
      yield* this.#visit(root);
      yield;
    }
  }

  *#visit(node: Node): Work<void> {
    const position = this.#position;
    if (node.visits >= node.nextProof && (yield* this.#provesWin(node))) return settle(node, 1);
    const move = mostPromising(node);
    // If another order of moves has been there more often, its value is news enough.
    if (!move.to || move.to.visits <= move.visits) {
      position.play(move.cell);
      const isNew = !move.to;
      const next = (move.to ??= this.#nodeHere());
      if (!next.isSettled && !(isNew && next.visits)) yield* this.#visit(next);
      position.takeBack();
    }
    move.visits++;
    node.visits++;
    update(node);
  }

  *#provesWin(node: Node): Work<boolean> {
    const position = this.#position;
    const budget = node.visits * PROOF_NODES;
    const limit = position.nodes + budget;
    const proof = yield* position.within(budget, new Prover(position).findProof(true));
    // A prover that stops short of its budget has run out of threats.
    node.nextProof = position.nodes < limit ? Infinity : node.visits * 4;
    return !!proof;
  }

  #nodeHere(): Node {
    const { hash } = this.#position;
    const node = this.#nodes.get(hash) ?? this.#forced() ?? this.#judge(BREADTH);
    this.#nodes.set(hash, node);
    return node;
  }

  /** An obvious end needs no judging. Nor does a block: unvisited, it passes the visit on. */
  #forced(): Node | undefined {
    const position = this.#position;
    const end = position.obviousEnd();
    if (end !== undefined) return nodeOf([], Math.sign(end), 1);
    const [cell] = position.them.wins;
    return cell === undefined ? undefined : nodeOf([moveOf(cell, 1)], 0, 0);
  }

  #judge({ count, reach }: typeof BREADTH, whim?: Whim): Node {
    const position = this.#position;
    const glance = this.#network.judge(position);
    const { appeal, outline } = this.#network;
    const answers = position.answers();
    // The outline has no cells on an empty board, or where no line is near.
    const cells = answers ?? (outline.cells.length ? outline.cells : position.mostUrgent(4));
    if (whim) for (const cell of cells) appeal[cell] = whim(appeal[cell]);
    const listed = mostAppealing(cells, appeal, count, answers ? Infinity : reach);
    const moves = listed.map((cell) =>
      moveOf(cell, exp((appeal[cell] - appeal[listed[0]]) / HEAT)),
    );
    const total = moves.reduce((sum, move) => sum + move.prior, 0);
    for (const move of moves) move.prior /= total;
    return nodeOf(moves, glance, 1);
  }
}

/** An insertion sort that drops the rest, as in `Position.mostUrgent`. */
function mostAppealing(
  cells: readonly number[],
  appeal: Float64Array,
  count: number,
  reach: number,
): number[] {
  let least = -Infinity;
  for (const cell of cells) least = Math.max(least, appeal[cell] - reach);
  const listed: number[] = [];
  for (const cell of cells) {
    if (appeal[cell] <= least) continue;
    let place = Math.min(listed.length, count - 1);
    for (; place && appeal[listed[place - 1]] < appeal[cell]; place--)
      listed[place] = listed[place - 1];
    listed[place] = cell;
    if (listed.length === count) least = appeal[listed[count - 1]];
  }
  return listed;
}

const moveOf = (cell: number, prior: number): Move => ({ cell, prior, visits: 0, to: undefined });

function nodeOf(moves: Move[], glance: number, visits: number): Node {
  return { moves, glance, value: glance, isSettled: !moves.length, visits, nextProof: FIRST_PROOF };
}

export const isLosing = ({ to }: Move): boolean => !!to?.isSettled && to.value > 0;
export const isWinning = ({ to }: Move): boolean => !!to?.isSettled && to.value < 0;

/** How many visits the most visited move is ahead by, of those that do not lose. */
function lead({ moves }: Node): number {
  let [most, next] = [0, 0];
  for (const move of moves) {
    if (isLosing(move)) continue;
    next = Math.max(next, Math.min(most, move.visits));
    most = Math.max(most, move.visits);
  }
  return most - next;
}

/** Weighs each move's value so far against how little it has been tried for its prior. */
function mostPromising({ moves, value, visits }: Node): Move {
  const urge = CURIOSITY * Math.sqrt(visits);
  let best = moves[0];
  let most = -Infinity;
  let tried = 0;
  for (const move of moves) {
    const { to, prior } = move;
    const hope = to ? -to.value : value - DOUBT * Math.sqrt(tried);
    const score = hope + (urge * prior) / (1 + move.visits);
    if (score > most && !isLosing(move)) {
      most = score;
      best = move;
    }
    if (!to) break;
    tried += prior;
  }
  return best;
}

/** The value is the mean of the glance and of the moves that do not lose, by their visits. */
function update(node: Node): void {
  const { moves } = node;
  let weight = moves.length > 1 ? 1 : 0;
  let sum = node.glance * weight;
  let losses = 0;
  for (const move of moves) {
    if (!move.to) break;
    if (isWinning(move)) return settle(node, 1);
    if (isLosing(move)) losses++;
    else {
      sum -= move.to.value * move.visits;
      weight += move.visits;
    }
  }
  if (losses === moves.length) settle(node, -1);
  else node.value = sum / weight;
}

function settle(node: Node, value: number): void {
  node.value = value;
  node.isSettled = true;
}
