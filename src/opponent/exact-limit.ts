// Apart from the solvers, so that a board can ask without downloading them.
import { legalMoves } from '../rules/game.js';
import type { Game } from '../rules/game.js';

/** With this many free cells or fewer, every line of play can be seen to its end. */
export const EXACT_LIMIT = 12;

export const canAnalyse = (game: Game): boolean => legalMoves(game).length <= EXACT_LIMIT;
