import en from '../locales/en.js';
import type { Messages } from '../locales/en.js';
import type { GameSnapshot } from '../match/actor.js';
import type { Settings } from '../match/settings.js';
import type { Hint } from '../opponent/hint.js';
import { rowAndColumn } from '../rules/board.js';
import type { Mark } from '../rules/board.js';
import type { Game } from '../rules/game.js';

export type MessageKey = keyof Messages;

/** A message and what goes in its braces. */
export type Sentence = [key: MessageKey, values?: Record<string, unknown>];

/** Puts one moment of a match into words. */
export class Wording {
  readonly #snapshot: GameSnapshot;
  readonly #game: Game;
  readonly #settings: Settings;
  readonly #language?: Messages;

  constructor(snapshot: GameSnapshot, settings: Settings, language?: Messages) {
    this.#snapshot = snapshot;
    this.#game = snapshot.context.game;
    this.#settings = settings;
    this.#language = language;
  }

  /** Marks the English fallback as English, so that a screen reader pronounces it so. */
  get lang(): string | undefined {
    return this.#language || this.#settings.messages ? undefined : 'en';
  }

  /** The message in pieces. Values are never searched for braces, so any name stays as it is. */
  pieces(...[key, values = {}]: Sentence): unknown[] {
    const override = (this.#settings.messages as Partial<Messages> | null)?.[key];
    const message = typeof override === 'string' ? override : (this.#language?.[key] ?? en[key]);
    return message
      .split(/\{(\w+)\}/)
      .map((piece, index) =>
        index % 2 === 0 ? piece : Object.hasOwn(values, piece) ? values[piece] : `{${piece}}`,
      );
  }

  text(...sentence: Sentence): string {
    return this.pieces(...sentence).join('');
  }

  name(mark: Mark): string {
    const { computerMark } = this.#snapshot.context.rules;
    return (
      this.#givenName(mark) ||
      (computerMark ? this.text(mark === computerMark ? 'computer' : 'you') : mark)
    );
  }

  cell(cell: number, isWinning: boolean): string {
    const mark = this.#game.board[cell];
    const key = isWinning ? 'winningCell' : mark ? 'markedCell' : 'emptyCell';
    return this.text(key, this.#place(cell, mark));
  }

  /** Where the game stands, or the hint. */
  status(hint: Hint | null): Sentence {
    const { turn, winner } = this.#game;
    if (hint) return [`${hint.reason}Hint`, this.#place(hint.cell, turn)];
    if (winner) return this.#about(winner, 'youWin', 'wins');
    if (!turn) return ['tie'];
    const activity = (['thinking', 'failed'] as const).find((tag) => this.#snapshot.hasTag(tag));
    return this.#about(turn, 'yourTurn', activity ?? 'turn');
  }

  /** What just happened, for those who cannot see the board. */
  news(): Sentence | undefined {
    const { lastChange } = this.#snapshot.context;
    if (lastChange === 'undo') return ['undone'];
    if (lastChange === 'score') return ['scoreReset'];
    if (lastChange === 'restart' || lastChange === 'settings') return ['restarted'];
    const cell = this.#game.moves.at(-1);
    if (cell === undefined) return undefined;
    const mark = this.#game.board[cell]!;
    return this.#about(mark, 'youMoved', 'moved', this.#place(cell, mark));
  }

  /** "You" takes other verb forms than a name does, so it has sentences of its own. */
  #about(mark: Mark, ifYou: MessageKey, ifNamed: MessageKey, values = {}): Sentence {
    const { computerMark } = this.#snapshot.context.rules;
    const isYou = computerMark && mark !== computerMark && !this.#givenName(mark);
    return [isYou ? ifYou : ifNamed, { ...values, mark, name: this.name(mark) }];
  }

  #givenName(mark: Mark): string {
    return mark === 'X' ? this.#settings.xName : this.#settings.oName;
  }

  #place(cell: number, mark: Mark | null): Record<string, unknown> {
    const [row, column] = rowAndColumn(cell, this.#game.size);
    return { row: row + 1, column: column + 1, mark };
  }
}
