import { fadingCell, vanishedCell } from '../../rules/game.js';
import type { CellData } from './board.view.js';
import type { Shown } from '../shown.connect.js';
import type { MessageKey } from '../language/wording.js';

/** On larger boards, rows and columns are too many to count at a glance. */
export const COUNTABLE = 6;

/** Something said about a cell: a page's label, the hint, or one of a review's marks. */
export interface Note {
  readonly cell: number;
  /** If it is about a move: that move's number. It then goes when the mark does. */
  readonly step?: number;
  /** Joins the cell's accessible name. */
  readonly text: string;
  /** The cell's parts that draw it. Without any, the text itself is drawn. */
  readonly part?: string;
  readonly badge?: string;
  readonly number?: number;
}

export const aimedCell = ({ prompt }: Shown): number | undefined =>
  prompt?.key === 'tapAgain' ? prompt.cell : undefined;

export function cellsOf(shown: Shown): CellData[] {
  const { snapshot, game, settings, view, words } = shown;
  const { size, board, moves, winner } = game;
  const [row, column] = view.focused ?? [0, 0];
  const tabStop = row < size && column < size ? row * size + column : 0;
  // Orca skips an announcement when many cells change at once. So free cells stay unlocked during
  // the computer's turn, and after the game too unless the board is small.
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
  addPart(aimedCell(shown), 'aimed');
  for (const cell of new Set(game.lines.flat())) {
    addPart(cell, 'winning', board[cell] === winner ? 'winningCell' : 'losingCell');
  }
  for (const { cell, text, part, badge, number } of notesOf(shown)) {
    cells[cell].notes += `, ${text}`;
    cells[cell].badge ??= badge;
    cells[cell].number ??= number;
    if (part) addPart(cell, part);
    else cells[cell].label = text;
  }
  const vanished = vanishedCell(game);
  if (vanished !== undefined) cells[vanished].ghost = words.figure(board[moves.at(-1)!]!);
  return cells;
}

function notesOf(shown: Shown): Note[] {
  const { settings, words, task, why, coaching } = shown;
  const notes: Note[] = Object.entries(settings.labels ?? {}).map(([cell, text]) => ({
    cell: +cell,
    text: `${text}`,
  }));
  notes.push(...(coaching?.notes ?? []));
  if (task?.mistake)
    notes.push({ ...task.mistake, text: words.text('mistake'), part: 'mistake', badge: '?' });
  why?.played.forEach((cell, index) => {
    const count = index + 1;
    const text = words.text('foreseen', { count });
    notes.push({ cell, step: why.start + count, text, part: 'foreseen', badge: `${count}` });
  });
  return notes.filter(({ cell, step }) => !step || isStanding(shown, cell, step));
}

/** Whether the cell still shows the mark of move number `step`. In `vanishing`, it may not. */
const isStanding = ({ game }: Shown, cell: number, step: number): boolean =>
  !!game.board[cell] && game.moves.lastIndexOf(cell) === step - 1;
