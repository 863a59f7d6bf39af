import en from '../../locales/en.js';
import type { Messages } from '../../locales/en.js';
import { coordinatesOf } from '../../records/coordinates.js';
import type { Settings } from '../../settings/table.js';
import { rowAndColumn } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import type { MarkData } from '../board/mark.view.js';

export type MessageKey = keyof Messages;

/** A message and what goes in its braces. */
export type Sentence = [key: MessageKey, values?: Record<string, unknown>];

/** A page's own messages may spell a cell out with `row` and `column`. */
type Place = Record<'cell' | 'Cell' | 'row' | 'column', string | number> & { mark?: string | null };

/** Hebrew, Arabic and the other scripts in their range of Unicode. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** The words for these settings: the page's own, else its language's, else English. */
export class Wording {
  readonly #settings: Settings;
  readonly #sources: (Messages | null | undefined)[];

  constructor(settings: Settings, language?: Messages) {
    this.#settings = settings;
    this.#sources = [settings.messages, language];
  }

  /** Marks the English fallback as English, so that a screen reader pronounces it so. */
  get lang(): string | undefined {
    return this.#sources.some(Boolean) ? undefined : 'en';
  }

  /** Values are never searched for braces, so any name stays as it is. */
  text(...[key, values = {}]: Sentence): string {
    const message = this.#sources
      // A page that rewords Restart but not Play again gets its own word for both.
      .map((source) => source?.[key] ?? (key === 'playAgain' && source?.restart))
      .find((text) => typeof text === 'string');
    return (message ?? en[key]).replace(/\{(\w+)\}/g, (blank, name) =>
      Object.hasOwn(values, name) ? `${values[name] ?? ''}` : blank,
    );
  }

  /** Several sentences as one text, with a stop between any two. */
  prose(...sentences: (Sentence | false | null | undefined)[]): string {
    return sentences
      .flatMap((sentence) => (sentence ? this.text(...sentence) : []))
      .reduce((text, next) => (text ? `${text.replace(/\P{P}$/u, '$&.')} ${next}` : next), '');
  }

  /** The text, and its direction. That is the message's own, whatever name or mark comes first. */
  line(...sentences: Sentence[]): { text: string; dir: 'ltr' | 'rtl' } {
    const isRtl = sentences.some(([key]) => RIGHT_TO_LEFT.test(this.text(key)));
    return { text: this.prose(...sentences), dir: isRtl ? 'rtl' : 'ltr' };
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

  /** For sentences in which "You" would not fit. */
  nameOrSign(mark: Mark): string {
    return this.givenName(mark) || this.sign(mark);
  }

  name(mark: Mark): string {
    const { mode, humanMark } = this.#settings;
    const role = mark === humanMark ? 'you' : 'computer';
    return this.givenName(mark) || (mode === 'one-player' ? this.text(role) : this.sign(mark));
  }

  /** The values that name a cell, and a mark on it. */
  place(cell: number, mark?: Mark | null): Place {
    const { size, coordinates } = this.#settings;
    const [row, column] = coordinates
      ? coordinatesOf(cell, size).reverse()
      : rowAndColumn(cell, size).map((line) => line + 1);
    const name = coordinates ? `${column}${row}` : this.text('cell', { row, column });
    const Cell = coordinates ? name : name.replace(/./, (first) => first.toUpperCase());
    return { cell: name, Cell, row, column, mark: mark && this.sign(mark) };
  }
}
