import { ownSide } from '../../machine/game/context.js';
import { rowAndColumn } from '../../rules/board.js';
import { fadingCell, isFree, vanishedCell } from '../../rules/game.js';
import type { BoardData, CellData } from '../views/board.js';
import type { Actions, Scene } from './scene.js';
import { refusal, runsAround } from './speech.js';
import { moodOf, noticeOf } from './status.js';
import type { MessageKey } from './wording.js';

/** On cells of fewer pixels, a finger aims with one tap and plays with the next. */
const FINGER = 32;

/** On larger boards, rows and columns are too many to count at a glance. */
const COUNTABLE = 6;

/** Something said about a cell: a page's label, the hint, or one of a review's marks. */
interface Note {
  readonly cell: number;
  /** Joins the cell's accessible name. */
  readonly text: string;
  /** The cell's parts that draw it. Without any, the text itself is drawn. */
  readonly part?: string;
  readonly badge?: string;
}

const aimedCell = ({ prompt }: Scene): number | undefined =>
  prompt?.key === 'tapAgain' ? prompt.cell : undefined;

/** The cells that the coach's sentence names. */
const namedCells = ({ advice, review }: Scene): number[] =>
  [advice?.cell, ...(review?.foreseen ? [] : [review?.move?.advised, review?.move?.cell])].filter(
    (cell) => cell !== undefined,
  );

export function boardOf(scene: Scene, actions: Actions): BoardData {
  const { game, settings, visit, view, words, mayMove, prompt, advice, review, language } = scene;
  const { size, winner, lines } = game;
  const say = (text: string): void => actions.remember({ remark: { text } });
  const cells = cellsOf(scene);
  const nameOf = ({ cell, kind, notes }: CellData): string =>
    words.text(kind as MessageKey, words.place(cell, game.board[cell])) + notes;
  const aimed = aimedCell(scene);
  const named = namedCells(scene);
  const tip = noticeOf(scene).tip;
  const preview = review?.move?.mark ?? game.turn;
  const owner = lines.length ? game.board[lines[0][0]]! : undefined;
  return {
    size,
    name: boardName(scene),
    cells,
    wording: [visit.settings, language],
    ending: owner && { lines, mark: owner, isLosing: owner !== winner },
    // A win is cheered once, not again after its review.
    mood: scene.coach?.context.review.game === game ? undefined : moodOf(scene),
    last: game.moves.at(-1),
    preview: preview ? words.figure(preview) : undefined,
    hasText: !!(settings.labels || settings.xSymbol || settings.oSymbol || review || advice),
    mayMove,
    isFinger: !!view.isFinger,
    aimed,
    numbered: size > COUNTABLE && (advice || review) ? named : undefined,
    tip: tip ? { text: tip, isLow: (prompt?.cell ?? named[0] ?? 0) < size ** 2 / 2 } : undefined,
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
      // A focus that moves is announced anyway.
      if (last === undefined || last === focused)
        say(last === undefined ? words.text('noMoves') : nameOf(cells[last]));
    },
  };
}

function boardName({
  snapshot,
  settings: { variant, size, winLength, disabled },
  words,
}: Scene): string {
  const side = ownSide(snapshot.context);
  return words.prose(
    variant === 'classic'
      ? ['board', { size, count: winLength }]
      : ['variantBoard', { size, rule: words.text(`${variant}Rule`) }],
    side && !disabled && ['yourMark', { mark: words.sign(side) }],
  );
}

function cellsOf(scene: Scene): CellData[] {
  const { snapshot, game, settings, view, words } = scene;
  const { size, board, moves, winner } = game;
  const [row, column] = view.focused ?? [0, 0];
  const tabStop = row < size && column < size ? row * size + column : 0;
  // A screen reader drops the reply in a flood of changed cells. So free cells do not lock with
  // the turn, and at the end only where there are few.
  const isLocked = settings.disabled || (!snapshot.context.game.turn && size <= COUNTABLE);
  const cells = board.map((mark, cell): CellData => ({
    cell,
    mark: mark ? words.figure(mark) : undefined,
    parts: mark ? ` ${mark.toLowerCase()}` : '',
    kind: mark ? 'markedCell' : 'emptyCell',
    notes: '',
    isLocked: isLocked || mark !== null,
    isTabStop: cell === tabStop,
  }));
  const addPart = (cell: number | undefined, part: string, kind?: MessageKey): void => {
    if (cell === undefined) return;
    cells[cell].parts += ` ${part}`;
    if (kind) cells[cell].kind = kind;
  };
  addPart(moves.at(-1), 'last');
  addPart(fadingCell(game), 'fading', 'fadingCell');
  addPart(aimedCell(scene), 'aimed');
  for (const cell of new Set(game.lines.flat())) {
    addPart(cell, 'winning', board[cell] === winner ? 'winningCell' : 'losingCell');
  }
  for (const { cell, text, part, badge } of notesOf(scene)) {
    cells[cell].notes += `, ${text}`;
    cells[cell].badge ??= badge;
    if (part) addPart(cell, part);
    else cells[cell].label = text;
  }
  const vanished = vanishedCell(game);
  if (vanished !== undefined) cells[vanished].ghost = words.figure(board[moves.at(-1)!]!);
  return cells;
}

function notesOf({ settings, words, game, advice, review }: Scene): Note[] {
  const notes: Note[] = Object.entries(settings.labels ?? {}).map(([cell, text]) => ({
    cell: +cell,
    text: `${text}`,
  }));
  if (advice) notes.push({ cell: advice.cell, text: words.text('hint'), part: 'hinted' });
  if (!review?.move) return notes;
  const { move, foreseen } = review;
  // In `vanishing`, a line may outlast a mark and use its cell again.
  const isStanding = (cell: number, step: number): boolean =>
    !!game.board[cell] && game.moves.lastIndexOf(cell) === step - 1;
  if (move.better.length && isStanding(move.cell, review.step))
    notes.push({ cell: move.cell, text: words.text('mistake'), part: 'mistake', badge: '?' });
  for (const cell of foreseen ? [] : move.better) {
    const part = cell === move.advised ? 'better advised' : 'better';
    notes.push({ cell, text: words.text('better'), part });
  }
  foreseen?.forEach((cell, index) => {
    const count = index + 1;
    if (isStanding(cell, review.step + count))
      notes.push({
        cell,
        text: words.text('foreseen', { count }),
        part: 'foreseen',
        badge: `${count}`,
      });
  });
  return notes;
}
