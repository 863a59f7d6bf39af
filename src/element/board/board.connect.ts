import { ownSide } from '../../machine/context.js';
import { rowAndColumn } from '../../rules/board.js';
import { fadingCell, isFree } from '../../rules/game.js';
import type { BoardData, CellData } from './board.view.js';
import { aimedCell, cellsOf, COUNTABLE } from './cells.connect.js';
import type { Actions, Shown } from '../shown.connect.js';
import { refusal, runsAround } from '../status/speech.connect.js';
import { levelSentence, moodOf, noticeOf } from '../status/status.connect.js';
import type { MessageKey } from '../language/wording.js';

/** On cells narrower than this many pixels, a finger aims with one tap and plays with the next. */
const FINGER = 32;

export function boardOf(shown: Shown, actions: Actions): BoardData {
  const { game, settings, visit, view, words, mayMove, prompt, advice, task, review, language } =
    shown;
  const { size, winner, lines } = game;
  const say = (text: string): void => actions.remember({ remark: { text } });
  const cells = cellsOf(shown);
  const nameOf = ({ cell, kind, notes }: CellData): string =>
    words.text(kind as MessageKey, words.place(cell, game.board[cell])) + notes;
  const aimed = aimedCell(shown);
  const named = shown.coaching?.named ?? [];
  const { coordinates } = settings;
  const isNumbered = coordinates || (size > COUNTABLE && (advice || review));
  const tip = noticeOf(shown).tip;
  const preview = review?.move?.mark ?? game.turn;
  const owner = lines.length ? game.board[lines[0][0]]! : undefined;
  return {
    size,
    name: boardName(shown),
    cells,
    wording: [visit.settings, language],
    ending: owner && { lines, mark: owner, isLosing: owner !== winner },
    // No confetti when the player comes back from the review.
    mood: shown.coach?.context.review.game === game ? undefined : moodOf(shown),
    isStepped: !!(review && settings.record),
    last: game.moves.at(-1),
    preview: preview ? words.figure(preview) : undefined,
    hasText: !!(
      coordinates ||
      settings.labels ||
      settings.xSymbol ||
      settings.oSymbol ||
      review ||
      advice ||
      task?.mistake
    ),
    mayMove,
    isFinger: !!view.isFinger,
    aimed,
    numbered: isNumbered
      ? {
          named,
          isOutside: coordinates,
          place: (cell) => words.place(cell),
          isDrawnOn: (cell) => !!cells[cell].parts,
        }
      : undefined,
    hasWhy: !!shown.why,
    tip: tip && { ...tip, isLow: (prompt?.cell ?? named[0] ?? 0) < size ** 2 / 2 },
    nameOf,
    onPick(cell, width) {
      const needsAim = view.isFinger && width < FINGER && isFree(game, cell) && cell !== aimed;
      const key = mayMove && (needsAim ? 'tapAgain' : cell === fadingCell(game) && 'fadingTaken');
      actions.remember({ prompt: key ? { key, game, cell } : undefined });
      if (!key && (review || !actions.send({ type: 'PLAY', cell }))) say(refusal(shown, cell));
    },
    onPress: (isFinger) => actions.remember({ isFinger }),
    onFocus: (cell) => actions.remember({ focused: rowAndColumn(cell, size) }),
    onAskRuns: (cell) => say(runsAround(shown, cell)),
    onAskLast(focused) {
      const last = game.moves.at(-1);
      // If the focus moves to that cell, the screen reader names it by itself.
      if (last === undefined || last === focused)
        say(last === undefined ? words.text('noMoves') : nameOf(cells[last]));
    },
  };
}

function boardName(shown: Shown): string {
  const { snapshot, settings, words, task } = shown;
  const { variant, size, winLength, disabled } = settings;
  const side = ownSide(snapshot.context);
  return words.prose(
    variant === 'classic'
      ? ['board', { size, count: winLength }]
      : ['variantBoard', { size, rule: words.text(`${variant}Rule`) }],
    side && !disabled && ['yourMark', { mark: words.sign(side) }],
    levelSentence(shown),
    task && [task.key, { name: words.nameOrSign(side!) }],
  );
}
