// Turns the chart's snapshot into plain values and handlers for the view.
import type { ToolData } from '../../element/toolbar/toolbar.view.js';
import type { Mark } from '../../rules/board.js';
import { MAX_PLAYER_NAME } from '../protocol.js';
import type { Action, RoomView } from '../protocol.js';
import { gameOf, hasFreeSeat, shownRoom } from './room.context.js';
import { stateOf } from './room.machine.js';
import type { RoomSnapshot } from './room.machine.js';
import { noteOf } from './note.connect.js';
import { linkTo } from './link/address.controller.js';
import { hasShareSheet } from './link/share.js';
import type { RoomContext, RoomEvent, RoomState } from './types.js';
import type { RoomData } from './room.view.js';
import type { MessageKey, Wording } from './wording.js';

/** All that is drawn from. */
export interface Moment {
  readonly snapshot: RoomSnapshot;
  readonly words: Wording;
  readonly symbols: Readonly<Record<Mark, string | undefined>>;
  /** The name that the page suggests. */
  readonly name: string | null;
  readonly view: ViewState;
}

/** What only the view needs to remember. */
export interface ViewState {
  readonly typedName?: string;
  readonly isLinkOpen?: boolean;
}

/** All that the visitor's input can do. */
export interface Actions {
  send(event: RoomEvent): void;
  invite(name: string): void;
  passLinkOn(): void;
  remember(change: ViewState): void;
}

/** A moment, with what several parts of the view work out from it. */
export interface Scene extends Moment {
  readonly context: RoomContext;
  readonly state: RoomState;
  readonly room?: RoomView;
  readonly isLive: boolean;
  /** The other players who have a seat and no connection. */
  readonly away: readonly Mark[];
}

function sceneOf(moment: Moment): Scene {
  const { snapshot } = moment;
  const { context } = snapshot;
  const room = shownRoom(context);
  const away = (['X', 'O'] as const).filter(
    (mark) =>
      mark !== room?.seat && room?.names[mark] !== null && context.presence?.[mark] === false,
  );
  const isLive = snapshot.matches({ online: 'live' });
  return { ...moment, context, state: stateOf(snapshot), room, isLive, away };
}

const clip = (name: string): string => [...name].slice(0, MAX_PLAYER_NAME).join('');

export function connect(moment: Moment, actions: Actions): RoomData {
  const scene = sceneOf(moment);
  const { snapshot, context, words, view, room, isLive } = scene;
  const { id = '', seat, offer, step = 0 } = room ?? {};
  const game = room && gameOf(room);
  const name = clip(view.typedName ?? (seat ? room!.names[seat]! : `${scene.name ?? ''}`.trim()));

  // While reconnecting the buttons stay, disabled, so that nothing jumps and the focus is kept.
  const isInRoom = snapshot.hasTag('inRoom');
  const hasOpponent = !!seat && !hasFreeSeat(room!);
  const isInvited = !!room && !seat && hasFreeSeat(room);
  const isAsked = hasOpponent && !!offer && offer.by !== seat;
  const mayAsk = hasOpponent && !offer;
  const isUnderWay = !!game?.turn && game.moves.length > 0;
  const isResigning = context.remark === 'resignAgain';
  const showsLink = !!room && !isInvited && (!hasOpponent || !!view.isLinkOpen);

  const act = (action: Action): void => actions.send({ type: 'ACT', action });
  const button = (part: MessageKey, press: () => void, isEnabled = true): ToolData => ({
    part,
    text: words.text(part),
    isEnabled,
    press: () => isEnabled && press(),
  });
  const sender = (type: 'rematch' | 'takeback' | 'accept' | 'decline'): ToolData =>
    button(type, () => act({ type, step }), isLive);
  function resign(): void {
    if (isResigning) act({ type: 'resign', step });
    else actions.send({ type: 'REMARK', remark: 'resignAgain' });
  }

  return {
    lang: words.lang,
    look: seat ? 'player' : isInvited ? 'guest' : isInRoom ? 'watcher' : 'outsider',
    note: noteOf(scene),
    invite: !isInRoom && prominent(button('invite', () => actions.invite(name))),
    // When both reach for Rematch, the slower one finds Accept there, and means just that.
    accept: isAsked && { ...prominent(sender('accept')), isHarmless: offer.kind === 'rematch' },
    decline: isAsked && sender('decline'),
    rematch: mayAsk && !game!.turn && prominent(sender('rematch')),
    takeback: mayAsk && isUnderWay && game.turn !== seat && sender('takeback'),
    resign: hasOpponent &&
      isUnderWay && {
        ...button('resign', resign, isLive),
        question: isResigning ? words.text('sure') : undefined,
      },
    name: (isInvited || !!seat) && {
      label: words.text('name'),
      value: name,
      onInput: (typed) => actions.remember({ typedName: clip(typed) }),
      onChange: () => seat && act({ type: 'rename', name }),
    },
    join: isInvited && prominent(button('join', () => act({ type: 'join', name }), isLive)),
    showLink: hasOpponent && {
      ...button('link', () => actions.remember({ isLinkOpen: !view.isLinkOpen })),
      part: 'show-link',
      isExpanded: !!view.isLinkOpen,
    },
    leave: isInRoom && button('leave', () => actions.send({ type: 'LEAVE' })),
    link: showsLink && {
      label: words.text('link'),
      value: linkTo(id),
      copy: {
        ...button('copy', actions.passLinkOn),
        text: words.text(hasShareSheet() ? 'share' : 'copy'),
        isProminent: !!seat && !hasOpponent,
      },
    },
  };
}

const prominent = (button: ToolData): ToolData => ({ ...button, isProminent: true });
