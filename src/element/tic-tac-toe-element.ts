import { LitElement } from 'lit';
import type { CSSResultGroup, TemplateResult } from 'lit';
import type { Messages } from '../locales/en.js';
import type { Opponent } from '../machine/computer.js';
import type { GameState, Score } from '../machine/types.js';
import { stateOf } from '../match/actor.js';
import { Match } from '../match/match.js';
import type { SavedMatch } from '../match/saved-match.js';
import { SETTING_NAMES } from '../match/settings.js';
import type { Mode } from '../match/settings.js';
import type { Difficulty } from '../opponent/choose-move.js';
import type { Hint } from '../opponent/hint.js';
import type { Mark } from '../rules/board.js';
import type { Game } from '../rules/game.js';
import { AttributeReader, ATTRIBUTES } from './attributes.js';
import { FocusController } from './focus.js';
import { HintController } from './hint.js';
import { LanguageController } from './language.js';
import { ScrollController } from './scroll.js';
import { LocalStore } from './storage.js';
import { gameStyles, gameView } from './views/game.js';
import { warn } from './warn.js';
import { Wording } from './wording.js';

/**
 * A game of tic-tac-toe, against the computer or a friend.
 *
 * @tag tic-tac-toe
 *
 * @fires {CustomEvent<GameMoveDetail>} game-move - After each move, the last one too. `{ cell, mark, by, game }`; `by` is `'player'`, `'computer'` or `'script'`.
 * @fires {CustomEvent<GameOverDetail>} game-over - Once for each game played to its end. `{ result, winner, lines, outcome, score, game }`; `outcome` is the person's `'win'`, `'loss'` or `'tie'`, and `null` with two players.
 * @fires {CustomEvent<GameChangeDetail>} game-change - After anything changed the game or the score. `{ reason, state, game, score }`; `reason` is `'move'`, `'undo'`, `'restart'`, `'load'`, `'settings'` or `'score'`.
 * @fires {CustomEvent<SettingsChangeDetail>} settings-change - The player changed a setting in the panel. `{ settings }` holds `mode`, `difficulty`, `humanMark`, `firstPlayer`, `size`, `winLength`, `xName` and `oName`.
 * @fires {CustomEvent<GameErrorDetail>} game-error - `opponent` threw or named an illegal cell. `{ error }`. The game is kept and a Retry button appears.
 *
 * @csspart board - The grid of cells.
 * @csspart cell - Each cell's button, together with `x`, `o`, `last`, `winning` or `hinted` as they apply.
 * @csspart mark - The SVG of an X or an O on the board.
 * @csspart icon - The small X or O in the status and the score.
 * @csspart win-line - The SVG stroke over a winning run.
 * @csspart status - The line above the board.
 * @csspart score - The score.
 * @csspart panel - The settings panel.
 * @csspart button - Every other button; in the toolbar together with `restart`, `undo`, `hint`, `settings` or `retry`.
 *
 * @cssprop --ttt-x-color - X's colour. A blue, mixed with the text colour.
 * @cssprop --ttt-o-color - O's colour. An orange, mixed with the text colour.
 * @cssprop --ttt-grid-color - The lines between cells. The text colour, faded.
 * @cssprop --ttt-cell-color - Each cell's background. Transparent.
 * @cssprop --ttt-focus-color - The focus ring. The text colour.
 * @cssprop --ttt-mark-width - A mark's stroke, in hundredths of a cell. `10`.
 * @cssprop --ttt-radius - The corners of cells, buttons and the panel. `0.5rem`.
 */
