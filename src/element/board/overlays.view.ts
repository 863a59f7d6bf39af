// What is drawn over the cells. Screenshot libraries such as html2canvas apply no CSS inside an
// SVG, so its children are styled by attributes.
import { html, nothing, svg } from 'lit';
import type { TemplateResult } from 'lit';
import { range, rowAndColumn } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';

export interface EndingData {
  readonly lines: readonly (readonly number[])[];
  /** Whose lines they are. */
  readonly mark: Mark;
  readonly isLosing: boolean;
}

export interface NumbersData {
  /** The cells whose row and column numbers stand out. */
  readonly named: readonly number[];
  /** Whether they have room of their own, beside the board and under it. */
  readonly isOutside: boolean;
  place(cell: number): Record<'row' | 'column', string | number>;
  /** Inside the board, a number gives way to anything else on its cell. */
  isDrawnOn(cell: number): boolean;
}

interface OverlaysData {
  readonly size: number;
  readonly aimed?: number;
  readonly ending?: EndingData;
  readonly numbered?: NumbersData;
}

export function overlaysView({ size, aimed, ending, numbered }: OverlaysData): TemplateResult {
  // prettier-ignore
  return html`<svg class="lines grid" viewBox="0 0 ${size} ${size}" aria-hidden="true"><path
    class="rules" d=${gridPath(size)} vector-effect="non-scaling-stroke"
  ></path>${aimed === undefined ? nothing : aimView(aimed, size)}</svg>${
    ending && endingView(ending, size)
  }${numbered && [0, 1].map((axis) => numbersView(numbered, axis, size))}`;
}

const gridPath = (size: number): string =>
  range(1, size - 1)
    .map((at) => `M${at} .06V${size - 0.06}M.06 ${at}H${size - 0.06}`)
    .join('');

function aimView(cell: number, size: number): TemplateResult {
  const [row, column] = rowAndColumn(cell, size);
  return svg`<path class="aim" d="M0 ${row}h${size}v1H0zM${column} 0h1v${size}h-1z" stroke="none" opacity=".18"></path>`;
}

const endingView = ({ lines, mark }: EndingData, size: number): TemplateResult =>
  html`<svg class="lines ending ${mark}" viewBox="0 0 ${size} ${size}" aria-hidden="true">
    ${lines.map((line) => winLineView(line, size))}
  </svg>`;

function winLineView(line: readonly number[], size: number): TemplateResult {
  const [y1, x1] = rowAndColumn(line[0], size);
  const [y2, x2] = rowAndColumn(line.at(-1)!, size);
  // From centre to centre, and a little beyond at both ends.
  const [dx, dy] = [Math.sign(x2 - x1) * 0.34, Math.sign(y2 - y1) * 0.34];
  const path = `M${x1 + 0.5 - dx} ${y1 + 0.5 - dy} ${x2 + 0.5 + dx} ${y2 + 0.5 + dy}`;
  return svg`<path part="win-line" d=${path} pathLength="1"></path>`;
}

/** The rows' names down the board, or the columns' across it. */
function numbersView(
  { named, isOutside, place, isDrawnOn }: NumbersData,
  axis: number,
  size: number,
): TemplateResult {
  const numbers = range(0, size - 1).map((line) => {
    const isNamed = named.some((cell) => rowAndColumn(cell, size)[axis] === line);
    const first = axis ? line : line * size;
    const isCovered = !isOutside && isDrawnOn(first);
    return html`<span class="${isNamed ? 'named' : ''} ${isCovered ? 'covered' : ''}"
      >${place(first)[axis ? 'column' : 'row']}</span
    >`;
  });
  return html`<div part="axis" class="numbers ${axis ? 'across' : 'down'}" aria-hidden="true">
    ${numbers}
  </div>`;
}
