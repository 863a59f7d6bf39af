import { html, nothing, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range, rowAndColumn } from '../../rules/board.js';
import { onBoardKey } from './keys.js';
import { markView, symbolSize } from './mark.js';
import type { MarkData } from './mark.js';
import { textView } from './text.js';

export interface CellData {
  cell: number;
  mark?: MarkData;
  /** The mark that has just vanished from it. */
  ghost?: MarkData;
  label?: string;
  /** Its parts besides `cell` and `cell-N`, each after a space. */
  parts: string;
  /** With `notes`, what its accessible name is made from. */
  kind: string;
  notes: string;
  isLocked: boolean;
  isTabStop: boolean;
}

export interface BoardData {
  readonly size: number;
  readonly name: string;
  readonly cells: readonly CellData[];
  /** While these stay the same, so do the words and symbols. */
  readonly wording: readonly unknown[];
  readonly lines: readonly (readonly number[])[];
  readonly last?: number;
  /** The mark that a free cell would get. */
  readonly preview?: MarkData;
  /** Whether any cell may show text: a label, a symbol or a review's mark. */
  readonly hasText: boolean;
  readonly mayMove: boolean;
  readonly isFinger: boolean;
  readonly aimed?: number;
  /** Says to tap again, where there is no status line to say it. */
  readonly aimText?: string;
  nameOf(cell: CellData): string;
  onPick(cell: number, needsAim: boolean): void;
  onPointer(isFinger: boolean): void;
  onFocus(cell: number): void;
  onAskRuns(cell: number): void;
  onAskLast(focused: number): void;
}

/** On cells of fewer pixels, a finger aims with one tap and plays with the next. */
const FINGER = 32;

export function boardView(board: BoardData): TemplateResult {
  const { size, cells, lines, preview, aimed, aimText, isFinger } = board;
  const rows = range(0, size - 1).map((row) => cells.slice(row * size, (row + 1) * size));
  const looks = [
    preview?.mark,
    preview?.symbol && 'symbols',
    board.hasText && 'lettered',
    lines.length && 'won',
    size > 5 && 'large',
    board.mayMove && 'open',
    !isFinger && 'hovers',
  ];

  // A screen reader's double tap comes as a touch with no width, and a key's click has no count.
  const onPointer = (event: PointerEvent): void =>
    board.onPointer(event.pointerType === 'touch' && event.width >= 1);
  const onClick = (cell: number, { detail, currentTarget }: MouseEvent): void =>
    board.onPick(
      cell,
      isFinger &&
        detail > 0 &&
        (currentTarget as Element).getBoundingClientRect().width / size < FINGER,
    );

  // Cell 0 is top left in every language.
  return html`<div class="stage" dir="ltr">
    <div
      part="board"
      class=${looks.filter(Boolean).join(' ')}
      role="grid"
      aria-label=${board.name}
      .style=${preview?.symbol ? symbolStyle(preview.symbol) : ''}
      @pointerover=${onPointer}
      @pointerdown=${onPointer}
      @click=${onCell(onClick)}
      @focusin=${onCell(board.onFocus)}
      @keydown=${onCell((cell, event: KeyboardEvent) => onBoardKey(event, cell, board))}
    >
      ${rows.map((row) => html`<div role="row">${row.map((cell) => cellView(cell, board))}</div>`)}
      <svg class="lines" viewBox="0 0 ${size} ${size}" aria-hidden="true">
        <path class="rules" d=${gridPath(size)}></path>
        ${aimed === undefined ? nothing : aimView(aimed, size)}${lines.map((line) => winLineView(line, size))}
      </svg>
    </div>
    ${aimText && html`<p class="tip ${aimed! < cells.length / 2 ? 'low' : ''}">${aimText}</p>`}
  </div>`;
}

/** Drawn again only when it has changed: a large board has 225 of them. */
function cellView(data: CellData, { wording, nameOf }: BoardData): unknown {
  const { cell, mark, ghost, label, parts, notes, isLocked, isTabStop } = data;
  // Spaces between these tags would be nodes of their own, in every cell.
  // prettier-ignore
  const draw = (): TemplateResult => html`<div role="gridcell"><button
    type="button"
    part="cell cell-${cell}${parts}"
    value=${cell}
    tabindex=${isTabStop ? 0 : -1}
    aria-label=${nameOf(data)}
    aria-disabled=${isLocked}
  >${mark ? markView(mark) : ghost && markView(ghost, 'vanished')}${label && labelView(label)}</button></div>`;
  return guard([...wording, parts, notes, isLocked, isTabStop, ghost?.mark], draw);
}

const labelView = (label: string): TemplateResult =>
  html`<span part="label" class=${label.length > 4 ? 'long' : nothing} dir="auto"
    >${textView(label)}</span
  >`;

/** One listener on the board serves all its cells. */
const onCell =
  <Input extends Event>(handle: (cell: number, event: Input) => void) =>
  (event: Input): void => {
    const button = (event.target as Element).closest('button');
    if (button) handle(Number(button.value), event);
  };

/** Every character is escaped, so that no symbol can end the CSS string. */
const symbolStyle = (symbol: string): string =>
  `--symbol-size:${symbolSize(symbol) / 100};` +
  `--symbol:"${symbol.replace(/./gsu, (character) => `\\${character.codePointAt(0)!.toString(16)} `)}"`;

const gridPath = (size: number): string =>
  range(1, size - 1)
    .map((at) => `M${at} .06V${size - 0.06}M.06 ${at}H${size - 0.06}`)
    .join('');

function aimView(cell: number, size: number): TemplateResult {
  const [row, column] = rowAndColumn(cell, size);
  return svg`<path class="aim" d="M0 ${row}h${size}v1H0zM${column} 0h1v${size}h-1z"></path>`;
}

function winLineView(line: readonly number[], size: number): TemplateResult {
  const [y1, x1] = rowAndColumn(line[0], size);
  const [y2, x2] = rowAndColumn(line.at(-1)!, size);
  // From centre to centre, and a little beyond at both ends.
  const [dx, dy] = [Math.sign(x2 - x1) * 0.34, Math.sign(y2 - y1) * 0.34];
  const path = `M${x1 + 0.5 - dx} ${y1 + 0.5 - dy} ${x2 + 0.5 + dx} ${y2 + 0.5 + dy}`;
  return svg`<path part="win-line" d=${path} pathLength="1"></path>`;
}
