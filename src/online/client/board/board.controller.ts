import type { ReactiveController, ReactiveElement } from 'lit';
import type { Actor } from 'xstate';
import type { TicTacToeElement } from '../../../element/tic-tac-toe-element.js';
import type { Game } from '../../../rules/game.js';
import { BorrowedBoard } from './borrowed-board.js';
import { shownRoom } from '../room.context.js';
import type { roomMachine } from '../room.machine.js';
import { BoardFinder } from './finder.controller.js';

/** Joins the chart to the page's board: the room goes to the board, and its moves to the chart. */
export class BoardController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #actor: Actor<typeof roomMachine>;
  readonly #finder: BoardFinder;
  #borrowed?: BorrowedBoard;

  constructor(host: ReactiveElement, actor: Actor<typeof roomMachine>) {
    this.#finder = new BoardFinder(host);
    (this.#host = host).addController(this);
    this.#actor = actor;
  }

  get element(): TicTacToeElement | undefined {
    return this.#finder.board;
  }

  /** Whether the page's board offers its panel, outside a room. */
  get hasSettings(): boolean {
    return /\b(settings|all)\b/.test(this.#borrowed?.pageControls ?? this.element?.controls ?? '');
  }

  hostUpdated(): void {
    const snapshot = this.#actor.getSnapshot();
    const board = snapshot.hasTag('inRoom') ? this.element : undefined;
    if (board !== this.#borrowed?.element) {
      this.#borrowed?.giveBack();
      const listeners = { onMove: this.#onMove, onChange: () => this.#host.requestUpdate() };
      this.#borrowed = board && new BorrowedBoard(board, listeners);
    }
    this.#borrowed?.show(shownRoom(snapshot.context), snapshot.matches({ online: 'live' }));
  }

  /** The chart takes only a new move for this visitor's side. The next update undoes any other. */
  readonly #onMove = (game: Game): void => {
    if (!this.#actor.getSnapshot().can({ type: 'MOVE', game })) return;
    this.#actor.send({ type: 'MOVE', game });
    this.#borrowed?.noteSeen(shownRoom(this.#actor.getSnapshot().context));
  };
}
