import type { Messages } from '../locales/en.js';
import type { Coaching } from './coach/coach.connect.js';
import { withWhy } from './coach/why.connect.js';
import type { CoachEvent, CoachSnapshot } from './coach/coach.machine.js';
import type { Line } from './coach/why.js';
import type { GameSnapshot } from '../machine/machine.js';
import type { GameEvent } from '../machine/types.js';
import type { PanelSetting, Settings } from '../settings/table.js';
import type { Visit } from '../storage/visit.js';
import type { Advice } from '../opponent/hint.js';
import type { Finding } from '../opponent/review.js';
import type { Mark } from '../rules/board.js';
import { legalMoves } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import type { Task } from './puzzle/task.connect.js';
import { Wording } from './language/wording.js';

/** A message such as "Tap again", after a press that did not act. The next move clears it. */
export interface Prompt {
  readonly key: 'tapAgain' | 'fadingTaken' | 'restartQuestion' | 'resetQuestion';
  readonly game: Game;
  /** The cell that was pressed. A button's prompt has none. */
  readonly cell?: number;
}

/** What only the view needs to remember. None of it is part of the match. */
export interface ViewState {
  readonly isPanelOpen?: boolean;
  /** A name as it is being typed, spaces and all. */
  readonly draft?: { name: PanelSetting; text: string };
  /** The row and column that last had the focus. Unlike a cell's index, they survive a new size. */
  readonly focused?: readonly number[];
  /** Whether the last press on the board was a finger's. */
  readonly isFinger?: boolean;
  readonly prompt?: Prompt;
  /** An answer to the player, for a screen reader. */
  readonly remark?: { text: string };
}

/** A request that waits for the coach's or a puzzle's code, or that failed for want of it. */
export interface Wait {
  /** What the player is told meanwhile. */
  readonly key?: 'seeking' | 'judging' | 'loadFailed';
  readonly game: Game;
  retry?(): unknown;
}

/** Everything that a render starts from. */
export interface Snapshots {
  readonly match: GameSnapshot;
  readonly coach?: CoachSnapshot;
  readonly wait?: Wait;
  readonly task?: Task;
  readonly visit: Visit;
  readonly view: ViewState;
  /** `undefined` if the page's language is not registered. */
  readonly language?: Messages;
}

/** Everything that the player's input can do. */
export interface Actions {
  /** To the game on show: the match, or the practice. */
  send(event: GameEvent): boolean;
  choose(name: PanelSetting, text: string, isFinal: boolean): void;
  hint(): unknown;
  review(step?: number): unknown;
  tryAgain(): void;
  coach(event: CoachEvent): void;
  remember(change: ViewState): void;
}

export interface Review {
  readonly step: number;
  readonly count: number;
  /** What a record says about the move. */
  readonly comment?: string;
  /** There is none at step 0, or in a record that is not being judged. */
  readonly move?: Finding;
}

/** A line that is being played out. */
export interface Why extends Line {
  /** The side that moves first in it. */
  readonly mark: Mark;
  readonly played: readonly number[];
}

/** The snapshots, and what they put on show: the match, a puzzle, a review or practice. */
export interface Shown extends Snapshots {
  /** The chart that the player plays on: the match's, or the practice's. */
  readonly snapshot: GameSnapshot;
  readonly settings: Settings;
  readonly words: Wording;
  /** The game on show: in a review, as it stood then. */
  readonly game: Game;
  /** Whether the chart would take the player's move now. */
  readonly mayMove: boolean;
  readonly prompt?: Prompt;
  readonly advice?: Advice;
  readonly review?: Review;
  readonly why?: Why;
  /** `retried` is the move that is being tried again, until the player has moved. */
  readonly practice?: { retried?: Finding };
  readonly coaching?: Coaching;
}

export function shownOf(
  snapshots: Snapshots,
  snapshot = snapshots.match,
  settings = snapshots.visit.settings,
): Shown {
  const { task, view, language } = snapshots;
  const { game } = snapshot.context;
  const mayMove = snapshot.can({ type: 'PLAY', cell: legalMoves(game)[0] });
  const isPrompted = view.prompt?.game === game && (mayMove || view.prompt.cell === undefined);
  const shown: Shown = {
    ...snapshots,
    snapshot,
    settings,
    words: new Wording(settings, language),
    game,
    mayMove,
    prompt: isPrompted ? view.prompt : undefined,
  };
  return task?.why ? withWhy(shown, task.why.line, task.why.count) : shown;
}
