// The buttons and keys of an open review, and of practice.
import { rowAndColumn } from '../../rules/board.js';
import { offers } from '../../settings/table.js';
import type { GameKeys } from '../keys/keys.view.js';
import type { Actions, Review, Shown } from '../shown.connect.js';
import { toolsFor } from '../toolbar/toolbar.connect.js';
import type { ToolbarData } from '../toolbar/toolbar.view.js';
import { findingOf, isOwnFault, isOwnMove } from './coach.context.js';
import type { LessonData } from './lesson.view.js';

export interface Controls {
  /** These take the place of the toolbar's own. */
  readonly tools?: Partial<ToolbarData>;
  readonly lesson?: LessonData;
  readonly keys?: GameKeys;
}

export function controlsOf(shown: Shown, actions: Actions): Controls {
  const { coach, settings, review, why, practice } = shown;
  const tool = toolsFor(shown);
  const close = (): void => actions.coach({ type: practice || why ? 'BACK' : 'DISMISS' });
  const Escape = { part: 'review', act: close };
  if (practice) {
    const undo = (): void => actions.coach({ type: 'UNDO' });
    const tools = {
      undo: tool('undo', 'undo', undo, coach!.can({ type: 'UNDO' })),
      review: tool('review', 'backToReview', close),
    };
    return { tools, lesson: lessonOf(shown, actions), keys: { Escape } };
  }
  if (!coach!.matches('reviewing')) return {};
  const keys = review && { ...stepKeys(review, actions), Escape };
  if (!offers(settings, 'review')) return { keys };
  const done = tool('review', 'closeReview', () => actions.coach({ type: 'DISMISS' }));
  if (!review) return { tools: { review: done } };
  const steps = stepsOf(shown, review, actions);
  return {
    tools: { undo: false, hint: false, steps, review: done },
    lesson: lessonOf(shown, actions),
    keys,
  };
}

function stepKeys({ step, count }: Review, actions: Actions): GameKeys {
  const show = (step: number): GameKeys[string] => ({
    act: () => actions.coach({ type: 'STEP', step }),
  });
  const [previous, next] = [show(step - 1), show(step + 1)];
  return {
    P: previous,
    ArrowLeft: previous,
    N: next,
    ArrowRight: next,
    Home: show(0),
    End: show(count),
  };
}

function stepsOf(shown: Shown, { step, count }: Review, actions: Actions): ToolbarData['steps'] {
  const tool = toolsFor(shown);
  const stepBy = (moves: number) => () => actions.coach({ type: 'STEP', step: step + moves });
  return {
    previous: tool('previous', 'previousMove', stepBy(-1), step > 0),
    next: tool('next', 'nextMove', stepBy(1), step < count),
    text: `${step}/${count}`,
  };
}

/** Why and Try again, which take the score's place. */
function lessonOf(shown: Shown, actions: Actions): LessonData {
  const { words, game, review, why, practice } = shown;
  const coach = shown.coach!;
  const { context } = coach;
  const tool = toolsFor(shown);
  function tryAgain(): void {
    const cell = review?.move?.advised ?? review?.move?.cell;
    if (cell !== undefined) actions.remember({ focused: rowAndColumn(cell, game.size) });
    actions.tryAgain();
  }
  return {
    note: practice && words.text('practice'),
    why: !practice && {
      ...tool('why', 'why', () => actions.coach({ type: 'WHY' }), coach.can({ type: 'WHY' })),
      isPressed: !!why,
    },
    tryAgain: {
      ...tool('try', 'tryAgain', tryAgain, isOwnMove(context)),
      isProminent: isOwnFault(context) && !findingOf(context)!.wasLost && (!practice || !game.turn),
    },
    progress:
      context.progress < 1 ? { share: context.progress, name: words.text('judging') } : undefined,
  };
}
