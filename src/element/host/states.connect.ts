import { outcomeOf } from '../../machine/context.js';
import { stateOf } from '../../machine/machine.js';
import type { Snapshots } from '../shown.connect.js';

/** The element's custom states. */
export function statesOf({ match, task }: Snapshots): string[] {
  const { game, disabled } = match.context;
  return [
    stateOf(match),
    game.winner && `${game.winner.toLowerCase()}Won`,
    game.winner && outcomeOf(match.context),
    match.hasTag('thinking') && 'thinking',
    disabled && 'disabled',
    task?.mistake && 'wrong',
    task?.isSolved && 'solved',
  ].filter((name) => typeof name === 'string');
}
