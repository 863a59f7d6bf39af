import { createActor } from 'xstate';
import type { Actor, SnapshotFrom } from 'xstate';
import { gameMachine } from '../machine/machine.js';
import type { GameInput, GameState } from '../machine/types.js';
import type { MatchEvent } from './events.js';

export type GameActor = Actor<typeof gameMachine>;
export type GameSnapshot = SnapshotFrom<typeof gameMachine>;

export const stateOf = ({ value }: GameSnapshot): GameState =>
  typeof value === 'string' ? value : (Object.keys(value)[0] as GameState);

export const isPersonToMove = (snapshot: GameSnapshot): boolean =>
  snapshot.can({ type: 'PLAY', cell: snapshot.context.game.board.indexOf(null) });

/** Starts the machine. It is never stopped, because a stopped actor cannot resume. */
export function startActor(
  input: GameInput,
  onEvent: (event: MatchEvent) => void,
  onStep: () => void,
): GameActor {
  const actor = createActor(gameMachine, { input }).start();
  actor.on('*', onEvent);
  actor.subscribe(onStep);
  return actor;
}
