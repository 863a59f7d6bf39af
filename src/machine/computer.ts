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
  /** From 0 to 1. Overrides `difficulty`. */
  readonly strength?: number | null;
  /** Whether its strength follows the score, starting from `strength` or `difficulty`. */
  readonly adaptive?: boolean;
  readonly seed?: number | null;
  /** Least milliseconds before the built-in computer answers. */
  readonly replyDelay?: number;
  /** Plays in place of the built-in computer. */
  readonly opponent?: Opponent | null;
  /** Called when the answer is ready: the last chance to send an event that cancels it. */
  readonly beforeMove?: () => void;
}

export interface MoveRequest extends Computer {
  readonly game: Game;
  readonly hasFailed?: boolean;
}

/** Answers with a legal cell, or fails. Stopping the actor aborts `signal`. */
export const computerMove = fromPromise<number, MoveRequest>(async ({ input, signal }) => {
  // Let the machine finish its transition, since an opponent may call the element's methods.
  // After a failure, wait for a timer: a page that restarts on each error would otherwise hang.
  await (input.hasFailed ? wait(0, signal) : Promise.resolve());
  signal.throwIfAborted();
  const { game, opponent, beforeMove } = input;
  const cell = await (opponent ? opponent(game, { signal }) : think(input, signal));
  play(game, cell); // Throws, naming the cause, if the cell is illegal.
  if (!signal.aborted) beforeMove?.();
  return cell;
});

async function think(request: MoveRequest, signal: AbortSignal): Promise<number> {
  const { game, difficulty, strength, seed, replyDelay = 0 } = request;
  // Thinking starts in a task of its own, so that it never holds up the click that caused it.
  const thinking = wait(0, signal).then(() =>
    chooseMove(game, { difficulty, strength, seed, signal }),
  );
  const [cell] = await Promise.all([thinking, wait(replyDelay, signal)]);
  return cell;
}

function wait(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason);
    });
  });
}
