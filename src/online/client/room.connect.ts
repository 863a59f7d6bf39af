// Turns the chart's snapshot into plain values and handlers for the view.
import type { ToolData } from '../../element/toolbar/toolbar.view.js';
import type { Mark } from '../../rules/board.js';
import { MAX_PLAYER_NAME } from '../protocol.js';
import type { Action, Claim, RoomRules, RoomSummary, RoomView } from '../protocol.js';
import { gamesOf } from './games/games.connect.js';
import { hasShareSheet } from './link/share.js';
import { isMoveStuck, joinPieces, noteOf, piecesOf } from './note.connect.js';
import { gameOf, hasFreeSeat, mayJoin, shownRoom } from './room.context.js';
import { stateOf } from './room.machine.js';
import type { RoomSnapshot } from './room.machine.js';
import type { RequestsData, RoomData } from './room.view.js';
import { ruleFieldsOf } from './rules.connect.js';
import type { RoomContext, RoomEvent, RoomState } from './types.js';
import type { MessageKey, Wording } from './wording.js';

/** All that the room is drawn from. */
export interface Sources {
  readonly snapshot: RoomSnapshot;
  readonly games: readonly RoomSummary[];
  readonly words: Wording;
  readonly symbols: Readonly<Record<Mark, string | undefined>>;
  /** The name to start with. */
  readonly name: string;
  /** Whether the page lets its visitors choose the rules. */
  readonly hasSettings: boolean;
  readonly view: ViewState;
  linkTo(id: string): string;
}

/** What only the view needs to remember. */
export interface ViewState {
  readonly typedName?: string;
  readonly isLinkOpen?: boolean;
  /** Something begun and not yet sent. It counts only for the game as it stood at `step`. */
  readonly draft?: {
    readonly step: number;
    readonly isResigning?: boolean;
    readonly rules?: RoomRules;
  };
}

/** All that the visitor's input can do. */
export interface Actions {
  send(event: RoomEvent): void;
  invite(name: string): void;
  open(id: string): void;
  drop(id: string): void;
  passLinkOn(): void;
  typeName(name: string): void;
  remember(change: ViewState): void;
}

/** The sources, with what several parts of the view work out from them. */
export interface Situation extends Sources {
  readonly context: RoomContext;
  readonly state: RoomState;
  readonly room?: RoomView;
  readonly isLive: boolean;
  /** The other players who have a seat and no connection. */
  readonly away: readonly Mark[];
  /** The claim that this player may answer. */
  readonly claim?: Claim;
  readonly isResigning: boolean;
}

function situationOf(sources: Sources): Situation {
  const { snapshot, view } = sources;
  const { context } = snapshot;
  const room = shownRoom(context);
  const away = (['X', 'O'] as const).filter(
    (mark) =>
      mark !== room?.seat && room?.names[mark] !== null && context.presence?.[mark] === false,
  );
  const isLive = snapshot.matches({ online: 'live' });
  const mayAnswer = ({ seat }: Claim): boolean => seat === room!.seat || away.includes(seat);
  return {
    ...sources,
    context,
    state: stateOf(snapshot),
    room,
    isLive,
    away,
    claim: room?.seat ? room.claims.find(mayAnswer) : undefined,
    // The question covers the note, which must be free to say that the connection is lost.
    isResigning: isLive && !!view.draft?.isResigning && view.draft.step === room?.step,
  };
}

const clip = (name: string): string => [...name].slice(0, MAX_PLAYER_NAME).join('');

const prominent = (button: ToolData): ToolData => ({ ...button, isProminent: true });

/** Makes the buttons: one that acts on this page, and one that needs the server. */
function buttonsFor(
  { words, isLive }: Situation,
  actions: Actions,
): {
  button(part: string, key: MessageKey, press: () => void): ToolData;
  sender(part: string, key: MessageKey, action: Action): ToolData;
} {
  return {
    button: (part, key, press) => ({ part, text: words.text(key), isEnabled: true, press }),
    // While reconnecting it stays, disabled, so that nothing jumps and the focus is kept.
    sender: (part, key, action) => ({
      part,
      text: words.text(key),
      isEnabled: isLive,
      press: () => isLive && actions.send({ type: 'ACT', action }),
    }),
  };
}

