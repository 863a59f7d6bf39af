// Type-checked, strictly, against the installed package.
import 'tic-tac-toe-element';
import 'tic-tac-toe-element/jsx';
import type { Game, Messages, MoveReview, PanelSettings, SavedMatch } from 'tic-tac-toe-element';
import { checkGameWinner, gameMachine, type Result } from 'tic-tac-toe-element/core';
import * as single from 'tic-tac-toe-element/dist/core.js';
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

// A page's own set may leave any message out, and a language has them all.
export const someMessages: Messages = { yourTurn: 'Go on' };
export const word: string = spanish.yourTurn;
export const settings: PanelSettings = {
  variant: 'classic',
  mode: 'one-player',
  difficulty: 'hard',
  adaptive: false,
  humanMark: 'X',
  firstPlayer: 'alternate',
  size: 4,
  winLength: 3,
  xName: '',
  oName: '',
};

element.variant = 'vanishing';
element.seat = 'O';
element.seat = null;
element.xSymbol = element.oSymbol = '★';
element.labels = { 4: 'Centre' };
element.load({ moves: [4, 0] });
element.load({ moves: [], opener: 'O', score: { X: 1, O: 0, ties: 2 } });
export const review: Promise<MoveReview[] | null> = element.review(2);
// @ts-expect-error: no such variant
element.variant = 'ultimate';
// @ts-expect-error: no moves
element.load({ opener: 'O' });

element.actor.subscribe((snapshot) => snapshot.matches('won') && snapshot.context.score.X);
element.actor.on('game-over', ({ detail }) => detail.outcome);
element.actor.system.inspect(({ type }) => type);
export const watched: Game = element.actor.getSnapshot().context.game;
// @ts-expect-error: for watching only
element.actor.send({ type: 'RESTART' });
// @ts-expect-error: for watching only
element.actor.stop();

export const themed = (
  <tic-tac-toe variant="misere" seat="X" x-symbol="★" o-symbol="☾" labels={{ 0: 'A' }} />
);
export const labelledInJson = <tic-tac-toe labels='{"0":"A"}' />;
// @ts-expect-error: no such variant
export const unknownVariant = <tic-tac-toe variant="ultimate" />;
export const good = <tic-tac-toe size="5" win-length={4} opponent={(game) => game.size} />;
// @ts-expect-error: no such mark
export const bad = <tic-tac-toe human-mark="Z" />;

export const room = (
  <tic-tac-toe-room server="/play" onroom-change={({ detail }) => detail.seat}>
    <tic-tac-toe goal="win" adaptive onpuzzle-result={({ detail }) => detail.solved} />
  </tic-tac-toe-room>
);
// @ts-expect-error: that is the board's
export const sizedRoom = <tic-tac-toe-room size={4} />;

export const played: single.Game = single.play(single.createGame(), 4);
// @ts-expect-error: the single file has no machine
createActor(single.gameMachine);
