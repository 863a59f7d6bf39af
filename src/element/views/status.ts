import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Mark } from '../../rules/board.js';
import { iconView } from './mark.js';
import type { MarkData } from './mark.js';
import { textView } from './text.js';

export interface StatusData {
  /** `turn`, `notice`, or `result` with `win`, `loss` or `tie`. */
  readonly kind: string;
  /** The side that it is about. */
  readonly mark: Mark | null;
  readonly icon?: MarkData;
  readonly text: string;
  /** The same text in pieces, with those that must stay on one line as `{ whole }`. */
  readonly pieces: readonly unknown[];
}

export interface CaptionData {
  readonly text: string;
  readonly isNews?: boolean;
}

export function statusView({ kind, mark, icon, text, pieces }: StatusData): TemplateResult {
  const words = pieces.map((piece) =>
    piece instanceof Object
      ? html`<bdi class=${mark && !icon ? 'inked' : nothing}
          >${(piece as { whole: string }).whole}</bdi
        >`
      : piece,
  );
  return html`<p part="status" class="${kind} ${mark}">
    ${keyed(text, html`${icon && iconView(icon)}<span>${words}</span>`)}
  </p>`;
}

/** The board's name or the live region says the same to a screen reader. */
export const captionView = ({ text, isNews }: CaptionData, look = isNews ? 'news' : ''): unknown =>
  html`<p part="caption" class="caption ${look}" aria-hidden="true">${textView(text)}</p>`;