export function connect(sources: Sources, actions: Actions): RoomData {
  const situation = situationOf(sources);
  const { snapshot, words, view, room } = situation;
  const { button, sender } = buttonsFor(situation, actions);
  const seat = room?.seat;
  const name = clip(
    room?.account?.name ?? view.typedName ?? (seat ? room.names[seat]! : sources.name),
  );

  const isInRoom = snapshot.hasTag('inRoom');
  const hasOpponent = !!seat && !hasFreeSeat(room);
  const isInvited = !!room && mayJoin(room);
  // Someone who has asked for their own seat is not led on to the friend's.
  const offersJoin = isInvited && !room.claims.length;
  const showsLink = !!room && !isInvited && (!hasOpponent || !!view.isLinkOpen);

  return {
    lang: words.lang,
    look: seat ? 'player' : isInvited ? 'guest' : isInRoom ? 'watcher' : 'outsider',
    note: noteOf(situation),
    isUrgent: isMoveStuck(situation),
    invite: !isInRoom && prominent(button('invite', 'invite', () => actions.invite(name))),
    games: !isInRoom && gamesOf(sources, actions),
    requests: !!seat && (hasOpponent || !!situation.claim) && requestsOf(situation, actions),
    name: (offersJoin || !!seat) && {
      label: words.text('name'),
      value: name,
      isFixed: !!room!.account,
      onInput: (typed) => actions.typeName(clip(typed)),
      onChange: () => seat && actions.send({ type: 'ACT', action: { type: 'rename', name } }),
    },
    join: offersJoin && prominent(sender('join', 'join', { type: 'join', name })),
    claims: (room?.claimable ?? []).map((mark) => ({
      ...sender('claim', 'claim', { type: 'claim', seat: mark }),
      text: joinPieces(piecesOf(situation, ['claim', mark])),
    })),
    showLink: hasOpponent && {
      ...button('show-link', 'link', () => actions.remember({ isLinkOpen: !view.isLinkOpen })),
      isExpanded: !!view.isLinkOpen,
    },
    leave: isInRoom && button('leave', 'leave', () => actions.send({ type: 'LEAVE' })),
    link: showsLink && {
      label: words.text('link'),
      value: sources.linkTo(room.id),
      copy: {
        ...button('copy', hasShareSheet() ? 'share' : 'copy', actions.passLinkOn),
        isProminent: !!seat && !hasOpponent && !situation.claim,
      },
    },
  };
}

/** What a seated player may ask, answer or give up. */
function requestsOf(situation: Situation, actions: Actions): RequestsData {
  const { words, view, claim, isLive, isResigning, hasSettings } = situation;
  const { button, sender } = buttonsFor(situation, actions);
  const room = situation.room!;
  const { seat, step, offer } = room;
  const { turn, moves } = gameOf(room);

  const draft = (draft?: ViewState['draft']): void => actions.remember({ draft });
  const isUnderWay = !!turn && moves.length > 0 && !hasFreeSeat(room);
  const ask = button(
    'resign',
    'resign',
    () => isLive && draft(isResigning ? undefined : { step, isResigning: true }),
  );
  // As on the board, the button turns into Cancel and the answer appears above it.
  const answer = {
    ...prominent(sender('resign', 'resign', { type: 'resign', step })),
    text: `${words.text('sure')} ${ask.text}`,
  };
  const cancel = { part: 'cancel', text: words.ofBoard('cancel'), otherText: ask.text, answer };
  const resign = isUnderWay && { ...ask, isEnabled: isLive, ...(isResigning && cancel) };
  if (claim) {
    return {
      deny: sender('decline', 'decline', { type: 'deny', claim: claim.id }),
      admit: prominent(sender('accept', 'admit', { type: 'admit', claim: claim.id })),
      resign,
    };
  }
  if (offer?.by === seat) return { resign };
  if (offer) {
    // Naming the rules means that a player accepts only those that they saw.
    const isRematch = offer.kind === 'rematch';
    const agree: Action = isRematch
      ? { type: 'rematch', step, rules: offer.rules }
      : { type: 'accept', step };
    return {
      // When both reach for Rematch, the slower one finds Accept there, and means just that.
      accept: {
        ...prominent(sender('accept', 'accept', agree)),
        isHarmless: isRematch && !offer.rules,
      },
      decline: sender('decline', 'decline', { type: 'decline', step }),
      resign,
    };
  }
  if (turn) {
    const hasJustMoved = isUnderWay && turn !== seat;
    return {
      takeback: hasJustMoved && sender('takeback', 'takeback', { type: 'takeback', step }),
      resign,
    };
  }
  const rules = view.draft?.step === step ? view.draft.rules : undefined;
  return {
    rematch: prominent(sender('rematch', 'rematch', { type: 'rematch', step, rules })),
    showRules: hasSettings && {
      ...button('show-rules', 'otherRules', () =>
        draft(rules ? undefined : { step, rules: room.rules }),
      ),
      isExpanded: !!rules,
    },
    rules: rules && ruleFieldsOf(rules, words, (picked) => draft({ step, rules: picked })),
  };
}
