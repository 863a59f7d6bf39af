import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Mark } from '../../rules/board.js';
import { iconView } from '../board/mark.view.js';
import type { MarkData } from '../board/mark.view.js';
import { textView } from '../language/text.view.js';

export interface CaptionData {
  readonly text: string;
  readonly dir: 'ltr' | 'rtl';
  readonly isNews?: boolean;
}

export interface Piece {
  readonly text: string;
  /** Whether it must stay on one line. */
  readonly isWhole: boolean;
  readonly isName?: boolean;
}

export interface StatusData extends CaptionData {
  /** `turn`, `notice`, `wrong`, or `result` with `win`, `loss` or `tie`. */
  readonly kind: string;
  /** The side that it is about. */
  readonly mark: Mark | null;
  readonly icon?: MarkData;
  /** The same text, in pieces. */
  readonly pieces: readonly Piece[];
}

export function statusView({ kind, mark, icon, text, dir, pieces }: StatusData): TemplateResult {
  const words = pieces.map(({ text, isWhole, isName }) =>
    isWhole ? html`<bdi class=${isName && mark && !icon ? 'inked' : nothing}>${text}</bdi>` : text,
  );
  return html`<p part="status" class="${kind} ${mark}">
    ${keyed(text, html`${icon && iconView(icon)}<span dir=${dir}>${words}</span>`)}
  </p>`;
}

/** Hidden from screen readers, which get the same from the board's name or the live region. */
export const captionView = (
  { text, dir, isNews }: CaptionData,
  look = isNews ? 'news' : '',
): unknown =>
  html`<p part="caption" class="caption ${look}" dir=${dir} aria-hidden="true">
    ${textView(text)}
  </p>`;
