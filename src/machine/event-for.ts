import type { Computer } from './computer.js';
import type { Conditions, GameEvent, NewMatch } from './types.js';

const isOtherComputer = (before: Computer, after: Computer): boolean =>
  Object.entries(after).some(([name, value]) => value !== before[name as keyof Computer]);

/**
 * The event that says what has changed, if anything has. Several changes go in one `CONFIGURE`,
 * so that no subscriber sees half of them.
 */
export function eventFor(
  before: Required<Conditions>,
  after: Required<Conditions>,
  match?: NewMatch,
): GameEvent | undefined {
  const { computer, seat, disabled, paused } = after;
  const events: GameEvent[] = [];
  if (match) events.push({ type: 'NEW_MATCH', ...match });
  if (isOtherComputer(before.computer, computer)) events.push({ type: 'SET_COMPUTER', computer });
  if (seat !== before.seat) events.push({ type: 'SET_SEAT', seat });
  if (disabled !== before.disabled) events.push({ type: disabled ? 'DISABLE' : 'ENABLE' });
  // `DISABLE` also pauses the computer, and `ENABLE` resumes it.
  const wouldBePaused = disabled !== before.disabled ? disabled : before.paused;
  if (paused !== wouldBePaused) events.push({ type: paused ? 'PAUSE' : 'RESUME' });
  return events.length > 1 ? { type: 'CONFIGURE', ...after, match } : events[0];
}
