// What the note says: the latest news, and then where this visitor stands.
import type { Mark } from '../../rules/board.js';
import type { RoomView } from '../protocol.js';
import type { Scene } from './room.connect.js';
import type { SentenceData } from './room.view.js';
import type { MessageKey } from './wording.js';

/** A message, and the side that it is about. */
type Sentence = [key: MessageKey, about?: Mark | null];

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

export const noteOf = (scene: Scene): (SentenceData | undefined)[] =>
  [latest(scene), standing(scene)].map((sentence) => sentence && written(scene, ...sentence));

function latest({ context: { remark, trouble }, room, isLive }: Scene): Sentence | undefined {
  if (remark) return [remark];
  if (trouble) return [TROUBLES[trouble]];
  return room && isLive ? newsOf(room) : undefined;
}

function newsOf({ offer, news, seat }: RoomView): Sentence | undefined {
  if (offer?.by === seat) return ['asked'];
  if (offer) return [offer.kind === 'rematch' ? 'asksRematch' : 'asksTakeback', offer.by];
  switch (news?.kind) {
    case 'rematch':
      return ['rematched'];
    case 'takeback':
      return ['takenBack'];
    case 'joined':
    case 'declined':
      return news.by === seat ? undefined : [news.kind, news.by];
    default:
      return undefined;
  }
}

function standing({ state, context, room, away }: Scene): Sentence | undefined {
  if (state === 'local' || state === 'refused') return undefined;
  // The server did answer, so "No connection" would be untrue.
  if (state === 'reconnecting') return [context.trouble ? 'connecting' : state];
  if (state === 'invited') return [state, room!.names.X === null ? 'O' : 'X'];
  if (away.length > 1) return ['bothAway'];
  return away.length ? ['away', away[0]] : [state, room?.seat];
}

/** A name is never searched for braces, so it stays as it is. */
function written({ words, room, symbols }: Scene, ...[key, about]: Sentence): SentenceData {
  const mark = about ? symbols[about] || about : '';
  const name = (about && room?.names[about]) || mark;
  return words
    .text(key)
    .split(/\{(name|mark)\}/)
    .map((piece, index) => (index % 2 ? { isolated: piece === 'name' ? name : mark } : piece));
}
