import { offers } from '../../settings/table.js';
import type { GameKeys } from './keys.view.js';
import type { Actions, Shown } from '../shown.connect.js';

/** Escape closes whatever was opened last. The other keys step through a review. */
export function keysOf(shown: Shown, actions: Actions): GameKeys {
  const { settings, review } = shown;
  const escape = escapeOf(shown, actions);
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

function escapeOf(shown: Shown, actions: Actions): GameKeys[string] {
  const { settings, view, task, review, why, practice } = shown;
  if (view.isPanelOpen && offers(settings, 'settings'))
    return { part: 'settings', act: () => actions.remember({ isPanelOpen: false }) };
  if (settings.disabled) return false;
  if (task && why) return { act: actions.explainPuzzle };
  const type = practice || why ? 'BACK' : 'DISMISS';
  return !!(review || practice) && { part: 'review', act: () => actions.coach({ type }) };
}
