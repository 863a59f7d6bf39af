import { fail, quote } from '../rules/errors.js';
import { assertGame, sideToMove } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { isClassic } from '../rules/variants.js';
import * as classicLevels from './levels.js';
import { seededRandom } from './random.js';
import { runInSlices } from './slices.js';
import * as variantLevels from './variant-levels.js';

/** The default comes first. */
export const DIFFICULTIES = ['medium', 'easy', 'hard'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

export interface ChooseMoveOptions {
  difficulty?: Difficulty;
  /** The same seed and board give the same move. */
  seed?: number | null;
  signal?: AbortSignal;
}

/** The computer's move. Rejects on a finished game, and with the signal's reason on abort. */
export async function chooseMove(game: Game, options: ChooseMoveOptions = {}): Promise<number> {
  const { difficulty = 'medium', seed = null, signal } = options;
  assertGame(game);
  if (!DIFFICULTIES.includes(difficulty)) {
    fail('invalid-option', `difficulty is easy, medium or hard, not ${quote(difficulty)}.`);
  }
  // An abort just after the call counts too, however quick the answer would be.
  await Promise.resolve();
  signal?.throwIfAborted();
  sideToMove(game); // Throws if the game is over.
  const { easyMove, mediumMove, hardMove } = isClassic(game) ? classicLevels : variantLevels;
  const random = seed === null ? Math.random : seededRandom(`${seed} ${game.board}`);
  if (difficulty === 'hard') return runInSlices(hardMove(game, random), signal);
  return (difficulty === 'easy' ? easyMove : mediumMove)(game, random);
}
