import { toObserver } from 'xstate';
import type { AnyActorRef } from 'xstate';

/**
 * XState survives a subscriber that throws, but an inspector that throws stops the actor for good.
 * This gives inspectors the subscribers' treatment: the error is thrown again in a task of its own.
 */
export function isolateInspectors({ system }: AnyActorRef): void {
  const { inspect } = system;
  system.inspect = (inspector) => {
    const observer = toObserver(inspector);
    return inspect((event) => {
      try {
        observer.next?.(event);
      } catch (error) {
        setTimeout(() => {
          throw error;
        });
      }
    });
  };
}
