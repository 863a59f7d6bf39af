import { LitElement } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import type { Actor } from 'xstate';
import type { Messages } from '../locales/en.js';
import type { Opponent } from '../machine/computer.js';
import { stateOf } from '../machine/machine.js';
import type { gameMachine, GameSnapshot } from '../machine/machine.js';
import type { GameEvent, GameState, Score } from '../machine/types.js';
import type { Labels } from '../settings/readers.js';
import type { OldSave } from '../storage/old-formats.js';
import type { SavedMatch, SavedMoves } from '../storage/save.js';
import { isViewer } from '../settings/table.js';
import type { Mode } from '../settings/table.js';
import { warn } from '../settings/warn.js';
import type { Difficulty } from '../opponent/choose-move.js';
import type { Hint } from '../opponent/hint.js';
import type { Goal } from '../opponent/goals.js';
import type { MoveReview } from '../opponent/review.js';
import type { Mark } from '../rules/board.js';
import type { Game } from '../rules/game.js';
import type { Variant } from '../rules/variants.js';
import { connect } from './game.connect.js';
import { shownOf } from './shown.connect.js';
import type { Actions, Snapshots } from './shown.connect.js';
import { statesOf } from './host/states.connect.js';
import { CoachController } from './coach/coach.controller.js';
import { RecordController } from './coach/record.controller.js';
import { FocusController, tabStopOf } from './keys/focus.controller.js';
import { LanguageController } from './language/language.controller.js';
import { MatchController } from './match.controller.js';
import { PressController } from './toolbar/press.controller.js';
import { PuzzleController } from './puzzle/puzzle.controller.js';
import { StatesController } from './host/states.controller.js';
import { SteadyController } from './status/steady.controller.js';
import { ViewController } from './view-state.controller.js';
import { applyStyles } from './host/adopt-styles.js';
import { declareSettings, upgradeSettings } from './host/properties.js';
import { gameStyles } from './game.styles.js';
import { gameView } from './game.view.js';

/** The game's actor, for watching. */
export type GameActor = Omit<Actor<typeof gameMachine>, 'send' | 'start' | 'stop' | 'ref'>;

/**
 * A game of tic-tac-toe, against the computer or a friend.
 *
 * @tag tic-tac-toe
 *
 * @fires {CustomEvent<GameMoveDetail>} game-move - After each move, the last one too. `{ cell, mark, by, game }`; `by` is `'player'`, `'computer'` or `'script'`.
 * @fires {CustomEvent<GameOverDetail>} game-over - Once for each game played to its end, or resigned. `{ result, winner, lines, resigned, outcome, score, game }`; `outcome` is the person's `'win'`, `'loss'` or `'tie'`, and `null` with two players and no `seat`.
 * @fires {CustomEvent<GameChangeDetail>} game-change - After anything changed the game or the score. `{ reason, state, game, score }`; `reason` is `'move'`, `'resign'`, `'undo'`, `'restart'`, `'load'`, `'settings'` or `'score'`.
 * @fires {CustomEvent<Hint>} game-hint - A hint for the match is shown. `{ cell, reason }`.
 * @fires {CustomEvent<PuzzleResultDetail>} puzzle-result - At each wrong move of a puzzle, and once on solving it. `{ solved, cell, mistakes, hints }`.
 * @fires {CustomEvent<PuzzleChangeDetail>} puzzle-change - A puzzle becomes solved, by a stored or loaded game too, or is open again. `{ solved }`.
 * @fires {CustomEvent<ReviewChangeDetail>} review-change - The review opens, steps or closes. `{ step }` is the number of moves on show, and `null` once it has closed.
 * @fires {CustomEvent<SettingsChangeDetail>} settings-change - The player changed a setting in the panel. `{ settings }` holds `variant`, `mode`, `difficulty`, `adaptive`, `humanMark`, `firstPlayer`, `size`, `winLength`, `xName` and `oName`.
 * @fires {CustomEvent<GameErrorDetail>} game-error - `opponent` threw or named an illegal cell. `{ error }`. The game is kept and a Retry button appears.
 *
 * @csspart board - The grid of cells.
 * @csspart cell - Each cell's tile, a button, together with `cell-0`, `cell-1` and so on, and with `x`, `o`, `last`, `winning`, `fading`, `hinted`, `aimed`, `numbered`, `mistake`, `doubtful`, `better`, `advised` (the better cell that is named) or `foreseen` (a move that Why shows) as they apply.
 * @csspart mark - The SVG of an X, an O or a symbol on the board.
 * @csspart vanished - The SVG of a mark while it leaves the board.
 * @csspart label - A cell's text from `labels`.
 * @csspart axis - The rows' numbers, and the columns' numbers or letters.
 * @csspart number - A move's number in a record, together with `x-number` or `o-number`.
 * @csspart comment - A record's comment on the move on show.
 * @csspart chances - The review's graph, above 6×6.
 * @csspart icon - The small mark in the status and the score, together with `x-icon` or `o-icon`.
 * @csspart win-line - The SVG stroke over a winning run.
 * @csspart status - The line above the board.
 * @csspart caption - Each line under the board, and a notice on it where there is no status.
 * @csspart score - The score.
 * @csspart panel - The settings panel.
 * @csspart button - Every other button, together with `restart`, `reset`, `cancel`, `undo`, `hint`, `review`, `previous`, `next`, `why`, `try`, `settings` or `retry`.
 *
 * @cssState idle - No move has been made or taken back, and a person is to open.
 * @cssState xTurn - X is to move.
 * @cssState oTurn - O is to move.
 * @cssState won - A side has won.
 * @cssState xWon - X has won.
 * @cssState oWon - O has won.
 * @cssState win - The person has won, against the computer or from a `seat`.
 * @cssState loss - That person has lost.
 * @cssState tie - The game is a tie.
 * @cssState thinking - The computer is choosing its move.
 * @cssState wrong - The last move of a puzzle is wrong.
 * @cssState solved - The puzzle is solved.
 * @cssState disabled - `disabled` is set.
 *
 * @cssprop --ttt-x-color - X's colour. A blue, mixed with the text colour.
 * @cssprop --ttt-o-color - O's colour. An orange, mixed with the text colour.
 * @cssprop --ttt-grid-color - The lines between cells. The text colour, faded.
 * @cssprop --ttt-cell-color - Each cell's background. Transparent.
 * @cssprop --ttt-gap - The space between cells, across and down. Up to `10px`; `2px` from 6×6 on.
 * @cssprop --ttt-focus-color - The focus ring. The text colour.
 * @cssprop --ttt-mark-width - A mark's stroke, in hundredths of a cell. `10`.
 * @cssprop --ttt-radius - The corners of cells, buttons and the panel. `0.5rem`.
 */
