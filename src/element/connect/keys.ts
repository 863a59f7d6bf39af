import { offers } from '../../match/settings.js';
import type { GameKeys } from '../views/keys.js';
import type { Actions, Scene } from './scene.js';

/** Escape closes whatever was opened last. The other keys step through a review. */
export function keysOf(scene: Scene, actions: Actions): GameKeys {
  const { settings, view, review, why, practice } = scene;
  const escape =
    view.isPanelOpen && offers(settings, 'settings')
      ? { part: 'settings', act: () => actions.remember({ isPanelOpen: false }) }
      : !settings.disabled &&
        (review || practice) && {
          part: 'review',
          act: () => actions.coach({ type: practice || why ? 'BACK' : 'DISMISS' }),
        };
  if (!review || settings.disabled) return { Escape: escape };
  const show = (step: number): GameKeys[string] => ({ act: () => actions.review(step) });
  const [previous, next] = [show(review.step - 1), show(review.step + 1)];
  return {
    Escape: escape,
    P: previous,
    ArrowLeft: previous,
    N: next,
    ArrowRight: next,
    Home: show(0),
    End: show(review.count),
  };
}
