import en from '../../locales/en.js';
import type { Messages } from '../../locales/en.js';
import type { Settings } from '../../match/settings.js';
import { rowAndColumn } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import type { MarkData } from '../views/mark.js';

export type MessageKey = keyof Messages;

/** A message and what goes in its braces. */
export type Sentence = [key: MessageKey, values?: Record<string, unknown>];

/** The words for these settings: the page's own, else its language's, else English. */
export class Wording {
  readonly #settings: Settings;
  readonly #sources: (Partial<Messages> | null | undefined)[];

  constructor(settings: Settings, language?: Messages) {
    this.#settings = settings;
    this.#sources = [settings.messages, language];
  }

  /** Marks the English fallback as English, so that a screen reader pronounces it so. */
  get lang(): string | undefined {
    return this.#sources.some(Boolean) ? undefined : 'en';
  }

  /** The message in pieces. Values are never searched for braces, so any name stays as it is. */
  pieces(...[key, values = {}]: Sentence): unknown[] {
    const message = this.#sources
      // Whoever has a word of their own for restarting keeps it after the game too.
      .map((source) => source?.[key] ?? (key === 'playAgain' && source?.restart))
      .find((text) => typeof text === 'string');
    return (message ?? en[key])
      .split(/\{(\w+)\}/)
      .map((piece, index) =>
        index % 2 === 0 ? piece : Object.hasOwn(values, piece) ? values[piece] : `{${piece}}`,
      );
  }

  text(...sentence: Sentence): string {
    return this.pieces(...sentence).join('');
  }

  /** Several sentences as one text, with a stop between any two. */
  prose(...sentences: (Sentence | false | null | undefined)[]): string {
    return sentences
      .flatMap((sentence) => (sentence ? this.text(...sentence) : []))
      .reduce((text, next) => (text ? `${text.replace(/\P{P}$/u, '$&.')} ${next}` : next), '');
  }

  symbol(mark: Mark): string {
    return mark === 'X' ? this.#settings.xSymbol : this.#settings.oSymbol;
  }

  /** What stands for a side in a drawing. */
  figure(mark: Mark): MarkData {
    return { mark, symbol: this.symbol(mark) };
  }

  /** What stands for a side in a sentence. */
  sign(mark: Mark): string {
    return this.symbol(mark) || mark;
  }

  givenName(mark: Mark): string {
    return mark === 'X' ? this.#settings.xName : this.#settings.oName;
  }

  name(mark: Mark): string {
    const { mode, humanMark } = this.#settings;
    const role = mark === humanMark ? 'you' : 'computer';
    return this.givenName(mark) || (mode === 'one-player' ? this.text(role) : this.sign(mark));
  }

  /** The values that name a cell, and a mark on it. */
  place(cell: number, mark?: Mark | null): { row: number; column: number; mark?: string | null } {
    const [row, column] = rowAndColumn(cell, this.#settings.size);
    return { row: row + 1, column: column + 1, mark: mark && this.sign(mark) };
  }
}
