import { otherMark } from '../../../rules/board.js';
import type { RoomSummary } from '../../protocol.js';
import type { Actions, Sources } from '../room.connect.js';
import type { GameData, GamesData } from './games.view.js';

const MAX_SHOWN = 5;

const isToMove = ({ seat, names, turn }: RoomSummary): boolean =>
  turn === seat && names[otherMark(seat!)] !== null;

export function gamesOf(sources: Sources, actions: Actions): GamesData | false {
  const games = sources.games
    .filter(({ seat }) => seat)
    .sort(
      (a, b) => +isToMove(b) - +isToMove(a) || +!!b.turn - +!!a.turn || b.changedAt - a.changedAt,
    )
    .slice(0, MAX_SHOWN)
    .map((game) => gameOf(game, sources, actions));
  return games.length > 0 && { label: sources.words.text('games'), games };
}

function gameOf(
  game: RoomSummary,
  { words, symbols, linkTo }: Sources,
  actions: Actions,
): GameData {
  const { room: id, seat, names, turn, score } = game;
  const other = otherMark(seat!);
  const isJoined = names[other] !== null;
  const opponent = isJoined ? names[other] || symbols[other] || other : words.text('invitation');
  const standing = !turn ? 'over' : turn === seat ? 'yourTurn' : 'theirTurn';
  return {
    id,
    href: linkTo(id),
    opponent,
    score: isJoined ? `${score[seat!]}–${score[other]}` : '',
    standing: words.text(isJoined ? standing : 'unjoined'),
    isToMove: isToMove(game),
    dropLabel: words.text('drop', { name: opponent }),
    open: () => actions.open(id),
    drop: () => actions.drop(id),
  };
}
