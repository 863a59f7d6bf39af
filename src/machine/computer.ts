import { fromPromise } from 'xstate';
import { chooseMove } from '../opponent/choose-move.js';
import type { Difficulty } from '../opponent/choose-move.js';
import { play } from '../rules/game.js';
import type { Game } from '../rules/game.js';

/** A page's own bot or server. `signal` aborts when the answer is no longer wanted. */
export type Opponent = (game: Game, options: { signal: AbortSignal }) => number | Promise<number>;

/** How the computer plays. */
export interface Computer {
  readonly difficulty?: Difficulty;
  readonly seed?: number | null;
  /** Least milliseconds before the built-in computer answers. */
  readonly replyDelay?: number;
  /** Plays in place of the built-in computer. */
  readonly opponent?: Opponent | null;
}

/** Answers with a legal cell, or fails. Stopping the actor aborts `signal`. */
export const computerMove = fromPromise<number, Computer & { game: Game }>(
  async ({ input: { game, opponent, difficulty, seed, replyDelay = 0 }, signal }) => {
    // Step out of the machine's transition first: an opponent may call back into the element.
    await Promise.resolve();
    signal.throwIfAborted();
    if (opponent) {
      const cell = await opponent(game, { signal });
      play(game, cell); // Throws, naming the cause, if the cell is illegal.
      return cell;
    }
    // Thinking starts in a task of its own, so that it never holds up the click that caused it.
    const thinking = wait(0, signal).then(() => chooseMove(game, { difficulty, seed, signal }));
    const [cell] = await Promise.all([thinking, wait(replyDelay, signal)]);
    return cell;
  },
);

function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
