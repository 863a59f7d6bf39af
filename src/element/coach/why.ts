// Why plays a line of moves out on the board, one at each beat.

export interface Line {
  /** How many of the game's own moves come before it. */
  readonly start: number;
  readonly moves: readonly number[];
  /** What it proves for the side that moves first in it, if anything. */
  readonly proves?: 'win' | 'tie';
  /** Whether it is only the engine's play for both sides, and need be no attack. */
  readonly isGuess?: boolean;
}

/** In milliseconds. A long line goes faster, but no move is too quick to follow. */
export const beatOf = ({ moves }: Line): number =>
  Math.max(350, Math.min(800, 6000 / moves.length));
