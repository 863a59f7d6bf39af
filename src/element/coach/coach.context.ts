// What the coach's chart remembers, and what follows from it.
import type { Advice } from '../../opponent/hint.js';
import type { Goal } from '../../opponent/goals.js';
import { openingStep } from '../../opponent/chances.js';
import type { Finding } from '../../opponent/review.js';
import type { AnnotatedGame } from '../../records/record.js';
import { otherMark } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import type { Game } from '../../rules/game.js';
import { NO_SCORE, progressOf } from '../../machine/context.js';
import { strengthOf } from '../../machine/strength.js';
import type { GameContext, GameEvent, GameInput } from '../../machine/types.js';
import type { Line } from './why.js';

export type HintRequest = {
  game: Game;
  seed: number | null;
  goal?: Goal | null;
  solution?: string;
};

export type ReviewRequest = {
  game: Game;
  /** Whose mistakes matter; `null` for both sides'. */
  side: Mark | null;
  /** How many moves to show. Without it, the review picks the move that mattered. */
  step?: number;
};

export interface CoachContext {
  /** The last request of each kind, and its answer. */
  readonly hint: HintRequest;
  readonly advice?: Advice;
  readonly review: ReviewRequest;
  /** One for each move. They are refined until `progress` has gone from 0 to 1. */
  readonly findings: readonly Finding[];
  readonly progress: number;
  /** Why the last request got no answer: the engine could not be downloaded. */
  readonly failure?: unknown;
  /** The game of the `record` setting. It is on show whenever no review is. */
  readonly record?: AnnotatedGame;
  /** How many moves Why has shown so far. */
  readonly foreseen: number;
  /** The context of the practice game, as last seen. */
  readonly practice?: GameContext;
}

/** How many moves the review shows. */
export function stepOf({ review: { game, step, side }, findings, progress }: CoachContext): number {
  const count = game.moves.length;
  // Until it is known where the game turned, wait at the last move of the side that matters.
  const isOthers = findings.at(-1)?.mark === (side ? otherMark(side) : game.winner);
  const opening = progress < 1 ? count - +isOthers : openingStep(findings, side);
  return Math.max(0, Math.min(step ?? opening, count));
}

/** The move on show. There is none at step 0. */
export const findingOf = (context: CoachContext): Finding | undefined =>
  context.findings[stepOf(context) - 1];

/** What Why shows: how the move on show loses, or else the win that it passed over. */
export function lineOf(context: CoachContext): Line {
  const { line = [], missedWin } = findingOf(context) ?? {};
  const step = stepOf(context);
  return missedWin && !line.length
    ? { start: step - 1, moves: missedWin.line, proves: 'win' }
    : { start: step, moves: line, proves: 'win' };
}

/** Whether the move on show is a person's. */
export function isOwnMove(context: CoachContext): boolean {
  const move = findingOf(context);
  return !!move && move.mark === (context.review.side ?? move.mark);
}

/** Whether it also lost, or there was a better one. */
export function isOwnFault(context: CoachContext): boolean {
  const move = findingOf(context);
  return isOwnMove(context) && (move!.outcome === 'loss' || move!.better.length > 0);
}

/** Practice is against the built-in computer, at the strength that it has in the match. */
export const practiceConditions = (match: GameContext): GameInput => ({
  computer: {
    strength: strengthOf(match),
    seed: match.computer.seed,
    replyDelay: match.computer.replyDelay,
  },
  paused: match.paused,
  disabled: match.disabled,
});

/** Practice starts just before the move on show, and the computer takes the other side. */
export function practiceInput(context: CoachContext, match: GameContext): GameInput {
  const moves = match.game.moves.slice(0, stepOf(context) - 1);
  return {
    ...practiceConditions(match),
    rules: { ...match.rules, computerMark: otherMark(findingOf(context)!.mark) },
    progress: { opener: match.opener, moves, score: NO_SCORE },
  };
}

/** How many moves have been made since practice started. */
export const practiceLength = (context: CoachContext): number =>
  context.practice ? context.practice.game.moves.length - (stepOf(context) - 1) : 0;

/** The move that is being tried again, until the player has moved. */
export const retriedOf = (context: CoachContext): Finding | undefined =>
  practiceLength(context) ? undefined : findingOf(context);

/** The game's chart refuses `UNDO` once a game is over, so then its earlier moves are loaded. */
export function practiceUndo(context: CoachContext): GameEvent {
  const practice = context.practice!;
  if (practice.game.turn) return { type: 'UNDO' };
  const moves = practice.game.moves.slice(0, practiceLength(context) % 2 ? -1 : -2);
  return { type: 'NEW_MATCH', rules: practice.rules, progress: { ...progressOf(practice), moves } };
}
