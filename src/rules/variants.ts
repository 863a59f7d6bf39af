import { otherMark } from './board.js';
import type { Mark } from './board.js';

/** The default comes first. */
export const VARIANTS = ['classic', 'vanishing', 'misere'] as const;

export type Variant = (typeof VARIANTS)[number];

/** All that sets one variant apart from another. In each, any empty cell may be played. */
export interface VariantRules {
  /** The game is a tie after this many moves, even with cells still free. */
  readonly moveLimit: number;
  /** The cell whose mark the next move removes. */
  fading(moves: readonly number[]): number | undefined;
  /** Who has won, when this side has a line. */
  winner(owner: Mark): Mark;
  /** A hash of the position after these moves on 3×3, whatever order led to it. */
  positionKey(moves: readonly number[]): number;
}

const classic: VariantRules = {
  moveLimit: Infinity,
  fading: () => undefined,
  winner: (owner) => owner,
  // A digit for each cell: empty, the opener's or the other side's.
  positionKey: (moves) =>
    moves.reduce((key, cell, index) => key + 3 ** cell * (1 + (index % 2)), 0),
};

/** Three marks a side, so a mark lasts for six moves. */
const vanishing: VariantRules = {
  ...classic,
  moveLimit: 60,
  fading: (moves) => moves.at(-6),
  // A digit for each of the last six moves.
  positionKey: (moves) => moves.reduce((key, cell) => (key * 10 + cell + 1) % 1e6, 0),
};

/** Whoever completes a line loses. */
const misere: VariantRules = { ...classic, winner: otherMark };

const RULES: Record<Variant, VariantRules> = { classic, vanishing, misere };

export const rulesOf = (variant: Variant): VariantRules => RULES[variant];
