// Type-checked, strictly, against the installed package.
import 'tic-tac-toe-element';
import 'tic-tac-toe-element/jsx';
import type { Game, Messages, SavedMatch } from 'tic-tac-toe-element';
import { checkGameWinner, gameMachine, type Result } from 'tic-tac-toe-element/core';
import spanish from 'tic-tac-toe-element/locales/es';
import { createActor } from 'xstate';

const element = document.querySelector('tic-tac-toe')!;
export const saved: SavedMatch = element.save();
export const messages: Messages = spanish;
export const result: Result = checkGameWinner('XXX/.../...');
export const game: Game = createActor(gameMachine, { input: {} }).getSnapshot().context.game;
createActor(gameMachine).on('game-change', ({ detail }) => detail.reason.length);

element.addEventListener('game-move', ({ detail }) => detail.cell.toFixed());
document.addEventListener('game-over', ({ detail }) => detail.score.ties.toFixed());
// @ts-expect-error: no such detail
element.addEventListener('game-over', ({ detail }) => detail.cell);
// @ts-expect-error: no such level
element.difficulty = 'nightmare';
// @ts-expect-error: read-only
element.state = 'won';

export const good = <tic-tac-toe size="5" win-length={4} opponent={(game) => game.size} />;
// @ts-expect-error: no such mark
export const bad = <tic-tac-toe human-mark="Z" />;
