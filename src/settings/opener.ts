import { firstToMove, isMark } from '../rules/board.js';
import { readGrid } from '../rules/grid.js';
import { isUnset } from './readers.js';
import type { Requested, Settings } from './table.js';

/** A warning, if these writes of the page's name an opener whom the position overrules. */
export function overruledOpener(writes: Requested, settings: Settings): string | undefined {
  const { position, firstPlayer } = settings;
  // X is the default, so it counts only as it is written.
  const isNamed = !isUnset(writes.firstPlayer) || (writes.position && firstPlayer === 'O');
  if (!position || settings.record || !isNamed || !isMark(firstPlayer)) return undefined;
  const first = firstToMove(readGrid(position), firstPlayer);
  if (first === firstPlayer) return undefined;
  return `first-player="${firstPlayer}" has no effect. ${first} has fewer marks in the position, so ${first} moves first.`;
}
