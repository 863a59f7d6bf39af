import { ownSide } from '../../machine/game/context.js';
import { rowAndColumn } from '../../rules/board.js';
import { fadingCell, isFree } from '../../rules/game.js';
import type { BoardData, CellData } from '../views/board.js';
import { aimedCell, cellsOf, COUNTABLE } from './cells.js';
import type { Actions, Scene } from './scene.js';
import { refusal, runsAround } from './speech.js';
import { moodOf, noticeOf } from './status.js';
import type { MessageKey } from './wording.js';

/** On cells narrower than this many pixels, a finger aims with one tap and plays with the next. */
const FINGER = 32;

/** The cells that the coach's sentence names. */
const namedCells = ({ advice, review, why }: Scene): number[] =>
  [advice?.cell, ...(why ? [] : [review?.move?.advised, review?.move?.cell])].filter(
    (cell) => cell !== undefined,
  );

export function boardOf(scene: Scene, actions: Actions): BoardData {
  const { game, settings, visit, view, words, mayMove, prompt, advice, task, review, language } =
    scene;
  const { size, winner, lines } = game;
  const say = (text: string): void => actions.remember({ remark: { text } });
  const cells = cellsOf(scene);
  const nameOf = ({ cell, kind, notes }: CellData): string =>
    words.text(kind as MessageKey, words.place(cell, game.board[cell])) + notes;
  const aimed = aimedCell(scene);
  const named = namedCells(scene);
  const isNumbered = size > COUNTABLE && (advice || review);
  const tip = noticeOf(scene).tip;
  const preview = review?.move?.mark ?? game.turn;
  const owner = lines.length ? game.board[lines[0][0]]! : undefined;
  return {
    size,
    name: boardName(scene),
    cells,
    wording: [visit.settings, language],
    ending: owner && { lines, mark: owner, isLosing: owner !== winner },
    // No confetti when the player comes back from the review.
    mood: scene.coach?.context.review.game === game ? undefined : moodOf(scene),
    last: game.moves.at(-1),
    preview: preview ? words.figure(preview) : undefined,
    hasText: !!(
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
    numbered: isNumbered ? { named, isDrawnOn: (cell) => !!cells[cell].parts } : undefined,
    hasWhy: !!scene.why,
    tip: tip && { ...tip, isLow: (prompt?.cell ?? named[0] ?? 0) < size ** 2 / 2 },
    nameOf,
    onPick(cell, width) {
      const needsAim = view.isFinger && width < FINGER && isFree(game, cell) && cell !== aimed;
      const key = mayMove && (needsAim ? 'tapAgain' : cell === fadingCell(game) && 'fadingTaken');
      actions.remember({ prompt: key ? { key, game, cell } : undefined });
      if (!key && !actions.send({ type: 'PLAY', cell })) say(refusal(scene, cell));
    },
    onPress: (isFinger) => actions.remember({ isFinger }),
    onFocus: (cell) => actions.remember({ focused: rowAndColumn(cell, size) }),
    onAskRuns: (cell) => say(runsAround(scene, cell)),
    onAskLast(focused) {
      const last = game.moves.at(-1);
      // If the focus moves to that cell, the screen reader names it by itself.
      if (last === undefined || last === focused)
        say(last === undefined ? words.text('noMoves') : nameOf(cells[last]));
    },
  };
}

function boardName({ snapshot, settings, words, task }: Scene): string {
  const { variant, size, winLength, goal, disabled } = settings;
  const side = ownSide(snapshot.context);
  return words.prose(
    variant === 'classic'
      ? ['board', { size, count: winLength }]
      : ['variantBoard', { size, rule: words.text(`${variant}Rule`) }],
    side && !disabled && ['yourMark', { mark: words.sign(side) }],
    task && goal && [`${goal}Task`, { name: words.nameOrSign(side!) }],
  );
}
