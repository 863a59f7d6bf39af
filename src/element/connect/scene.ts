import type { Messages } from '../../locales/en.js';
import type { CoachSnapshot } from '../../machine/coach.js';
import type { GameSnapshot } from '../../machine/machine.js';
import type { GameEvent } from '../../machine/types.js';
import type { PanelSetting, Settings } from '../../match/settings.js';
import type { Visit } from '../../match/visit.js';
import type { Advice } from '../../opponent/hint.js';
import type { MoveReview } from '../../opponent/review.js';
import type { Game } from '../../rules/game.js';
import type { Wording } from './wording.js';

/** What only the view needs to remember. None of it is part of the match. */
export interface ViewState {
  readonly isPanelOpen?: boolean;
  /** A name as it is being typed, spaces and all. */
  readonly draft?: { name: PanelSetting; text: string };
  /** The row and column that last had the focus. They keep their button when the size changes. */
  readonly focused?: readonly number[];
  /** Whether the last pointer on the board was a finger. */
  readonly isFinger?: boolean;
  /** The cell of a first tap, for as long as that game stands. */
  readonly aim?: { cell: number; game: Game };
  /** An answer to the player, for a screen reader. */
  readonly remark?: { text: string };
}

/** All that is drawn from. */
export interface Moment {
  readonly snapshot: GameSnapshot;
  readonly coach?: CoachSnapshot;
  readonly visit: Visit;
  readonly view: ViewState;
  /** `undefined` if the page's language is not registered. */
  readonly language?: Messages;
}

/** All that the player's input can do. */
export interface Actions {
  send(event: GameEvent): boolean;
  choose(name: PanelSetting, text: string, isFinal: boolean): void;
  hint(): unknown;
  review(step?: number): unknown;
  dismiss(): void;
  remember(change: ViewState): void;
}

/** A moment, with what several parts of the view work out from it. */
export interface Scene extends Moment {
  readonly settings: Settings;
  readonly words: Wording;
  /** The game on show: in a review, as it stood then. */
  readonly game: Game;
  /** Whether the chart would take the player's move now. */
  readonly mayMove: boolean;
  readonly aimed?: number;
  readonly advice?: Advice;
  /** There is no `move` at step 0. */
  readonly review?: { step: number; count: number; move?: MoveReview };
}