export class TicTacToeElement extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = gameStyles;

  /**
   * `classic`, `vanishing` or `misere`. The last two override `size`, `win-length` and `position`.
   * @attr variant
   * @default 'classic'
   */
  declare variant: Variant;
  /**
   * `one-player` or `two-player`.
   * @attr mode
   * @default 'one-player'
   */
  declare mode: Mode;
  /**
   * `easy`, `medium` or `hard`.
   * @attr difficulty
   * @default 'medium'
   */
  declare difficulty: Difficulty;
  /**
   * 0 to 1, where 1 is `hard`. It overrides `difficulty`, hides that field in the panel and is never saved.
   * @attr strength
   * @default null
   */
  declare strength: number | null;
  /**
   * The computer has a level from 1 to 10, first that of `strength` or `difficulty`. A win raises it; a loss or every second tie lowers it.
   * @attr adaptive
   * @default false
   */
  declare adaptive: boolean;
  /**
   * `X` or `O`: the person's side in one-player mode.
   * @attr human-mark
   * @default 'X'
   */
  declare humanMark: Mark;
  /**
   * `X`, `O` or `alternate`, where X opens and each finished game passes the opening on.
   * @attr first-player
   * @default 'X'
   */
  declare firstPlayer: Mark | 'alternate';
  /**
   * 3 to 15.
   * @attr size
   * @default 3
   */
  declare size: number;
  /**
   * 3 to `size`; unset, it is 3 on size 3, 4 on sizes 4 to 6, else 5.
   * @attr win-length
   * @default 3
   */
  declare winLength: number;
  /**
   * A starting board such as `X.O/.X./...`. It overrides `size`.
   * @attr position
   * @default ''
   */
  declare position: string;
  /**
   * A game to show, as coordinates, PSQ or SGF. Nobody moves in it. With `goal`, it is the puzzle's position.
   * @attr record
   * @default ''
   */
  declare record: string;
  /**
   * `win` or `hold`: makes the game a puzzle for the side to move.
   * @attr goal
   * @default null
   */
  declare goal: Goal | null;
  /**
   * A puzzle's moves and the replies, as `g12 h11 f13`. Several lines are parted by a bar.
   * @attr solution
   * @default ''
   */
  declare solution: string;
  /**
   * X's name, in place of "You", "Computer" or "X".
   * @attr x-name
   * @default ''
   */
  declare xName: string;
  /**
   * O's name, in place of "You", "Computer" or "O".
   * @attr o-name
   * @default ''
   */
  declare oName: string;
  /**
   * A short text, such as an emoji, that stands for X everywhere. Up to 16 UTF-16 code units.
   * @attr x-symbol
   * @default ''
   */
  declare xSymbol: string;
  /**
   * The same for O.
   * @attr o-symbol
   * @default ''
   */
  declare oSymbol: string;
  /**
   * `X` or `O`: in two-player mode, the side that is played in this browser. It is never saved.
   * @attr seat
   * @default null
   */
  declare seat: Mark | null;
  /**
   * `{ cell: text }`, or its JSON: up to 40 characters to draw on each of those cells.
   * @attr labels
   * @default null
   */
  declare labels: Labels | null;
  /**
   * Any of `status`, `score`, `restart`, `undo`, `hint`, `review` and `settings`; or `all`; or `none`.
   * @attr controls
   * @default 'status score restart'
   */
  declare controls: string;
  /**
   * Always shows the axes, and names cells by them: `a1` is at the bottom left.
   * @attr coordinates
   * @default false
   */
  declare coordinates: boolean;
  /**
   * No input from the player, and the computer waits. Methods still work. `"false"` reads as false.
   * @attr disabled
   * @default false
   */
  declare disabled: boolean;
  /**
   * Least milliseconds before the built-in computer's mark appears.
   * @attr reply-delay
   * @default 400
   */
  declare replyDelay: number;
  /**
   * An integer. Within one release, the same seed and moves give the same replies.
   * @attr seed
   * @default null
   */
  declare seed: number | null;
  /**
   * Where to keep the match in `localStorage`. Nothing is stored without it.
   * @attr storage-key
   * @default ''
   */
  declare storageKey: string;
  /** `(game, { signal }) => cell`, or a promise of one: plays in place of the built-in computer. */
  declare opponent: Opponent | null;
  /** Overrides any of the strings. */
  declare messages: Messages | null;

  static {
    declareSettings(this, {
      get: (element, name) => element.#match.preview.settings[name],
      set: (element, name, value) => element.#match.write(name, value),
    });
  }

  /** Registers the element under a tag name. Does nothing if the name is taken. */
  static define(name: string = 'tic-tac-toe'): void {
    if (!globalThis.customElements || customElements.get(name)) return;
    try {
      customElements.define(name, this);
    } catch {
      // A class can have one name only. Any other fault is thrown again here.
      customElements.define(name, class extends this {});
    }
  }

  readonly #match = new MatchController(this);
  readonly #record = new RecordController(this.#match);
  readonly #coach = new CoachController(this, this.#match, this.#record);
  readonly #puzzle = new PuzzleController(this, this.#match);
  readonly #language = new LanguageController(this);
  readonly #view = new ViewController(this);

  readonly #actions: Actions = {
    send: (event) => this.#sendToShown(event),
    choose: (name, text, isFinal) => {
      const choose = (): void => this.#match.choose(name, text, isFinal);
      // When a render removes a name's field, its `change` fires in mid-update. Wait for the end.
      if (isFinal && this.#view.state.draft) queueMicrotask(choose);
      else choose();
    },
    hint: () => this.#coach.hint(this.#coach.practice?.getSnapshot().context),
    review: (step) => this.#coach.review(step),
    tryAgain: () => {
      this.#coach.tryAgain();
      this.updateComplete.then(() => this.focus());
    },
    coach: (event) => this.#coach.send(event),
    remember: (change) => this.#view.remember(change),
  };

  constructor() {
    super();
    new FocusController(this);
    new PressController(this);
    new SteadyController(this, () => !!this.#view.state.isFinger);
    new StatesController(this, () => statesOf(this.#snapshots));
    upgradeSettings(this);
  }

  /** `'idle'`, `'xTurn'`, `'oTurn'`, `'won'` or `'tie'`. */
  get state(): GameState {
    return stateOf(this.#latest());
  }

  /** The current game. The same object until it changes. */
  get game(): Game {
    return this.#latest().context.game;
  }

  /** `{ X, O, ties }`. The same object until it changes. */
  get score(): Score {
    return this.#latest().context.score;
  }

  /** The live XState actor of `gameMachine`, for watching. */
  get actor(): GameActor {
    return this.#record.actor;
  }

  /** Moves for the person to play, whatever the `seat`. `false` for a locked cell, no such cell, the computer's turn or a finished game. */
  play(cell: number): boolean {
    return this.#send({ type: 'PLAY', cell, by: 'script' });
  }

  /** Ends the game as a win for the other side. `false` if it is over or has no moves. */
  resign(mark: Mark): boolean {
    return this.#send({ type: 'RESIGN', mark, by: 'script' });
  }

  /** Starts a new game, at any time. The score stays. */
  restart(): void {
    this.#send({ type: 'RESTART', by: 'script' });
  }

  /** Takes back the last move of a person, and the computer's reply, made or pending. `false` if no person has moved or the game is over. */
  undo(): boolean {
    return this.#send({ type: 'UNDO', by: 'script' });
  }

  /** Shows and announces the best move: `{ cell, reason }`, where `reason` is `'win'`, `'block'`, `'fork'` or `'best'`. `null` if no person here is to move or the position changed meanwhile. */
  hint(): Promise<Hint | null> {
    return this.#coach.hint();
  }

  /** Shows the game after `step` moves: by default where it turned against a person, or else at their first mistake, or else at its end. Gives `reviewGame`'s list, or `null` if the game has no moves or the review is closed first. */
  review(step?: number): Promise<MoveReview[] | null> {
    return this.#coach.review(step);
  }

  /** Sets the score to zero. */
  resetScore(): void {
    this.#send({ type: 'RESET_SCORE', by: 'script' });
  }

  /** The match as plain JSON. */
  save(): SavedMatch {
    return this.#match.save();
  }

  /** Restores a saved match's settings, game and score; or plays `{ moves, opener?, score?, resigned? }` under the settings in force. If it is invalid, throws and changes nothing. */
  load(saved: SavedMatch | OldSave | SavedMoves): void {
    if (isViewer(this.#match.preview.settings))
      warn('load() does nothing while a record is shown.');
    else this.#match.load(saved);
  }

  /** Moves the focus to the board's tab stop. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) tabStopOf(this)?.focus(options);
    else if (this.isConnected) this.updateComplete.then(() => this.focus(options));
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.renderRoot) applyStyles(this.renderRoot as ShadowRoot, this.#class.elementStyles);
  }

  /** Server-rendered markup is replaced: it was made without storage, language or properties. */
  protected override createRenderRoot(): ShadowRoot {
    const root = this.shadowRoot ?? this.attachShadow(this.#class.shadowRootOptions);
    root.replaceChildren();
    applyStyles(root, this.#class.elementStyles);
    return root;
  }

  /** The page's listeners run before Lit's update, never inside it. */
  protected override scheduleUpdate(): void | Promise<unknown> {
    this.#match.flush();
    return super.scheduleUpdate();
  }

  /** A record is not all on show until the coach has been downloaded. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isComplete = await super.getUpdateComplete();
    return this.#coach.viewing?.then(() => super.getUpdateComplete()) ?? isComplete;
  }

  protected override render(): TemplateResult {
    const coach = this.#coach.loaded;
    const shown = coach?.connect(this.#snapshots, this.#actions) ?? shownOf(this.#snapshots);
    return gameView(connect(shown, this.#actions), coach?.views);
  }

  get #snapshots(): Snapshots {
    return {
      match: this.#record.actor.getSnapshot(),
      coach: this.#coach.snapshot,
      wait: this.#coach.wait ?? this.#puzzle.wait,
      task: this.#puzzle.task,
      visit: this.#match.visit,
      view: this.#view.state,
      language: this.#language.messages,
    };
  }

  get #class(): typeof LitElement {
    return this.constructor as typeof LitElement;
  }

  #latest(): GameSnapshot {
    this.#match.flush();
    return this.#record.actor.getSnapshot();
  }

  #send(event: GameEvent): boolean {
    if (isViewer(this.#match.preview.settings)) return false;
    // On an untouched board the game does not change, so the coach would not notice by itself.
    if (event.type === 'RESTART') {
      this.#coach.send({ type: 'DISMISS' });
      this.#puzzle.resetCounts();
    }
    return this.#match.send(event);
  }

  #sendToShown(event: GameEvent): boolean {
    const practice = event.type !== 'RESET_SCORE' && this.#coach.practice;
    if (!practice) return this.#send(event);
    const isAllowed = practice.getSnapshot().can(event);
    practice.send(event);
    return isAllowed;
  }
}
