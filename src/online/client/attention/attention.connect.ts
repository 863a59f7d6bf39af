import { otherMark } from '../../../rules/board.js';
import type { RoomView } from '../../protocol.js';
import { newsOf, offerOf } from '../note.connect.js';
import type { Sentence } from '../note.connect.js';
import { gameOf } from '../room.context.js';
import type { RoomAttentionDetail } from '../types.js';

export interface Call extends RoomAttentionDetail {
  readonly sentence: Sentence;
}

/** What the friend has done between two views of a room, if it is worth calling a player for. */
export function callFor(before: RoomView, room: RoomView): Call | undefined {
  const { seat, offer, news, claims, match } = room;
  if (!seat || !before.seat || room.version <= before.version) return undefined;
  const friend = otherMark(seat);
  const hasStepped = room.step > before.step;
  const isNew = (field: 'offer' | 'news'): boolean =>
    hasStepped || JSON.stringify(room[field]) !== JSON.stringify(before[field]);

  const claim = claims.find(({ id }) => !before.claims.some((old) => old.id === id));
  if (claim) return { reason: 'request', sentence: ['asksSeat', claim.seat] };
  if (offer?.by === friend && isNew('offer'))
    return { reason: 'request', sentence: offerOf(room)! };
  if (before.names[friend] === null && room.names[friend] !== null)
    return { reason: 'join', sentence: ['joined', friend] };
  if (news && news.kind !== 'lapsed' && isNew('news')) {
    const isAnswer = news.by === (news.kind === 'declined' ? friend : seat);
    return isAnswer ? { reason: 'answer', sentence: newsOf(room)! } : undefined;
  }
  const { turn, board } = gameOf(room);
  const lastToAct = match.resigned ?? board[match.moves.at(-1)!];
  if (!hasStepped || lastToAct !== friend) return undefined;
  return turn
    ? { reason: 'move', sentence: ['moved', friend] }
    : { reason: 'end', sentence: ['ended'] };
}
