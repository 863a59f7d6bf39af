import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Mark } from '../../rules/board.js';
import { iconView } from './mark.js';
import type { MarkData } from './mark.js';
import { textView } from './text.js';

export interface StatusData {
  readonly kind: 'turn' | 'result' | 'notice';
  /** The side that it is about. */
  readonly mark: Mark | null;
  readonly icon?: MarkData;
  readonly text: string;
  /** The same text in pieces, with those that must stay on one line as `{ whole }`. */
  readonly pieces: readonly unknown[];
}

export function statusView({ kind, mark, icon, text, pieces }: StatusData): TemplateResult {
  const words = pieces.map((piece) =>
    piece instanceof Object ? html`<bdi>${(piece as { whole: string }).whole}</bdi>` : piece,
  );
  return html`<p part="status" class="${kind} ${mark}">
    ${keyed(text, html`${icon && iconView(icon)}<span>${words}</span>`)}
  </p>`;
}

/** The board's name or the live region says the same to a screen reader. */
export const captionView = (text?: string): unknown =>
  text === undefined ? nothing : html`<p class="caption" aria-hidden="true">${textView(text)}</p>`;

export const statusStyles = css`
  [part='status'] {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    /* Room for two lines, or three of a notice, so that the board stays still when one wraps. */
    min-height: 2.6em;
    border-radius: var(--ttt-radius, 0.5rem);
    font-size: 1.125em;
    font-weight: 600;
    line-height: 1.1;
  }
  [part='status'] > span,
  .caption {
    min-width: 0;
    unicode-bidi: plaintext;
  }
  [part='status'] bdi {
    display: inline-block;
    max-width: 100%;
    /* Cut at the side only: letters may reach beyond so tight a line. */
    overflow: clip visible;
  }
  .notice > span {
    font-size: 0.78em;
    font-weight: 500;
    text-wrap: balance;
  }
  .result {
    background: color-mix(in srgb, var(--ink, currentColor) 13%, transparent);
  }
  .result > span {
    font-size: 1.17em;
    font-weight: 700;
  }
  .caption {
    min-height: 1.3em;
    font-size: 0.875em;
  }
  @media (prefers-reduced-motion: no-preference) {
    .result > * {
      animation: arrive 0.4s ease-out;
    }
  }
  @keyframes arrive {
    from {
      scale: 0.7;
    }
    60% {
      scale: 1.05;
    }
  }
`;
