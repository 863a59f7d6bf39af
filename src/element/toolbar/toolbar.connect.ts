import { isViewer, offers } from '../../settings/table.js';
import type { ToolbarData, ToolData } from './toolbar.view.js';
import { askFirst } from './ask-first.connect.js';
import type { Actions, Shown } from '../shown.connect.js';
import type { MessageKey } from '../language/wording.js';

/** Restart asks before it clears an unfinished game of more moves than this. */
const LONG_GAME = 10;

/** These lose nothing, so they take a tap as soon as they appear. */
const HARMLESS = ['review', 'why', 'try'];

type MakeTool = (part: string, key: MessageKey, act: () => unknown, can?: boolean) => ToolData;

export const toolsFor =
  ({ settings, words }: Shown): MakeTool =>
  (part, key, act, can = true) => {
    const isEnabled = can && !settings.disabled;
    const press = (): unknown => isEnabled && act();
    return { part, text: words.text(key), isEnabled, isHarmless: HARMLESS.includes(part), press };
  };

export function toolbarOf(shown: Shown, actions: Actions): ToolbarData {
  const { snapshot, wait, settings, view, mayMove, task, review, practice, coaching } = shown;
  const { game } = snapshot.context;
  const tool = toolsFor(shown);
  const isOver = !game.turn || isViewer(settings);
  const mayReview = !practice && isOver && offers(settings, 'review') && game.moves.length > 0;
  const isStopped = mayReview || !!task?.mistake;
  const undo = (): unknown => actions.send({ type: 'UNDO' });
  const retry = snapshot.hasTag('failed') ? () => actions.send({ type: 'RETRY' }) : wait?.retry;

  const isLong = !!game.turn && game.moves.length > LONG_GAME;
  const restart = askFirst(shown, actions, 'restartAgain', isLong, { type: 'RESTART' });

  function showHint(): void {
    actions.remember({ prompt: undefined });
    actions.hint();
  }

  return {
    puzzle: !!settings.goal && (task?.tools?.(shown) ?? {}),
    restart: offers(settings, 'restart') && {
      ...tool('restart', game.turn || task ? 'restart' : 'playAgain', restart.press),
      question: restart.question,
      isProminent: !game.turn && !review && !task?.mistake,
      isHidden: !!practice,
    },
    // After a game or a wrong move these two are of no use, and other buttons take their room.
    undo: offers(settings, 'undo') && {
      ...tool('undo', 'undo', undo, snapshot.can({ type: 'UNDO' })),
      isHidden: isStopped,
    },
    hint: (!!practice || offers(settings, 'hint')) && {
      ...tool('hint', 'hint', showHint, mayMove),
      isHidden: isStopped,
    },
    steps: false,
    review: mayReview && tool('review', 'review', () => actions.review()),
    settings: offers(settings, 'settings') && {
      ...tool('settings', 'settings', () => actions.remember({ isPanelOpen: !view.isPanelOpen })),
      isExpanded: !!view.isPanelOpen,
      isHidden: !!coaching?.lesson?.row && !view.isPanelOpen,
    },
    retry: !!retry && tool('retry', 'retry', retry),
    ...coaching?.tools,
  };
}
