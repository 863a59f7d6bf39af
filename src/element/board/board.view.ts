import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { range } from '../../rules/board.js';
import { onBoardKey } from '../keys/keys.view.js';
import type { BoardKeys } from '../keys/keys.view.js';
import { markView, symbolSize } from './mark.view.js';
import type { MarkData } from './mark.view.js';
import { overlaysView } from './overlays.view.js';
import type { EndingData, NumbersData } from './overlays.view.js';
import { captionView } from '../status/status.view.js';
import type { CaptionData } from '../status/status.view.js';
import { textView } from '../language/text.view.js';

export interface CellData {
  cell: number;
  mark?: MarkData;
  /** The mark that has just vanished from it. */
  ghost?: MarkData;
  label?: string;
  /** A character or two on its corner. */
  badge?: string;
  /** Its move's number, in a record. */
  number?: number;
  /** Its parts besides `cell` and `cell-N`, each after a space. */
  parts: string;
  /** Its accessible name is the message `kind`, followed by `notes`. */
  kind: string;
  notes: string;
  isLocked: boolean;
  isTabStop: boolean;
}

export interface BoardData extends BoardKeys {
  readonly name: string;
  readonly cells: readonly CellData[];
  /** When one of these values changes, every cell's name and symbol is drawn again. */
  readonly wording: readonly unknown[];
  readonly ending?: EndingData;
  /** `win`, `loss` or `tie`, once the game is over. */
  readonly mood?: string;
  /** The mark that a free cell would get. */
  readonly preview?: MarkData;
  /** Whether any cell may show text: a label, a symbol or a number. */
  readonly hasText: boolean;
  readonly mayMove: boolean;
  readonly isFinger: boolean;
  readonly aimed?: number;
  readonly numbered?: NumbersData;
  readonly hasWhy: boolean;
  /** A notice that is drawn over the board, because there is no status to show it. */
  readonly tip?: CaptionData & { isLow: boolean };
  nameOf(cell: CellData): string;
  /** `width` is the cell's width in pixels under a finger. A mouse or a key passes `Infinity`. */
  onPick(cell: number, width: number): void;
  onPress(isFinger: boolean): void;
  onFocus(cell: number): void;
}

export function boardView(board: BoardData): TemplateResult {
  const { size, cells, ending, preview, aimed, numbered, tip } = board;
  const rows = range(0, size - 1).map((row) => cells.slice(row * size, (row + 1) * size));
  const looks = [
    preview && `next-${preview.mark}`,
    preview?.symbol && 'symbols',
    board.hasText && 'lettered',
    ending && (ending.isLosing ? 'spoilt' : 'won'),
    board.mood,
    numbered?.isOutside && 'axes',
    board.hasWhy && 'why',
    board.isStepped && 'stepped',
    size > 5 && 'large',
    board.mayMove && 'open',
    !board.isFinger && 'hovers',
  ];

  // Read the pointer's type at `pointerdown`, because iOS reports a tap's click as a mouse's.
  // A finger has a width or a pressure. A screen reader's simulated touch has neither.
  const onPress = ({ pointerType, width, pressure }: PointerEvent): void =>
    board.onPress(pointerType === 'touch' && (width >= 1 || pressure > 0));
  const onClick = (cell: number, { detail, currentTarget }: MouseEvent): void =>
    board.onPick(
      cell,
      detail && board.isFinger ? widthOnGlass(currentTarget as Element) / size : Infinity,
    );

  // Cell 0 is top left in every language.
  // prettier-ignore
  return html`<div class="stage" dir="ltr"><div
    part="board"
    class=${looks.filter(Boolean).join(' ')}
    role="grid"
    aria-label=${board.name}
    .style=${preview?.symbol ? symbolStyle(preview.symbol) : ''}
    @pointerdown=${onPress}
    @click=${onCell(onClick)}
    @focusin=${onCell(board.onFocus)}
    @keydown=${onCell((cell, event: KeyboardEvent) => onBoardKey(event, cell, board))}
  >${rows.map((row) => html`<div role="row">${row.map((cell) => cellView(cell, board))}</div>`)}${
    overlaysView({ size, aimed, ending, numbered })
  }</div>${tip && captionView(tip, tip.isLow ? 'tip low' : 'tip')}</div>`;
}

/** Drawn again only when it has changed: a large board has 225 of them. */
function cellView(data: CellData, { wording, nameOf }: BoardData): unknown {
  const { cell, mark, ghost, label, badge, number, parts, notes, isLocked, isTabStop } = data;
  // Spaces between these tags would be nodes of their own, in every cell.
  // prettier-ignore
  const draw = (): TemplateResult => html`<div role="gridcell"><button
    type="button"
    part="cell cell-${cell}${parts}"
    value=${cell}
    tabindex=${isTabStop ? 0 : -1}
    aria-label=${nameOf(data)}
    aria-disabled=${isLocked}
    data-badge=${badge ?? nothing}
  >${mark ? markView(mark) : ghost && markView(ghost, 'vanished')}${number && numberView(number, mark!)}${label && labelView(label)}</button></div>`;
  return guard([...wording, parts, notes, isLocked, isTabStop, ghost?.mark], draw);
}

// prettier-ignore
const numberView = (number: number, { mark, symbol }: MarkData): TemplateResult =>
  html`<span part="number ${mark.toLowerCase()}-number" class=${symbol ? nothing : 'whole'}>${number}</span>`;

const labelView = (label: string): TemplateResult =>
  html`<span part="label" class=${label.length > 4 ? 'long' : nothing} dir="auto"
    >${textView(label)}</span
  >`;

/** A phone shrinks a page that has no viewport tag, and a pinch enlarges any. */
const widthOnGlass = (element: Element): number =>
  element.getBoundingClientRect().width * element.ownerDocument.defaultView!.visualViewport!.scale;

/** One listener on the board serves all its cells, and the gaps around them. */
const onCell =
  <Input extends Event>(handle: (cell: number, event: Input) => void) =>
  (event: Input): void => {
    const button = (event.target as Element).closest('[role=gridcell]')?.querySelector('button');
    if (button) handle(Number(button.value), event);
  };

/** Every character is escaped, so that no symbol can end the CSS string. */
const symbolStyle = (symbol: string): string =>
  `--symbol-size:${symbolSize(symbol) / 100};` +
  `--symbol:"${symbol.replace(/./gsu, (character) => `\\${character.codePointAt(0)!.toString(16)} `)}"`;
