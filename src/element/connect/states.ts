import { outcomeOf } from '../../machine/game/context.js';
import { stateOf } from '../../machine/game/machine.js';
import type { Moment } from './scene.js';

/** The element's custom states. */
export function statesOf({ match, puzzle }: Moment): string[] {
  const { game, disabled } = match.context;
  return [
    stateOf(match),
    game.winner && `${game.winner.toLowerCase()}Won`,
    game.winner && outcomeOf(match.context),
    match.hasTag('thinking') && 'thinking',
    disabled && 'disabled',
    puzzle?.matches({ open: 'wrong' }) && 'wrong',
    puzzle?.matches('solved') && 'solved',
  ].filter((name) => typeof name === 'string');
}
