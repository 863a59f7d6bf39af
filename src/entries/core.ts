export { gameMachine } from '../machine/machine.js';
export { analyse } from '../opponent/analyse.js';
export { chooseMove } from '../opponent/choose-move.js';
export { reviewGame } from '../opponent/review.js';
export { createGame, play } from '../rules/game.js';
export { checkGameWinner } from '../rules/result.js';

export type { Computer, Opponent } from '../machine/computer.js';
export type * from '../machine/types.js';
export type { MoveAnalysis } from '../opponent/analyse.js';
export type { ChooseMoveOptions, Difficulty } from '../opponent/choose-move.js';
export type { MoveReview } from '../opponent/review.js';
export type { Mark } from '../rules/board.js';
export type { ErrorCode, GameError } from '../rules/errors.js';
export type { Game, GameOptions } from '../rules/game.js';
export type { Grid } from '../rules/grid.js';
export type { Result } from '../rules/result.js';
export type { Variant } from '../rules/variants.js';
