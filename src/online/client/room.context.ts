// What follows from the chart's context.
import { replay } from '../../machine/context.js';
import type { Score } from '../../machine/types.js';
import { resign } from '../../rules/game.js';
import type { Game } from '../../rules/game.js';
import type { Refusal, RoomView } from '../protocol.js';
import type { RoomContext } from './types.js';

export function gameOf({ rules, match: { opener, moves, resigned } }: RoomView): Game {
  const game = replay(rules, opener, moves);
  return resigned ? resign(game, resigned) : game;
}

/** The score with a game's result added, or with -1 taken out. An unfinished game has none. */
export function withResult(score: Score, { turn, winner }: Game, count: 1 | -1): Score {
  const column = winner ?? 'ties';
  return turn ? score : { ...score, [column]: score[column] + count };
}

export function withRoom(context: RoomContext, room: RoomView): Partial<RoomContext> {
  const { room: before, target, isNewsOld } = context;
  const newsOf = ({ step, news }: RoomView): string => JSON.stringify([step, news]);
  return {
    room,
    target: { server: target.server, id: room.id },
    isNewsOld: !before || (isNewsOld && newsOf(before) === newsOf(room)),
  };
}

/** This visitor's move, until the server has it. */
export const unsentMove = ({ room, unanswered }: RoomContext): { cell: number } | undefined =>
  unanswered.filter((action) => action.type === 'move').find(({ step }) => step === room?.step);

/**
 * The room as this visitor sees it: with their own move, while that is still on its way.
 * Only a later step ends that, so news that crossed the move never takes it back.
 */
export function shownRoom(context: RoomContext): RoomView | undefined {
  const [{ room }, move] = [context, unsentMove(context)];
  if (!room?.seat || !move) return room;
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

export const mayJoin = (room: RoomView): boolean =>
  !room.seat && hasFreeSeat(room) && room.account !== null;

/** Whether asking again would get the same answer. */
export const isFinal = (refusal?: Refusal): boolean =>
  !!refusal && refusal !== 'too-fast' && refusal !== 'fault';
