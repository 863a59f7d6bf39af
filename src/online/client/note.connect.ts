// What the note says: the latest news, where this visitor stands, and anything still open.
import { otherMark } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import type { RoomView } from '../protocol.js';
import type { Situation, Sources } from './room.connect.js';
import { unsentMove } from './room.context.js';
import type { SentenceData } from './room.view.js';
import type { MessageKey } from './wording.js';

/** A message, and the side that it is about. */
export type Sentence = [key: MessageKey, about?: Mark | null];

const TROUBLES = {
  unreachable: 'unreachable',
  'no-room': 'noRoom',
  // The server refuses to open a room only if its id makes no sense.
  refused: 'noRoom',
  full: 'full',
  'sign-in': 'signIn',
  'too-fast': 'tooFast',
  fault: 'fault',
} as const;

export const noteOf = (situation: Situation): (SentenceData | undefined)[] =>
  [latest, standing, aside].map((choose) => {
    const sentence = choose(situation);
    return sentence && piecesOf(situation, sentence);
  });

function latest(situation: Situation): Sentence | undefined {
  const { context, room, isLive, isResigning, claim, away } = situation;
  if (isResigning) return ['resignSure'];
  if (context.remark) return [context.remark];
  if (context.trouble) return [TROUBLES[context.trouble]];
  if (!room || !isLive) return undefined;
  if (claim) return ['asksSeat', claim.seat];
  if (room.seat) return offerOf(room) ?? newsOf(room);

  const claimed = room.claims[0]?.seat;
  if (claimed) {
    const isUpToOpponent = away.includes(claimed) && room.names[otherMark(claimed)] !== null;
    return isUpToOpponent ? ['claimedAway', otherMark(claimed)] : ['claimed', claimed];
  }
  if (room.wasDeclined) return ['claimDeclined'];
  return offerOf(room) ?? (context.isNewsOld ? undefined : newsOf(room));
}

export function offerOf({ offer, seat }: RoomView): Sentence | undefined {
  if (!offer) return undefined;
  const isOwn = offer.by === seat;
  if (offer.kind === 'takeback') return [isOwn ? 'askedTakeback' : 'asksTakeback', offer.by];
  if (offer.rules) return [isOwn ? 'askedRules' : 'asksRules', offer.by];
  return [isOwn ? 'askedRematch' : 'asksRematch', offer.by];
}

export function newsOf({ news, seat }: RoomView): Sentence | undefined {
  switch (news?.kind) {
    case 'rematch':
      return ['rematched'];
    case 'takeback':
      return ['takenBack'];
    case 'lapsed':
      return news.by === seat ? ['lapsed', otherMark(seat)] : undefined;
    case 'joined':
    case 'declined':
      return news.by === seat ? undefined : [news.kind, news.by];
    default:
      return undefined;
  }
}

function standing({ state, context, room, away, claim }: Situation): Sentence | undefined {
  if (state === 'local' || state === 'refused' || claim) return undefined;
  // The server did answer, so "No connection" would be untrue.
  if (state === 'reconnecting') return [context.trouble ? 'connecting' : state];
  if (!room) return [state];
  if (room.claims.length && !room.seat) return undefined;
  if (state === 'invited') return [state, room.names.X === null ? 'O' : 'X'];
  if (away.length > 1) return ['bothAway'];
  if (away.length) return [room.left.includes(away[0]) ? 'left' : 'away', away[0]];
  // A request with its rules fills the note.
  return room.offer?.rules && room.seat ? undefined : [state, room.seat];
}

export const isMoveStuck = ({ context, isLive }: Situation): boolean =>
  !!unsentMove(context) && !!(context.isOverdue || context.trouble || !isLive);

function aside(situation: Situation): Sentence | undefined {
  const { state, room, isLive, claim } = situation;
  if (isMoveStuck(situation)) return ['unsent'];
  if (!isLive || claim) return undefined;
  if (room!.wasShared) return ['shared'];
  if (room!.account === null && !room!.seat) return ['signIn'];
  return state === 'waiting' ? ['expires'] : undefined;
}

/** A name is never searched for braces, so it stays as it is. */
export function piecesOf(
  { words, symbols, room }: Pick<Sources, 'words' | 'symbols'> & { room?: RoomView },
  [key, about]: Sentence,
): SentenceData {
  const mark = about ? symbols[about] || about : '';
  const name = (about && room?.names[about]) || mark;
  const rules = room?.offer?.rules;
  return words
    .text(key, {
      time: key === 'expires' && words.time(room!.expiresAt),
      ...(rules && {
        game: words.ofBoard(rules.variant),
        size: rules.size,
        count: rules.winLength,
      }),
    })
    .split(/\{(name|mark)\}/)
    .map((piece, index) => (index % 2 ? { isolated: piece === 'name' ? name : mark } : piece));
}

export const joinPieces = (pieces: SentenceData): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : piece.isolated)).join('');
