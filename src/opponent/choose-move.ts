import { fail, quote } from '../rules/errors.js';
import { readGame, sideToMove } from '../rules/game.js';
import type { Game } from '../rules/game.js';

/** The default comes first. */
export const DIFFICULTIES = ['medium', 'easy', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export interface ChooseMoveOptions {
  difficulty?: Difficulty;
  /** From 0 to 1, where 1 is `hard`. Overrides `difficulty`. */
  strength?: number | null;
  /** The same seed and board give the same move. */
  seed?: number | null;
  signal?: AbortSignal;
}

/** The computer's move. Rejects on a finished game, and with the signal's reason on abort. */
export async function chooseMove(game: Game, options: ChooseMoveOptions = {}): Promise<number> {
  const { difficulty = 'medium', strength = null, seed = null, signal } = options;
  game = readGame(game);
  if (!DIFFICULTIES.includes(difficulty)) {
    fail('invalid-option', `difficulty is easy, medium or hard, not ${quote(difficulty)}.`);
  }
  if (strength !== null && !(typeof strength === 'number' && strength >= 0 && strength <= 1)) {
    fail('invalid-option', `strength is a number from 0 to 1, not ${quote(strength)}.`);
  }
  // A page need not wait for this code before it shows the board. The wait also lets a caller abort.
  const { moveAt } = await import('./levels.js');
  signal?.throwIfAborted();
  sideToMove(game); // Throws if the game is over.
  return moveAt(game, strength ?? levelsOf(game)[difficulty], seed, signal);
}

/** The strength of each level. On small boards above 3×3 the opener has an edge, so it is higher. */
export const levelsOf = ({ size }: Game): Record<Difficulty, number> =>
  size > 3
    ? { easy: 0.33 - size / 100, medium: 0.66 - size / 100, hard: 1 }
    : { easy: 0.05, medium: 0.4, hard: 1 };
