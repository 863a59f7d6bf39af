import { css, html } from 'lit';
import { iconView } from './mark.js';
import type { MarkData } from './mark.js';
import { textView } from './text.js';

export interface ScoreData {
  readonly columns: readonly { name: string; icon?: MarkData; count: number }[];
  /** The whole score, which a screen reader gets in place of the columns. */
  readonly sentence: string;
}

export function scoreView({ columns, sentence }: ScoreData): unknown {
  const cells = columns.map(
    ({ name, icon, count }) =>
      html`<div>
        <dt>${icon && iconView(icon)}<bdi>${textView(name)}</bdi></dt>
        <dd>${textView(`${count}`)}</dd>
      </div> `,
  );
  return html`<dl part="score" aria-hidden="true">${cells}</dl>
    <p class="unseen" .textContent=${sentence}></p>`;
}

export const scoreStyles = css`
  dl {
    /* The sides are equally wide while there is room, and a long name takes what the other spares. */
    --side: minmax(clamp(0px, 100% - 14em, 26%), auto);
    display: grid;
    grid-template-columns: var(--side) minmax(0, auto) var(--side);
    column-gap: 0.25em;
  }
  dt {
    display: flex;
    justify-content: center;
    font-size: 0.875em;
  }
  dt .mark {
    margin-inline-start: -0.25em;
  }
  dd {
    font-size: 1.375em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
`;
