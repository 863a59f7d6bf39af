import { offers } from '../../settings/table.js';
import type { GameKeys } from './keys.view.js';
import type { Actions, Shown } from '../shown.connect.js';

/** Escape closes whatever was opened last. The other keys are the coach's. */
export function keysOf(shown: Shown, actions: Actions): GameKeys {
  const { settings, view, prompt, task, coaching } = shown;
  const keys: GameKeys = settings.disabled ? {} : { ...coaching?.keys };
  if (prompt && prompt.cell === undefined)
    keys.Escape = { part: 'cancel', act: () => actions.remember({ prompt: undefined }) };
  else if (view.isPanelOpen && offers(settings, 'settings'))
    keys.Escape = { part: 'settings', act: () => actions.remember({ isPanelOpen: false }) };
  else if (task?.why && !settings.disabled) keys.Escape = { act: task.why.close };
  return keys;
}
