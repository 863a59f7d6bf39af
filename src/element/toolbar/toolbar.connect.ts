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
  const { snapshot, wait, settings, words, view, mayMove, task, review, practice, coaching } =
    shown;
  const { game } = snapshot.context;
  const tool = toolsFor(shown);
  const isOver = !game.turn || isViewer(settings);
  const mayReview = !practice && isOver && offers(settings, 'review') && game.moves.length > 0;
  const undo = (): unknown => actions.send({ type: 'UNDO' });
  const retry = snapshot.hasTag('failed') ? () => actions.send({ type: 'RETRY' }) : wait?.retry;

  const isLong = !!game.turn && game.moves.length > LONG_GAME;
  const [restartKey, otherKey] =
    game.turn || task ? (['restart', 'playAgain'] as const) : (['playAgain', 'restart'] as const);
  const restart = askFirst(
    shown,
    actions,
    isLong && 'restartQuestion',
    { type: 'RESTART' },
    (press) => ({
      ...tool('restart', restartKey, press),
      otherText: words.text(otherKey),
      isProminent: !game.turn && !review && !task?.mistake,
      isHidden: !!practice,
    }),
  );
  const hasHint = !!practice || offers(settings, 'hint');

  function showHint(): void {
    actions.remember({ prompt: undefined });
    actions.hint();
  }

  return {
    puzzle: !!settings.goal && (task?.tools?.(shown) ?? {}),
    restart: offers(settings, 'restart') && restart,
    // Undo stays when the game ends, so that a press which comes too late finds nothing else there.
    undo: offers(settings, 'undo') && {
      ...tool('undo', 'undo', undo, snapshot.can({ type: 'UNDO' })),
      isHidden: !!review || !!task?.mistake,
    },
    hint: hasHint && {
      ...tool('hint', 'hint', showHint, mayMove),
      otherText: offers(settings, 'review') ? words.text('review') : undefined,
      isHidden: mayReview || !!task?.mistake,
    },
    steps: false,
    review: mayReview && {
      ...tool('review', 'review', () => actions.review()),
      otherText: hasHint ? words.text('hint') : undefined,
    },
    settings: offers(settings, 'settings') && {
      ...tool('settings', 'settings', () => actions.remember({ isPanelOpen: !view.isPanelOpen })),
      isExpanded: !!view.isPanelOpen,
      isHidden: !!coaching?.lesson?.row && !view.isPanelOpen,
    },
    retry: !!retry && tool('retry', 'retry', retry),
    ...coaching?.tools,
  };
}
