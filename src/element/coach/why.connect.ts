// How Why's line is shown and told, in a review and in a puzzle.
import { otherMark } from '../../rules/board.js';
import { play, rewind } from '../../rules/game.js';
import type { Sentence } from '../language/wording.js';
import type { Shown, Why } from '../shown.connect.js';
import type { Line } from './why.js';

/** Shows the first `count` moves of a line on the board. */
export function withWhy(shown: Shown, line: Line, count: number): Shown {
  const start = rewind(shown.game, line.start);
  const played = line.moves.slice(0, count);
  return {
    ...shown,
    why: { ...line, mark: start.turn!, played },
    game: played.reduce(play, start),
  };
}

export const whySentence = ({ words }: Shown, { mark, proves, isGuess }: Why): Sentence => [
  proves === 'win' ? 'whyLine' : proves === 'tie' ? 'whyTie' : isGuess ? 'whyLikely' : 'whyMaybe',
  { mark: words.nameOrSign(mark) },
];

/** Every move of Why's line, for those who cannot watch it. */
export function lineSentences({ words }: Shown, { mark, moves }: Why): Sentence[] {
  const marks = [mark, otherMark(mark)];
  return moves.map((cell, index) => ['markedCell', words.place(cell, marks[index % 2])]);
}
