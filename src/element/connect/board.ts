import { ownSide } from '../../machine/context.js';
import { offers } from '../../match/settings.js';
import { rowAndColumn } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import { fadingCell, isFree, vanishedCell } from '../../rules/game.js';
import type { BoardData, CellData } from '../views/board.js';
import type { MarkData } from '../views/mark.js';
import type { Actions, Scene } from './scene.js';
import { refusal, runsAround } from './speech.js';
import type { MessageKey } from './wording.js';

/** Something said about a cell: a page's label, the hint, or one of a review's marks. */
interface Note {
  readonly cell: number;
  /** Joins the cell's accessible name. */
  readonly text: string;
  /** The cell's part that draws it. Without one, the text itself is drawn. */
  readonly part?: string;
}

export function boardOf(scene: Scene, actions: Actions): BoardData {
  const { game, settings, view, words, mayMove, aimed, review, language } = scene;
  const { size } = game;
  const say = (text: string): void => actions.remember({ remark: { text } });
  const cells = cellsOf(scene);
  const nameOf = ({ cell, kind, notes }: CellData): string =>
    words.text(kind as MessageKey, words.place(cell, game.board[cell])) + notes;
  return {
    size,
    name: boardName(scene),
    cells,
    wording: [settings, language],
    lines: game.lines,
    last: game.moves.at(-1),
    preview: markOf(scene, review?.move?.mark ?? game.turn),
    hasText: !!(settings.labels || settings.xSymbol || settings.oSymbol || review),
    mayMove,
    isFinger: !!view.isFinger,
    aimed,
    aimText: aimed === undefined || offers(settings, 'status') ? undefined : words.text('tapAgain'),
    nameOf,
    onPick(cell, needsAim) {
      const isAiming = needsAim && mayMove && isFree(game, cell) && cell !== aimed;
      actions.remember({ aim: isAiming ? { cell, game } : undefined });
      if (!isAiming && !actions.send({ type: 'PLAY', cell })) say(refusal(scene, cell));
    },
    onPointer: (isFinger) => actions.remember({ isFinger }),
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

const markOf = ({ words }: Scene, mark: Mark | null): MarkData | undefined =>
  mark ? { mark, symbol: words.symbol(mark) } : undefined;

function cellsOf(scene: Scene): CellData[] {
  const { snapshot, game, settings, view, aimed } = scene;
  const { size, board, moves, winner } = game;
  const [row, column] = view.focused ?? [0, 0];
  const tabStop = row < size && column < size ? row * size + column : 0;
  // A screen reader drops the reply in a flood of changed cells. So free cells do not lock with
  // the turn, and at the end only where there are few.
  const isLocked = settings.disabled || (!snapshot.context.game.turn && size <= 6);
  const cells = board.map((mark, cell): CellData => ({
    cell,
    mark: markOf(scene, mark),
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
  addPart(aimed, 'aimed');
  for (const cell of new Set(game.lines.flat())) {
    addPart(cell, 'winning', board[cell] === winner ? 'winningCell' : 'losingCell');
  }
  for (const { cell, text, part } of notesOf(scene)) {
    cells[cell].notes += `, ${text}`;
    if (part) addPart(cell, part);
    else cells[cell].label = text;
  }
  const vanished = vanishedCell(game);
  if (vanished !== undefined) cells[vanished].ghost = markOf(scene, board[moves.at(-1)!]);
  return cells;
}

function notesOf({ settings, words, advice, review }: Scene): Note[] {
  const notes: Note[] = Object.entries(settings.labels ?? {}).map(([cell, text]) => ({
    cell: +cell,
    text: `${text}`,
  }));
  if (advice) notes.push({ cell: advice.cell, text: words.text('hint'), part: 'hinted' });
  const { cell, better = [] } = review?.move ?? {};
  if (better.length) notes.push({ cell: cell!, text: words.text('mistake'), part: 'mistake' });
  for (const cell of better) notes.push({ cell, text: words.text('better'), part: 'better' });
  return notes;
}
