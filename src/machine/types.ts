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
  /** The side that gave the current game up, if one did. */
  readonly resigned?: Mark;
  /** The adaptive computer's level. Until it has played a game, the score gives the level. */
  readonly level?: number;
}

/** A match to start, or to resume if it has `progress`. */
export interface NewMatch {
  readonly rules: MatchRules;
  readonly progress?: Progress;
  /** The storage key, if the match comes from another window. That window's computer replies first. */
  readonly sharedAs?: string;
}

export type ChangeReason = 'move' | 'resign' | 'undo' | 'restart' | 'load' | 'settings' | 'score';

/** What can change while a match goes on. */
export interface Conditions {
  readonly computer?: Computer;
  /** Keeps the computer waiting until `RESUME`. */
  readonly paused?: boolean;
  /** Refuses every event of a player, but none `by: 'script'`. */
  readonly disabled?: boolean;
  /** The only side that a player may move for. */
  readonly seat?: Mark | null;
}

export interface GameInput extends Conditions {
  readonly rules?: MatchRules;
  /** Where to resume the match. */
  readonly progress?: Progress;
}

export interface GameContext extends Conditions {
  readonly rules: MatchRules;
  readonly computer: Computer;
  readonly paused: boolean;
  readonly opener: Mark;
  readonly game: Game;
  readonly score: Score;
  readonly level?: number;
  readonly sharedAs?: string;
  /** Why the game or the score last changed. */
  readonly lastChange: ChangeReason | null;
  /** Whether the last request for the computer's move failed. */
  readonly hasFailed?: boolean;
}

/** An event is a player's, unless it says `by: 'script'`. */
export type GameEvent =
  | { type: 'START' }
  | { type: 'PLAY'; cell: number; by?: 'player' | 'script' }
  | { type: 'RESIGN'; mark: Mark; by?: 'player' | 'script' }
  | { type: 'UNDO'; by?: 'player' | 'script' }
  | { type: 'RESTART'; by?: 'player' | 'script' }
  | { type: 'RETRY'; by?: 'player' | 'script' }
  | { type: 'PAUSE' }
  | { type: 'RESUME' }
  | { type: 'DISABLE' }
  | { type: 'ENABLE' }
  | { type: 'SET_SEAT'; seat: Mark | null }
  | { type: 'RESET_SCORE'; by?: 'player' | 'script' }
  | { type: 'SET_COMPUTER'; computer: Computer }
  | ({ type: 'NEW_MATCH' } & NewMatch)
  | ({ type: 'CONFIGURE'; match?: NewMatch } & Conditions)
  | { type: 'CHANGED'; reason?: ChangeReason };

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
  /** Whether the loser gave up. Then there are no `lines`. */
  readonly resigned: boolean;
  /** How it went for the person; `null` when two people play and none has a seat. */
  readonly outcome: 'win' | 'loss' | 'tie' | null;
  readonly score: Score;
  readonly game: Game;
}

export interface GameChangeDetail {
  readonly reason: ChangeReason;
  readonly state: GameState;
  readonly game: Game;
  readonly score: Score;
}

export interface GameErrorDetail {
  readonly error: unknown;
}

export type GameEmitted =
  | { type: 'game-move'; detail: GameMoveDetail }
  | { type: 'game-over'; detail: GameOverDetail }
  | { type: 'game-change'; detail: GameChangeDetail }
  | { type: 'game-error'; detail: GameErrorDetail };