export class TicTacToeElement extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = gameStyles;

  /**
   * `one-player` or `two-player`. A change starts a new match.
   * @attr mode
   * @default 'one-player'
   */
  declare mode: Mode;
  /**
   * `easy`, `medium` or `hard`. Applies from the next move.
   * @attr difficulty
   * @default 'medium'
   */
  declare difficulty: Difficulty;
  /**
   * `X` or `O`: the person's side in one-player mode. A change starts a new match.
   * @attr human-mark
   * @default 'X'
   */
  declare humanMark: Mark;
  /**
   * `X`, `O` or `alternate`, where X opens and each finished game passes the opening on. A change starts a new match.
   * @attr first-player
   * @default 'X'
   */
  declare firstPlayer: Mark | 'alternate';
  /**
   * 3 to 15. A change starts a new match.
   * @attr size
   * @default 3
   */
  declare size: number;
  /**
   * 3 to `size`; unset, it is 3 on size 3, 4 on sizes 4 to 6, else 5. A change starts a new match.
   * @attr win-length
   * @default 3
   */
  declare winLength: number;
  /**
   * A starting board such as `X.O/.X./...`. It overrides `size`. A change starts a new match.
   * @attr position
   * @default ''
   */
  declare position: string;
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
   * Any of `status`, `score`, `restart`, `undo`, `hint` and `settings`; or `all`; or `none`.
   * @attr controls
   * @default 'status score restart'
   */
  declare controls: string;
  /**
   * No input from the player, and the computer waits. Methods still work. `"false"` reads as false.
   * @attr disabled
   * @default false
   */
  declare disabled: boolean;
  /**
   * Least milliseconds before the built-in computer's mark appears. Applies from the next move.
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
  declare messages: Partial<Messages> | null;

  static {
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: TicTacToeElement) {
          return this.#match.settings[name];
        },
        set(this: TicTacToeElement, value: unknown) {
          this.#match.request(name, value);
        },
      });
    }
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

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ATTRIBUTES];
  }

  readonly #match = new Match({
    render: () => this.requestUpdate(),
    dispatch: ({ type, detail }) =>
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
    warn,
    openStore: (key) => new LocalStore(key),
  });
  readonly #attributes = new AttributeReader(this, (name, value) =>
    this.#match.request(name, value),
  );
  readonly #language = new LanguageController(this);
  readonly #focus = new FocusController(this);
  readonly #hint = new HintController(this, this.#match);
  #isPanelOpen = false;

  constructor() {
    super();
    new ScrollController(this);
    this.#attributes.read();
    // A property set before the upgrade hides its accessor, and outranks its attribute.
    for (const name of SETTING_NAMES.filter((name) => Object.hasOwn(this, name))) {
      this.#match.request(name, this[name]);
      delete this[name];
    }
  }

  /** `'idle'`, `'xTurn'`, `'oTurn'`, `'won'` or `'tie'`. */
  get state(): GameState {
    return stateOf(this.#match.snapshot);
  }

  /** The current game. The same object until it changes. */
  get game(): Game {
    return this.#match.snapshot.context.game;
  }

  /** `{ X, O, ties }`. The same object until it changes. */
  get score(): Score {
    return this.#match.snapshot.context.score;
  }

  /** Moves for the person to play. `false` for a locked cell, no such cell, the computer's turn or a finished game. */
  play(cell: number): boolean {
    return this.#match.send({ type: 'PLAY', cell, by: 'script' });
  }

  /** Starts a new game, at any time. The score stays. */
  restart(): void {
    this.#hint.hide();
    this.#match.send({ type: 'RESTART' });
  }

  /** Takes back the last move of a person, and the computer's reply, made or pending. `false` if no person has moved or the game is over. */
  undo(): boolean {
    return this.#match.send({ type: 'UNDO' });
  }

  /** Shows and announces the best move: `{ cell, reason }`, where `reason` is `'win'`, `'block'`, `'fork'` or `'best'`. `null` if no person is to move or the position changed meanwhile. */
  hint(): Promise<Hint | null> {
    return this.#hint.show();
  }

  /** Sets the score to zero. */
  resetScore(): void {
    this.#match.send({ type: 'RESET_SCORE' });
  }

  /** The match as plain JSON. */
  save(): SavedMatch {
    return this.#match.save();
  }

  /** Restores a saved match's settings, game and score. If it is invalid, throws and changes nothing. */
  load(saved: SavedMatch): void {
    this.#match.load(saved);
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.#attributes.read(old === value ? name : undefined);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#match.attach();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#match.detach();
  }

  /**
   * A style sheet belongs to one document, so a move to another frame or window loses it.
   * @internal
   */
  adoptedCallback(): void {
    const Sheet = this.ownerDocument.defaultView?.CSSStyleSheet;
    if (!Sheet || !this.shadowRoot) return;
    const sheet = new Sheet();
    sheet.replaceSync((this.constructor as typeof LitElement).elementStyles.join(''));
    this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  protected override render(): TemplateResult {
    const { snapshot, settings } = this.#match;
    return gameView({
      snapshot,
      game: snapshot.context.game,
      settings,
      words: new Wording(snapshot, settings, this.#language.messages),
      match: this.#match,
      focus: this.#focus,
      hint: this.#hint,
      isPanelOpen: this.#isPanelOpen,
      togglePanel: () => {
        this.#isPanelOpen = !this.#isPanelOpen;
        this.requestUpdate();
      },
      restart: () => this.restart(),
    });
  }
}
