import type { Mark } from '../rules/board.js';
import type { Game, GameOptions } from '../rules/game.js';
import type { Result } from '../rules/result.js';
import type { Computer } from './computer.js';

export type GameState = 'idle' | 'xTurn' | 'oTurn' | 'won' | 'tie';

export interface Score {
  readonly X: number;
  readonly O: number;
  readonly ties: number;
}

/** What stays the same from game to game of a match. */
export interface MatchRules extends Readonly<Omit<GameOptions, 'firstPlayer'>> {
  readonly firstPlayer?: Mark | 'alternate';
  /** The side that the computer plays; none when two people play. */
  readonly computerMark?: Mark | null;
}

/** How far a match has come. */
export interface Progress {
  /** Who opens the current game. */
  readonly opener: Mark;
  readonly moves: readonly number[];
  readonly score: Score;
}

export type ChangeReason = 'move' | 'undo' | 'restart' | 'load' | 'settings' | 'score';

export interface GameInput {
  readonly rules?: MatchRules;
  readonly computer?: Computer;
  /** Keeps the computer waiting until `RESUME`. */
  readonly paused?: boolean;
}

export interface GameContext extends Required<GameInput> {
  readonly opener: Mark;
  readonly game: Game;
  readonly score: Score;
  /** Why the game or the score last changed. */
  readonly lastChange: ChangeReason | null;
}

export type GameEvent =
  | { type: 'START' }
  | { type: 'PLAY'; cell: number; by?: 'player' | 'script' }
  | { type: 'UNDO' }
  | { type: 'RESTART' }
  | { type: 'RETRY' }
  | { type: 'PAUSE' }
  | { type: 'RESUME' }
  | { type: 'RESET_SCORE' }
  | { type: 'SET_COMPUTER'; computer: Computer }
  | { type: 'NEW_MATCH'; rules: MatchRules; progress?: Progress };

export interface GameMoveDetail {
  readonly cell: number;
  readonly mark: Mark;
  readonly by: 'player' | 'computer' | 'script';
  readonly game: Game;
}

export interface GameOverDetail {
  readonly result: Result;
  readonly winner: Mark | null;
  readonly lines: Game['lines'];
  /** How it went for the person; `null` when two people play. */
  readonly outcome: 'win' | 'loss' | 'tie' | null;
  readonly score: Score;
  readonly game: Game;
}

export interface GameErrorDetail {
  readonly error: unknown;
}

export type GameEmitted =
  | { type: 'game-move'; detail: GameMoveDetail }
  | { type: 'game-over'; detail: GameOverDetail }
  | { type: 'game-error'; detail: GameErrorDetail };
