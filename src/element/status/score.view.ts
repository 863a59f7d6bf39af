import { html, nothing } from 'lit';
import type { Mark } from '../../rules/board.js';
import { iconView } from '../board/mark.view.js';
import type { MarkData } from '../board/mark.view.js';
import { textView } from '../language/text.view.js';

export interface ScoreData {
  readonly columns: readonly { mark?: Mark; name: string; icon?: MarkData; count: number }[];
  /** The whole score, which a screen reader gets in place of the columns. */
  readonly sentence: string;
}

export function scoreView({ columns, sentence }: ScoreData): unknown {
  const cells = columns.map(
    ({ mark, name, icon, count }) =>
      html`<div>
        <dt class=${mark && !icon ? `${mark} inked` : nothing}>
          ${icon && iconView(icon)}<bdi>${textView(name)}</bdi>
        </dt>
        <dd>${textView(`${count}`)}</dd>
      </div> `,
  );
  return html`<dl part="score" aria-hidden="true">${cells}</dl>
    <p class="unseen" .textContent=${sentence}></p>`;
}
