import { LitElement } from 'lit';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues, TemplateResult } from 'lit';
import { ActorController } from '../../element/actor-controller.js';
import { LanguageController } from '../../element/language/language.controller.js';
import { PressController } from '../../element/toolbar/press.controller.js';
import { StatesController } from '../../element/host/states.controller.js';
import { applyStyles } from '../../element/host/adopt-styles.js';
import type { RoomMessages } from '../../locales/room/en.js';
import { DEFAULT_PATH } from '../protocol.js';
import { AttentionController } from './attention/attention.controller.js';
import { BoardController } from './board/board.controller.js';
import { GamesController } from './games/games.controller.js';
import { RevealController } from './host/reveal.controller.js';
import { keep, recall } from './host/storage.js';
import { invitationTo } from './link/invitation.js';
import { joinPieces, piecesOf } from './note.connect.js';
import { connect } from './room.connect.js';
import type { Actions, Sources, ViewState } from './room.connect.js';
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
 * @fires {CustomEvent<RoomAttentionDetail>} room-attention - The friend has done something while the tab is hidden: `{ reason }`. Cancel it to keep the title as it is.
 *
 * @csspart note - Says what is happening.
 * @csspart name - The input for the player's name.
 * @csspart link - The input with the invitation.
 * @csspart button - Every button, together with one of the parts below.
 * @csspart invite - Starts a room.
 * @csspart games - The list of this browser's games.
 * @csspart game-link - Opens one of them.
 * @csspart drop - Takes one off the list.
 * @csspart copy - Copies the link, or shares it where there is a share sheet.
 * @csspart show-link - Shows `link` and `copy` during a game.
 * @csspart join - Takes the free seat.
 * @csspart claim - Asks to hold a player's seat in this browser too.
 * @csspart rematch - Asks for another game.
 * @csspart show-rules - Shows `rules`.
 * @csspart rules - The fields for the rules of a rematch.
 * @csspart takeback - Asks to take one's last move back.
 * @csspart accept - Agrees to a request.
 * @csspart decline - Refuses a request.
 * @csspart resign - Asks whether to give the game up, and then does.
 * @csspart cancel - Plays on instead.
 * @csspart leave - Goes back to `local`. The seat is kept.
 *
 * @cssState local - The board is the ordinary game.
 * @cssState connecting - A room is being started or opened.
 * @cssState invited - A seat is free, and the visitor may join.
 * @cssState waiting - The visitor has a seat, and the other is free.
 * @cssState playing - The visitor has a seat, and so has someone else.
 * @cssState watching - The visitor has no seat, and can take none.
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
    href: {},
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
  /**
   * The address that an invitation leads to, in place of this page's.
   * @attr href
   * @default ''
   */
  href: string = '';
  /** Overrides any of the strings. */
  messages: Partial<RoomMessages> | null = null;

  readonly #actor = new ActorController(this, roomMachine, { type: 'PAUSE' }).start();
  readonly #address = new AddressController(this, {
    id: () => this.#context.target.id ?? null,
    go: (id) => (id ? this.#enter({ id }) : this.#actor.send({ type: 'LEAVE' })),
  });
  readonly #board = new BoardController(this, this.#actor);
  readonly #language = new LanguageController(this);
  readonly #games = new GamesController(this, {
    server: () => this.#server,
    isListShown: () => !this.#actor.getSnapshot().hasTag('inRoom'),
    seatedIn: () => (this.#context.room?.seat ? this.#context.room.id : undefined),
  });
  #view: ViewState = {};

  readonly #actions: Actions = {
    send: (event) => this.#actor.send(event),
    invite: (name) => {
      if (!this.#board.element) return;
      const { variant, size, winLength } = this.#board.element;
      this.#enter({ request: { rules: { variant, size, winLength }, name } });
    },
    open: (id) => this.#enter({ id }),
    drop: (id) => this.#games.drop(id),
    typeName: (typedName) => {
      keep('name', typedName);
      this.#actions.remember({ typedName });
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
    new RevealController(this);
    new AttentionController(this, {
      room: () => this.#context.room,
      text: (sentence) =>
        joinPieces(piecesOf({ ...this.#sources, room: this.#context.room }, sentence)),
    });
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
    return roomView(connect(this.#sources, this.#actions));
  }

  get #sources(): Sources {
    const board = this.#board.element;
    return {
      snapshot: this.#actor.getSnapshot(),
      games: this.#games.games,
      words: wordingOf(this.messages, this.#language.messages, board?.messages),
      symbols: { X: board?.xSymbol, O: board?.oSymbol },
      name: `${this.name ?? ''}`.trim() || (recall('name') ?? ''),
      hasSettings: this.#board.hasSettings,
      view: this.#view,
      linkTo: (id) => invitationTo(id, this.href),
    };
  }

  get #context(): RoomContext {
    return this.#actor.getSnapshot().context;
  }

  get #server(): string {
    return this.server || DEFAULT_PATH;
  }

  #enter(room: Omit<Target, 'server'>): void {
    this.#view = room.id ? {} : { typedName: this.#view.typedName };
    this.#actor.send({ type: 'ENTER', target: { ...room, server: this.#server } });
  }
}
