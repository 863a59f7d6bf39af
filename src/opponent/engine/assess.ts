// The engine for positions too large to solve. With its weights it is a download of its own, so
// code that a 3×3 game needs reaches it by `import()` alone.
import type { Game } from '../../rules/game.js';
import type { Work } from '../slices.js';
import { Network } from './network.js';
import { unpack } from './packing.js';
import { Position } from './position.js';
import { Prover } from './prover.js';
import type { Proof } from './prover.js';
import { isLosing, isWinning, Tree } from './tree.js';
import type { Move, Whim } from './tree.js';
import { WEIGHTS } from './weights.js';

/** The prover's budget before the tree grows, for each visit. */
const PROOF_NODES = 8;

export interface RatedMove {
  readonly cell: number;
  /** From -1 to 1, for the side that makes it. It is rough where the visits are few. */
  readonly value: number;
  readonly visits: number;
}

export interface Assessment {
  /** From -1 to 1, for the side to move: the value of its best move. An estimate, even at ±1. */
  readonly value: number;
  /** The moves that were tried, the best first. Never none. */
  readonly moves: readonly RatedMove[];
  /** A win for the side to move, by `moves[0]`. Nothing else here is certain. */
  readonly proof?: Proof;
}

export interface AssessOptions {
  readonly whim?: Whim;
  /** Saves visits once the best move is clear, which leaves the values rougher. */
  readonly hurries?: boolean;
  /** One with other weights than the shipped ones. */
  readonly network?: Network;
}

let shipped: Network | undefined;

/** Judges an unfinished classic game. Each visit looks at one more position. */
export function assess(game: Game, visits: number, options: AssessOptions = {}): Work<Assessment> {
  const { whim, hurries, network = (shipped ??= new Network(unpack(WEIGHTS))) } = options;
  const position = new Position(game);

  function* assessHere(): Work<Assessment> {
    const proof = yield* position.within(
      visits * PROOF_NODES,
      new Prover(position).findProof(true),
    );
    if (proof) return { ...onlyMove(proof.line[0], 1), proof };
    const [block] = position.them.wins;
    const end = position.obviousEnd();
    if (end !== undefined) return onlyMove(block ?? position.mostUrgent(1)[0], Math.sign(end));
    if (block !== undefined) {
      position.play(block);
      return onlyMove(block, 0 - (yield* assessHere()).value);
    }
    const tree = new Tree(position, network, whim);
    yield* tree.grow(visits, hurries);
    const moves = tree.root.moves
      .filter(({ to }) => to)
      .sort((first, second) => standing(second) - standing(first) || second.visits - first.visits)
      .map(({ cell, to, visits }) => ({ cell, value: 0 - to!.value, visits }));
    return { value: moves[0].value, moves };
  }

  return assessHere();
}

const onlyMove = (cell: number, value: number): Assessment => ({
  value,
  moves: [{ cell, value, visits: 1 }],
});

/** Among moves of one standing, the most visited is the best, or the hardest to refute. */
const standing = (move: Move): number => (isWinning(move) ? 1 : isLosing(move) ? -1 : 0);
