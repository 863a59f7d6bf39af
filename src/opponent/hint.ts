import { legalMoves, play } from '../rules/game.js';
import type { Game } from '../rules/game.js';
import { isClassic } from '../rules/variants.js';
import { chooseMove } from './choose-move.js';
import type { ChooseMoveOptions } from './choose-move.js';
import { Position } from './engine/position.js';
import { fatesOf, LOSES } from './fates.js';
import { runInSlices } from './slices.js';

export interface Hint {
  readonly cell: number;
  readonly reason: 'win' | 'block' | 'fork' | 'best';
}

export interface Advice extends Hint {
  /** Whether every move is known to lose. */
  readonly isLost: boolean;
}

export async function findHint(game: Game, options: ChooseMoveOptions = {}): Promise<Advice> {
  const cell = await chooseMove(game, { ...options, strength: 1 });
  const fates = await runInSlices(fatesOf(game), options.signal);
  const isLost = fates.every((fate) => fate === LOSES);
  return { cell, reason: (isClassic(game) ? classicReason : variantReason)(game, cell), isLost };
}

function classicReason(game: Game, cell: number): Hint['reason'] {
  const position = new Position(game);
  if (position.us.wins.includes(cell)) return 'win';
  if (position.them.wins.includes(cell)) return 'block';
  return position.us.winsAfter(cell).length > 1 ? 'fork' : 'best';
}

const winningMoves = (game: Game): number[] =>
  legalMoves(game).filter((cell) => play(game, cell).winner === game.turn);

/** Neither variant has forks: two lasting marks threaten one line at most, and in misere none. */
function variantReason(game: Game, cell: number): Hint['reason'] {
  if (winningMoves(game).includes(cell)) return 'win';
  const blocks = legalMoves(game).some((other) => winningMoves(play(game, other)).includes(cell));
  return blocks ? 'block' : 'best';
}
