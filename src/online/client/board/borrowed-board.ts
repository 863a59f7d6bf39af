import type { TicTacToeElement } from '../../../element/tic-tac-toe-element.js';
import type { SavedMatch } from '../../../storage/save.js';
import type { Game } from '../../../rules/game.js';
import type { RoomView } from '../../protocol.js';
import { gameOf, withResult } from '../room.context.js';
import { keepEmpty } from './keep-empty.js';

/** The settings that a room decides, and that a save does not hold. */
type Held = Partial<
  Pick<TicTacToeElement, 'storageKey' | 'controls' | 'seat' | 'disabled' | 'goal'>
>;

interface Listeners {
  /** A move was made on the board, by anyone. */
  onMove(game: Game): void;
  /** The board may have changed in any way. */
  onChange(): void;
}

/** The page's board, for as long as a room uses it. All of it goes through the public API. */
export class BorrowedBoard {
  readonly element: TicTacToeElement;
  readonly #subscriptions: { unsubscribe(): void }[];
  /** The match that was there before. */
  #earlier?: SavedMatch;
  #earlierKey = '';
  readonly #pageValues: Record<string, unknown> = {};
  readonly #roomValues: Record<string, unknown> = {};
  /** The room as this page last saw it. Each move since then gets one `game-move`. */
  #seen?: RoomView;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(element: TicTacToeElement, { onMove, onChange }: Listeners) {
    this.element = element;
    // In a task of its own, or a page that answers each change with another would hang.
    const hostUpdated = (): void => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(onChange);
    };
    const watcher = { hostUpdated };
    this.#subscriptions = [
      element.actor.on('game-move', ({ detail }) => onMove(detail.game)),
      { unsubscribe: () => element.removeController(watcher) },
    ];
    element.addController(watcher);
  }

  /** Makes the board show this room, whatever it shows now. If it does already, nothing happens. */
  show(room: RoomView | undefined, isLive: boolean): void {
    if (!room) return this.#hold({ disabled: true });
    if (!this.#earlier)
      [this.#earlier, this.#earlierKey] = [this.element.save(), this.element.storageKey];
    const game = gameOf(room);
    // A finished game takes no moves anyway, and anyone may review it.
    const disabled = !!game.turn && !(isLive && room.seat);
    this.#hold({ storageKey: '', controls: 'status score review', seat: room.seat, disabled });
    // A puzzle would keep the board in one-player mode.
    this.#hold({ goal: null });

    const { opener, moves, score, resigned } = room.match;
    const known = this.#countKnownMoves(room);
    const seen = this.#seen;
    const hasJustResigned = resigned && seen && (!seen.match.resigned || seen.round !== room.round);
    this.#seen = room;
    if (known === moves.length && !hasJustResigned) return this.#load(room);
    // What is new is played and not loaded, so that it is announced and the page hears of it.
    const before = { opener, moves: moves.slice(0, known), score: withResult(score, game, -1) };
    this.#load({ ...room, match: before });
    for (const cell of moves.slice(known)) this.element.play(cell);
    if (resigned) this.element.resign(resigned);
  }

  /** The controls that the page asked for, which the room has replaced. */
  get pageControls(): string | undefined {
    return this.#pageValues.controls as string | undefined;
  }

  /** The player's own move is on the board already. */
  noteSeen(room: RoomView | undefined): void {
    this.#seen = room;
  }

  giveBack(): void {
    for (const subscription of this.#subscriptions) subscription.unsubscribe();
    clearTimeout(this.#timer);
    // To the board, `load` is play, which it stores. But an empty or removed key must stay so.
    keepEmpty(this.#earlierKey, () => {
      if (this.#earlier) this.element.load(this.#earlier);
      // The key comes back last, so that nothing of the room is stored under it.
      Object.assign(this.element, this.#pageValues);
      // The board applies a page's writes later, unless it is asked for its match.
      this.element.save();
    });
  }

  #countKnownMoves({ round, match: { moves } }: RoomView): number {
    const seen = this.#seen;
    if (!seen) return moves.length;
    const firstNew = moves.findIndex(
      (cell, index) => round !== seen.round || cell !== seen.match.moves[index],
    );
    return firstNew < 0 ? moves.length : firstNew;
  }

  /** What the page writes to these settings meanwhile is kept for afterwards. */
  #hold(values: Held): void {
    for (const [name, value] of Object.entries(values)) {
      const current = this.element[name as keyof Held];
      if (current !== this.#roomValues[name]) this.#pageValues[name] = current;
      if (current !== value) Object.assign(this.element, { [name]: value });
      this.#roomValues[name] = value;
    }
  }

  #load({ rules, names, match }: RoomView): void {
    const shown = this.element.save();
    const settings: SavedMatch['settings'] = {
      ...shown.settings,
      ...rules,
      position: '',
      mode: 'two-player',
      firstPlayer: 'alternate',
      xName: names.X ?? '',
      oName: names.O ?? '',
    };
    const wanted: SavedMatch = { version: 3, settings, replaced: {}, ...match };
    if (fingerprintOf(wanted) !== fingerprintOf(shown)) this.element.load(wanted);
  }
}

/** What a save puts on the board. */
const fingerprintOf = ({ settings, opener, moves, score, resigned }: SavedMatch): string =>
  JSON.stringify([settings, opener, moves, score.X, score.O, score.ties, resigned]);
