// What follows from the chart's context.
import { replay } from '../../machine/context.js';
import type { Score } from '../../machine/types.js';
import type { Game } from '../../rules/game.js';
import type { Refusal, RoomView } from '../protocol.js';
import type { RoomContext } from './types.js';

export const gameOf = ({ rules, match }: RoomView): Game =>
  replay(rules, match.opener, match.moves);

/** The score with a game's result added, or with -1 taken out. An unfinished game has none. */
export function withResult(score: Score, { turn, winner }: Game, count: 1 | -1): Score {
  const column = winner ?? 'ties';
  return turn ? score : { ...score, [column]: score[column] + count };
}

/** Views can overtake each other on the way, so the higher version wins. */
export function withRoom(context: RoomContext, room: RoomView): Partial<RoomContext> {
  if (context.room && room.version < context.room.version) return {};
  // A first press on Resign counts only for the game as it stood.
  const remark = room.step === context.room?.step ? context.remark : undefined;
  return { room, remark, target: { server: context.target.server, id: room.id } };
}

/**
 * The room as this visitor sees it: with their own move, while that is still on its way.
 * Only a later step ends that, so news that crossed the move never takes it back.
 */
export function shownRoom({ room, unanswered }: RoomContext): RoomView | undefined {
  const move = unanswered.find((action) => action.type === 'move' && action.step === room?.step);
  if (!room?.seat || move?.type !== 'move') return room;
  const { opener, score } = room.match;
  const moves = [...room.match.moves, move.cell];
  const match = { opener, moves, score: withResult(score, replay(room.rules, opener, moves), 1) };
  return { ...room, match, step: room.step + 1, offer: null, news: null };
}

/** Whether this is the room's game, after one more move by this visitor's side. */
export function isOwnMove(context: RoomContext, { moves, board }: Game): boolean {
  const { match, seat } = shownRoom(context)!;
  return board[moves.at(-1)!] === seat && `${moves.slice(0, -1)}` === `${match.moves}`;
}

export const hasFreeSeat = ({ names }: RoomView): boolean => Object.values(names).includes(null);

/** Whether asking again would get the same answer. */
export const isFinal = (refusal?: Refusal): boolean =>
  refusal === 'no-room' || refusal === 'full' || refusal === 'refused';
