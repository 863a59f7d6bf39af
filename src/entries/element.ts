import type {
  GameChangeDetail,
  GameErrorDetail,
  GameMoveDetail,
  GameOverDetail,
} from '../machine/types.js';
import type { ReviewChangeDetail } from '../element/coach/coach.js';
import type { PuzzleChangeDetail, PuzzleResultDetail } from '../element/puzzle/puzzle.machine.js';
import type { Hint } from '../opponent/hint.js';
import type { SettingsChangeDetail } from '../element/match.controller.js';

export { TicTacToeElement } from '../element/tic-tac-toe-element.js';

export type { Messages } from '../locales/en.js';
export type { Opponent } from '../machine/computer.js';
export type { GameState, Score } from '../machine/types.js';
export type { Labels } from '../settings/readers.js';
export type { OldSave } from '../storage/old-formats.js';
export type { SavedMatch, SavedMoves } from '../storage/save.js';
export type { Mode, PanelSettings } from '../settings/table.js';
export type { Difficulty } from '../opponent/choose-move.js';
export type { Goal } from '../opponent/goals.js';
export type { MoveReview } from '../opponent/review.js';
export type { TicTacToeProps } from './props.js';
export type { Mark } from '../rules/board.js';
export type { ErrorCode, GameError } from '../rules/errors.js';
export type { Game } from '../rules/game.js';
export type { Result } from '../rules/result.js';
export type { Variant } from '../rules/variants.js';
export type {
  GameChangeDetail,
  GameErrorDetail,
  GameMoveDetail,
  GameOverDetail,
  Hint,
  PuzzleChangeDetail,
  PuzzleResultDetail,
  ReviewChangeDetail,
  SettingsChangeDetail,
};

export interface TicTacToeEventMap {
  'game-move': CustomEvent<GameMoveDetail>;
  'game-over': CustomEvent<GameOverDetail>;
  'game-change': CustomEvent<GameChangeDetail>;
  'game-hint': CustomEvent<Hint>;
  'puzzle-result': CustomEvent<PuzzleResultDetail>;
  'puzzle-change': CustomEvent<PuzzleChangeDetail>;
  'review-change': CustomEvent<ReviewChangeDetail>;
  'settings-change': CustomEvent<SettingsChangeDetail>;
  'game-error': CustomEvent<GameErrorDetail>;
}

declare global {
  // The events bubble, so they are typed on every element, the document and the window.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends TicTacToeEventMap {}
}
