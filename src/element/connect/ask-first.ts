import type { GameEvent } from '../../machine/game/types.js';
import type { Actions, Prompt, Scene } from './scene.js';

/** A button that asks "Sure?" when there is something to lose, and acts on the second press. */
export function askFirst(
  { snapshot, prompt, words }: Scene,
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
