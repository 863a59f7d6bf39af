import { outcomeOf } from '../../machine/game/context.js';
import { stateOf } from '../../machine/game/machine.js';
import type { Moment } from './scene.js';

/** The element's custom states. */
export function statesOf({ snapshot, puzzle }: Moment): string[] {
  const { game, disabled } = snapshot.context;
  return [
    stateOf(snapshot),
    game.winner && `${game.winner.toLowerCase()}Won`,
    game.winner && outcomeOf(snapshot.context),
    snapshot.hasTag('thinking') && 'thinking',
    disabled && 'disabled',
    puzzle?.matches({ open: 'wrong' }) && 'wrong',
    puzzle?.matches('solved') && 'solved',
  ].filter((name) => typeof name === 'string');
}
