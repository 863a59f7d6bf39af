import type { Game } from '../rules/game.js';
import { chooseMove } from './choose-move.js';
import type { ChooseMoveOptions } from './choose-move.js';
import { Position } from './engine/position.js';

export interface Hint {
  readonly cell: number;
  readonly reason: 'win' | 'block' | 'fork' | 'best';
}

export async function findHint(game: Game, options: ChooseMoveOptions): Promise<Hint> {
  const cell = await chooseMove(game, { ...options, difficulty: 'hard' });
  return { cell, reason: reasonFor(cell, new Position(game)) };
}

function reasonFor(cell: number, position: Position): Hint['reason'] {
  if (position.wins(position.us).includes(cell)) return 'win';
  if (position.wins(position.them).includes(cell)) return 'block';
  return position.winsAfter(position.us, cell).length > 1 ? 'fork' : 'best';
}
