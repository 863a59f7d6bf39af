import { LitElement } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { ActorController } from '../../element/actor-controller.js';
import { LanguageController } from '../../element/language/language.controller.js';
import { PressController } from '../../element/toolbar/press.controller.js';
import { StatesController } from '../../element/host/states.controller.js';
import { applyStyles } from '../../element/host/adopt-styles.js';
import type { RoomMessages } from '../../locales/room/en.js';
import { DEFAULT_PATH } from '../protocol.js';
import { BoardController } from './board/board.controller.js';
import { connect } from './room.connect.js';
import type { Actions, ViewState } from './room.connect.js';
import { roomMachine, stateOf } from './room.machine.js';
import { AddressController } from './link/address.controller.js';
import { ChangesController } from './host/changes.controller.js';
import { FocusController } from './host/focus.controller.js';
import { passOn } from './link/share.js';
import { roomStyles } from './room.styles.js';
import type { RoomContext, RoomState, Target } from './types.js';
import { roomView } from './room.view.js';
import { wordingOf } from './wording.js';

/**
 * Lets a visitor play a friend by link, on the `<tic-tac-toe>` inside it.
 *
 * @tag tic-tac-toe-room
 *
 * @fires {CustomEvent<RoomChangeDetail>} room-change - One of these has changed: `{ room, state, seat }`.
 *
 * @csspart note - Says what is happening.
 * @csspart name - The input for the player's name.
 * @csspart link - The input with the invitation.
 * @csspart button - Every button, together with one of the parts below.
 * @csspart invite - Starts a room.
 * @csspart copy - Copies the link, or shares it where there is a share sheet.
 * @csspart show-link - Shows `link` and `copy` during a game.
 * @csspart join - Takes the free seat.
 * @csspart rematch - Asks for another game.
 * @csspart takeback - Asks to take one's last move back.
 * @csspart accept - Agrees to either.
 * @csspart decline - Refuses either.
 * @csspart resign - On a second press, gives the game up and starts the next.
 * @csspart free - Frees the seat of a player who is away. The match stays.
 * @csspart leave - Goes back to `local`. The seat is kept.
 *
 * @cssState local - The board is the ordinary game.
 * @cssState connecting - A room is being started or opened.
 * @cssState invited - A seat is free, and the visitor may join.
 * @cssState waiting - The visitor has a seat, and the other is free.
 * @cssState playing - The visitor has a seat, and so has someone else.
 * @cssState watching - Two others have the seats.
 * @cssState reconnecting - The room cannot be reached just now.
 * @cssState refused - The room could not be started or opened. The board is the ordinary game.
 */
export class TicTacToeRoomElement extends LitElement {
  /** @internal */
  static override styles: CSSResultGroup = roomStyles;

  /** @internal */
  static override properties: PropertyDeclarations = {
    server: {},
    room: {},
    name: {},
    messages: { attribute: false },
  };

  /**
   * The `path` of `attachRooms`, as a URL relative to the page. It may be on another origin.
   * @attr server
   * @default '/rooms'
   */
  server: string = DEFAULT_PATH;
  /**
   * A name to start with, which the player may change. Up to 40 characters.
   * @attr name
   * @default ''
   */
  name: string = '';
  /** Overrides any of the strings. */
  messages: Partial<RoomMessages> | null = null;

  readonly #actor = new ActorController(this, roomMachine, { type: 'PAUSE' }).start();
  readonly #address = new AddressController(this, {
    id: () => this.#context.target.id ?? null,
    go: (id) => (id ? this.#enter({ id }) : this.#actor.send({ type: 'LEAVE' })),
  });
  readonly #board = new BoardController(this, this.#actor);
  readonly #language = new LanguageController(this);
  #view: ViewState = {};

  readonly #actions: Actions = {
    send: (event) => this.#actor.send(event),
    invite: (name) => {
      if (!this.#board.element) return;
      const { variant, size, winLength } = this.#board.element;
      this.#enter({ request: { rules: { variant, size, winLength }, name } });
    },
    passLinkOn: async () => {
      const remark = await passOn(this.renderRoot.querySelector('[part=link]')!);
      this.#actor.send({ type: 'REMARK', remark });
    },
    remember: (change) => {
      this.#view = { ...this.#view, ...change };
      this.requestUpdate();
    },
  };

  constructor() {
    super();
    new PressController(this);
    new FocusController(this, () => (this.state === 'playing' ? this.#board.element : undefined));
    new StatesController(this, () => [this.state]);
    new ChangesController(this, () => ({
      room: this.room,
      state: this.state,
      seat: this.#context.room?.seat ?? null,
    }));
  }

  /**
   * The room's id. If the page does not set it, it is read from `?room=` in the address, and written there.
   * @attr room
   * @default null
   */
  get room(): string | null {
    return this.#address.id;
  }

  set room(id: string | null) {
    this.#address.id = id;
  }

  /** `'local'`, `'connecting'`, `'invited'`, `'waiting'`, `'playing'`, `'watching'`, `'reconnecting'` or `'refused'`. */
  get state(): RoomState {
    return stateOf(this.#actor.getSnapshot());
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#actor.send({ type: 'RESUME' });
  }

  /** @internal */
  adoptedCallback(): void {
    if (this.renderRoot) applyStyles(this.renderRoot as ShadowRoot, roomStyles);
  }

  /** Draws afresh over a server's markup, which knew nothing of the address or the language. */
  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    this.shadowRoot?.replaceChildren();
    return super.createRenderRoot();
  }

  /** A page may learn its server late, after the room in the address has been asked for. */
  protected override updated(changed: PropertyValues): void {
    const { id, server } = this.#context.target;
    const isElsewhere = changed.has('server') && server !== this.#server;
    if (id && isElsewhere && this.isConnected) this.#enter({ id });
  }

  protected override render(): TemplateResult {
    const board = this.#board.element;
    const moment = {
      snapshot: this.#actor.getSnapshot(),
      words: wordingOf(this.messages, this.#language.messages),
      symbols: { X: board?.xSymbol, O: board?.oSymbol },
      name: this.name,
      view: this.#view,
    };
    return roomView(connect(moment, this.#actions));
  }

  get #context(): RoomContext {
    return this.#actor.getSnapshot().context;
  }

  get #server(): string {
    return this.server || DEFAULT_PATH;
  }

  #enter(room: Omit<Target, 'server'>): void {
    this.#actor.send({ type: 'ENTER', target: { ...room, server: this.#server } });
  }
}
