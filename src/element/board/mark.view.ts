import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Mark } from '../../rules/board.js';

export interface MarkData {
  readonly mark: Mark;
  /** Drawn in place of the X or the O, unless it is empty. */
  readonly symbol: string;
}

const PATHS = { X: 'M26 26 74 74M74 26 26 74', O: 'M50 23a27 27 0 0 0 0 54 27 27 0 0 0 0-54' };

/** One visible character: a flag, or a code point with its joiners and modifiers. */
const GLYPH = /\p{RI}{2}|.(\u200d.|[\p{M}\p{EMod}\p{Cf}])*/gsu;

/** The font size at which a symbol fits its cell, in hundredths of the cell. */
export const symbolSize = (symbol: string): number =>
  Math.min(62, 80 / symbol.match(GLYPH)!.length);

export const markView = ({ mark, symbol }: MarkData, part = 'mark'): TemplateResult =>
  symbol
    ? html`<svg class="mark ${mark}" part=${part} viewBox="0 0 100 100" aria-hidden="true">
        <text
          x="50"
          y="50"
          font-size=${symbolSize(symbol)}
          text-anchor="middle"
          dominant-baseline="central"
          fill="currentColor"
          stroke="none"
        >
          ${symbol}
        </text>
      </svg>`
    : html`<svg class="mark ${mark}" part=${part} viewBox="0 0 100 100" aria-hidden="true">
        <path d=${PATHS[mark]} pathLength="1"></path>
      </svg>`;

export const iconView = (data: MarkData): TemplateResult =>
  markView(data, `icon ${data.mark.toLowerCase()}-icon`);
