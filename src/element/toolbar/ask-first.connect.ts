import type { GameEvent } from '../../machine/types.js';
import type { Actions, Prompt, Shown } from '../shown.connect.js';

/** A button that asks "Sure?" when there is something to lose, and acts on the second press. */
export function askFirst(
  { snapshot, prompt, words }: Shown,
  actions: Actions,
  key: Prompt['key'],
  isAtStake: boolean,
  event: GameEvent,
): { question?: string; press(): void } {
  const isAsking = prompt?.key === key;
  return {
    question: isAsking ? words.text('sure') : undefined,
    press() {
      const asks = isAtStake && !isAsking;
      actions.remember({ prompt: asks ? { key, game: snapshot.context.game } : undefined });
      if (!asks) actions.send(event);
    },
  };
}
