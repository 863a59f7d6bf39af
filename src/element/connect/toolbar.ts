import { offers } from '../../match/settings.js';
import type { ToolbarData, ToolData } from '../views/toolbar.js';
import type { Actions, Scene } from './scene.js';
import type { MessageKey } from './wording.js';

export function toolbarOf(scene: Scene, actions: Actions): ToolbarData {
  const { snapshot, coach, settings, view, words, mayMove, review } = scene;
  const isOver = snapshot.matches('won') || snapshot.matches('tie');
  const isInReview = !!review || !!coach?.matches('judging');
  const mayReview = isOver && offers(settings, 'review') && snapshot.context.game.moves.length > 0;

  const tool = (part: string, key: MessageKey, act: () => unknown, isPossible = true): ToolData => {
    const isEnabled = isPossible && !settings.disabled;
    return { part, text: words.text(key), isEnabled, press: () => isEnabled && act() };
  };
  const stepper = (part: 'previous' | 'next', step: number): ToolData =>
    tool(part, `${part}Move`, () => actions.review(step), step >= 0 && step <= review!.count);
  function showHint(): void {
    actions.remember({ aim: undefined });
    actions.hint();
  }

  return {
    restart: offers(settings, 'restart') && {
      ...tool('restart', isOver ? 'playAgain' : 'restart', () => actions.send({ type: 'RESTART' })),
      isProminent: isOver,
    },
    // Review takes the room of the two buttons that a finished game has no use for.
    undo: offers(settings, 'undo') && {
      ...tool('undo', 'undo', () => actions.send({ type: 'UNDO' }), snapshot.can({ type: 'UNDO' })),
      isHidden: mayReview,
    },
    hint: offers(settings, 'hint') && {
      ...tool('hint', 'hint', showHint, mayMove),
      isHidden: mayReview,
    },
    steps: mayReview &&
      !!review && {
        previous: stepper('previous', review.step - 1),
        next: stepper('next', review.step + 1),
        text: `${review.step}/${review.count}`,
      },
    review:
      mayReview &&
      (isInReview
        ? tool('review', 'closeReview', actions.dismiss)
        : tool('review', 'review', () => actions.review())),
    settings: offers(settings, 'settings') && {
      ...tool('settings', 'settings', () => actions.remember({ isPanelOpen: !view.isPanelOpen })),
      isExpanded: !!view.isPanelOpen,
      isHidden: mayReview && !!review && !view.isPanelOpen,
    },
    retry:
      snapshot.hasTag('failed') && tool('retry', 'retry', () => actions.send({ type: 'RETRY' })),
    reviewKeys:
      review && !settings.disabled
        ? { step: review.step, count: review.count, show: actions.review, leave: actions.dismiss }
        : undefined,
  };
}
