// The buttons and keys of a review, of practice and of a record.
import { rowAndColumn } from '../../rules/board.js';
import { offers } from '../../settings/table.js';
import { COUNTABLE } from '../board/cells.connect.js';
import type { GameKeys } from '../keys/keys.view.js';
import type { Actions, Review, Shown } from '../shown.connect.js';
import { toolsFor } from '../toolbar/toolbar.connect.js';
import type { ToolbarData } from '../toolbar/toolbar.view.js';
import { findingOf, isOwnFault, isOwnMove } from './coach.context.js';
import type { ChancesData, CommentData, LessonData, RowData } from './lesson.view.js';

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
    return { tools, lesson: { row: rowOf(shown, actions) }, keys: { Escape } };
  }
  const isJudged = coach!.matches('reviewing');
  const isOffered = offers(settings, 'review');
  const done = isJudged &&
    isOffered && {
      review: tool('review', 'closeReview', () => actions.coach({ type: 'DISMISS' })),
    };
  if (!review) return { tools: { ...done } };
  const { record } = coach!.context;
  const hasSteps = record ? settings.controls !== 'none' : isOffered;
  const steps =
    hasSteps && ({ undo: false, hint: false, steps: stepsOf(shown, review, actions) } as const);
  return {
    tools: { ...steps, ...done },
    lesson: {
      row: done ? rowOf(shown, actions) : undefined,
      comment: record && commentOf(record.comments, review),
    },
    keys: { ...stepKeys(review, actions), Escape: isJudged && Escape },
  };
}

function commentOf(
  comments: readonly (string | undefined)[],
  { comment = '' }: Review,
): CommentData | undefined {
  if (!comments.length) return undefined;
  const all = comments.flatMap((text, step) => (!text ? [] : step ? `${step}. ${text}` : text));
  const longest = all.reduce((first, second) => (second.length > first.length ? second : first));
  return { text: comment, longest, all: all.join('\n') };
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
function rowOf(shown: Shown, actions: Actions): RowData {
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
    graph: review && game.size > COUNTABLE ? graphOf(shown, review, actions) : undefined,
    tryAgain: {
      ...tool('try', 'tryAgain', tryAgain, isOwnMove(context)),
      isProminent: isOwnFault(context) && !findingOf(context)!.wasLost && (!practice || !game.turn),
    },
    progress:
      context.progress < 1 ? { share: context.progress, name: words.text('judging') } : undefined,
  };
}

function graphOf(
  { coach, settings, words }: Shown,
  { step }: Review,
  actions: Actions,
): ChancesData {
  const { review, findings } = coach!.context;
  const mark = review.side ?? 'X';
  return {
    name: words.text('chances', { mark: words.nameOrSign(mark) }),
    mark,
    chances: findings.map(({ chance = 0.5, mark: mover }) =>
      mover === mark ? chance : 1 - chance,
    ),
    step,
    onPick: (step) => settings.disabled || actions.coach({ type: 'STEP', step }),
  };
}
