import { findingOf, isOwnFault } from '../coach/coach.context.js';
import { offers } from '../../settings/table.js';
import { rowAndColumn } from '../../rules/board.js';
import type { LessonData, ToolbarData, ToolData } from './toolbar.view.js';
import { askFirst } from './ask-first.connect.js';
import type { Actions, Shown } from '../shown.connect.js';
import type { MessageKey } from '../language/wording.js';

/** Restart asks before it clears an unfinished game of more moves than this. */
const LONG_GAME = 10;

/** These lose nothing, so they take a tap as soon as they appear. */
const HARMLESS = ['review', 'why', 'try'];

type MakeTool = (part: string, key: MessageKey, act: () => unknown, can?: boolean) => ToolData;

const toolsFor =
  ({ settings, words }: Shown): MakeTool =>
  (part, key, act, can = true) => {
    const isEnabled = can && !settings.disabled;
    const press = (): unknown => isEnabled && act();
    return { part, text: words.text(key), isEnabled, isHarmless: HARMLESS.includes(part), press };
  };

export function toolbarOf(shown: Shown, actions: Actions): ToolbarData {
  const { snapshot, coach, settings, view, mayMove, task, review, practice } = shown;
  const { game } = snapshot.context;
  const tool = toolsFor(shown);
  const mayReview = !practice && !game.turn && offers(settings, 'review') && game.moves.length > 0;
  const isStopped = mayReview || !!task?.mistake;
  const canUndo = (practice ? coach! : snapshot).can({ type: 'UNDO' });
  const undo = (): unknown => (practice ? actions.coach : actions.send)({ type: 'UNDO' });

  const isLong = !!game.turn && game.moves.length > LONG_GAME;
  const restart = askFirst(shown, actions, 'restartAgain', isLong, { type: 'RESTART' });

  function showHint(): void {
    actions.remember({ prompt: undefined });
    actions.hint();
  }
  function reviewTool(): ToolData | false {
    if (practice) return tool('review', 'backToReview', () => actions.coach({ type: 'BACK' }));
    if (review || coach?.matches('judging'))
      return mayReview && tool('review', 'closeReview', () => actions.coach({ type: 'DISMISS' }));
    return mayReview && tool('review', 'review', () => actions.review());
  }
  const stepper = (part: 'previous' | 'next', step: number, can: boolean): ToolData =>
    tool(part, `${part}Move`, () => actions.review(step), can);

  return {
    puzzle: !!settings.goal && puzzleTools(shown, actions),
    restart: offers(settings, 'restart') && {
      ...tool('restart', game.turn || task ? 'restart' : 'playAgain', restart.press),
      question: restart.question,
      isProminent: !game.turn && !review && !task?.mistake,
      isHidden: !!practice,
    },
    // After a game or a wrong move these two are of no use, and other buttons take their room.
    undo: (!!practice || offers(settings, 'undo')) && {
      ...tool('undo', 'undo', undo, canUndo),
      isHidden: isStopped,
    },
    hint: (!!practice || offers(settings, 'hint')) && {
      ...tool('hint', 'hint', showHint, mayMove),
      isHidden: isStopped,
    },
    steps: mayReview &&
      !!review && {
        previous: stepper('previous', review.step - 1, review.step > 0),
        next: stepper('next', review.step + 1, review.step < review.count),
        text: `${review.step}/${review.count}`,
      },
    review: reviewTool(),
    settings: offers(settings, 'settings') && {
      ...tool('settings', 'settings', () => actions.remember({ isPanelOpen: !view.isPanelOpen })),
      isExpanded: !!view.isPanelOpen,
      isHidden: (!!practice || (mayReview && !!review)) && !view.isPanelOpen,
    },
    retry:
      snapshot.hasTag('failed') && tool('retry', 'retry', () => actions.send({ type: 'RETRY' })),
  };
}

/** Why and Try again after a wrong move, and Try again alone after one that is unproven. */
function puzzleTools(shown: Shown, actions: Actions): ToolbarData['puzzle'] {
  const { puzzle, task, why } = shown;
  const tool = toolsFor(shown);
  const isWrong = !!task?.mistake;
  return {
    why: isWrong && {
      ...tool('why', 'why', actions.explainPuzzle, puzzle!.can({ type: 'WHY' })),
      isPressed: !!why,
    },
    tryAgain: (isWrong || task?.stage === 'unproven') && {
      ...tool('try', 'tryAgain', actions.retryPuzzle),
      isProminent: isWrong,
    },
  };
}

/** Why and Try again, which take the score's place in a review. */
export function lessonOf(shown: Shown, actions: Actions): LessonData | undefined {
  const { coach, settings, words, game, review, why, practice } = shown;
  if (!coach || !(practice || (review && offers(settings, 'review')))) return undefined;
  const tool = toolsFor(shown);
  const canTry = isOwnFault(coach.context);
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
      ...tool('try', 'tryAgain', tryAgain, canTry),
      isProminent: canTry && !findingOf(coach.context)!.wasLost && (!practice || !game.turn),
    },
  };
}
