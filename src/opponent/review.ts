import type { Mark } from '../rules/board.js';
import { assertGame, legalMoves, play, rewind, sideToMove } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { canAnalyse } from './analyse.js';
import { fatesOf, FORKS, HOLDS, LOSES, WINS } from './fates.js';
import type { Fate } from './fates.js';
import { runInSlices } from './slices.js';
import type { Work } from './slices.js';

export interface MoveReview {
  cell: number;
  mark: Mark;
  verdict: 'good' | 'missed-win' | 'losing' | 'unknown';
  /** Ascending; empty unless the move was a mistake. */
  better: readonly number[];
}

/** How each of the game's moves was. Rejects with the signal's reason on abort. */
export async function reviewGame(
  game: Game,
  { signal }: { signal?: AbortSignal } = {},
): Promise<MoveReview[]> {
  assertGame(game);
  // An abort just after the call counts too, however quick the answer would be.
  await Promise.resolve();
  return runInSlices(reviewMoves(game), signal);
}

function* reviewMoves(game: Game): Work<MoveReview[]> {
  const reviews: MoveReview[] = [];
  let before = rewind(game, 0);
  for (const cell of game.moves) {
    const after = play(before, cell);
    const cells = legalMoves(before);
    const fates = yield* fatesOf(before);
    const best = Math.max(...fates);
    const verdict = verdictOn(fates, cells.indexOf(cell), canAnalyse(before));
    const isMistake = verdict === 'losing' || verdict === 'missed-win';
    const better = cells.filter((_, index) => isMistake && fates[index] === best);
    reviews.push({ cell, mark: sideToMove(before), verdict, better });
    before = after;
  }
  return reviews;
}

function verdictOn(fates: Fate[], played: number, isExact: boolean): MoveReview['verdict'] {
  const fate = fates[played];
  const bestOther = Math.max(LOSES, ...fates.filter((_, index) => index !== played));
  if (fate === LOSES && bestOther >= HOLDS) return 'losing';
  if (fate < WINS && bestOther === WINS) return 'missed-win';
  // No move could have been better if this one wins, or if all the others lose.
  return isExact || fate >= FORKS || bestOther === LOSES ? 'good' : 'unknown';
}
