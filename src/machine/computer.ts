import { fromPromise } from 'xstate';
import { chooseMove } from '../opponent/choose-move.js';
import type { Difficulty } from '../opponent/choose-move.js';
import { solutionMoves } from '../records/solution.js';
import { play } from '../rules/game.js';
import type { Game } from '../rules/game.js';

/** A page's own bot or server. `signal` aborts when the answer is no longer wanted. */
export type Opponent = (game: Game, options: { signal: AbortSignal }) => number | Promise<number>;

/** How the computer plays. */
export interface Computer {
  readonly difficulty?: Difficulty;
  /** From 0 to 1. Overrides `difficulty`. */
  readonly strength?: number | null;
  /** Whether its level moves with each game, starting from `strength` or `difficulty`. */
  readonly adaptive?: boolean;
  readonly seed?: number | null;
  /** Least milliseconds before the built-in computer answers. */
  readonly replyDelay?: number;
  /** Plays in place of the built-in computer. */
  readonly opponent?: Opponent | null;
  /** A puzzle's lines, such as `h8 i9|g7 h8`. It answers along them for as long as it can. */
  readonly solution?: string;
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
  const { game, opponent } = input;
  const [given] = solutionMoves(game, input.solution);
  const isAsked = opponent && given === undefined;
  const cell = await (isAsked ? opponent(game, { signal }) : think(input, signal, given));
  play(game, cell); // Throws, naming the cause, if the cell is illegal.
  return cell;
});

/** How long the computer leaves a reply to another window, in milliseconds. */
export const HEAD_START = 1500;

/**
 * Waits for a lock, so that windows which share a match do not all reply at once. Each holds it
 * for `HEAD_START`, in which its reply reaches the others. Plain HTTP has no locks, so it fails there.
 */
export const claimReply = fromPromise<void, string>(
  ({ input: name, signal }) =>
    new Promise((goOn, fail) => {
      const holdLock = (): Promise<void> => {
        goOn();
        return new Promise((release) => setTimeout(release, HEAD_START));
      };
      navigator.locks.request(`tic-tac-toe ${name}`, { signal }, holdLock).catch(fail);
    }),
);

async function think(request: MoveRequest, signal: AbortSignal, given?: number): Promise<number> {
  const { game, difficulty, strength, seed, replyDelay = 0 } = request;
  // Thinking starts in a task of its own, so that it never holds up the click that caused it.
  const thinking = wait(0, signal).then(
    () => given ?? chooseMove(game, { difficulty, strength, seed, signal }),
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
