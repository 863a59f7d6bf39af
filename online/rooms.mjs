// A room is plain data, and each change makes a new one. No networking here.
import { createGame, play } from 'tic-tac-toe-element/core';

/** `players` holds the secret of whoever has each seat. The one who starts a room plays X. */
export const newRoom = (player) => ({
  players: { X: player, O: null },
  match: { opener: 'X', moves: [], score: { X: 0, O: 0, ties: 0 } },
  rematch: null,
});

export const seatOf = ({ players }, player) =>
  ['X', 'O'].find((seat) => players[seat] === player) ?? null;

/** The first guest plays O. A seat is never given up, so everyone after that watches. */
export const join = (room, player) =>
  room.players.O || seatOf(room, player)
    ? room
    : { ...room, players: { ...room.players, O: player } };

/** The room after a message from this seat. Throws if the message is not allowed. */
export function act(room, seat, message) {
  if (!seat) throw new Error('You are watching.');
  const { opener, moves } = room.match;
  const game = moves.reduce(play, createGame({ firstPlayer: opener }));
  if (message?.type === 'move') return move(room, game, seat, message.cell);
  if (message?.type === 'rematch') return askForRematch(room, game, seat);
  throw new Error('A message is a move or a rematch.');
}

function move(room, game, seat, cell) {
  if (game.turn !== seat) throw new Error('It is not your turn.');
  const { moves, turn, winner } = play(game, cell); // Throws on anything but a free cell.
  const score = { ...room.match.score };
  if (!turn) score[winner ?? 'ties']++;
  return { ...room, match: { ...room.match, moves, score } };
}

function askForRematch(room, game, seat) {
  if (game.turn) throw new Error('The game is not over.');
  if (!room.rematch || room.rematch === seat) return { ...room, rematch: seat };
  const opener = room.match.opener === 'X' ? 'O' : 'X';
  return { ...room, match: { ...room.match, opener, moves: [] }, rematch: null };
}
