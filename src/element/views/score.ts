import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Mark } from '../../rules/board.js';
import { markView } from './mark.js';
import type { View } from './view.js';

export function scoreView({ snapshot, words }: View): TemplateResult {
  const { score } = snapshot.context;
  const column = (count: number, name: string, mark?: Mark): TemplateResult =>
    html`<div>
      <dt>${mark && mark !== name ? markView(mark) : ''}<bdi .textContent=${name}></bdi></dt>
      <dd .textContent=${count}></dd>
    </div>`;
  return html`<dl part="score">
    ${column(score.X, words.name('X'), 'X')} ${column(score.ties, words.text('ties'))}
    ${column(score.O, words.name('O'), 'O')}
  </dl>`;
}

export const scoreStyles = css`
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
  }
  dl > div {
    flex: 1 1 4.5em;
    min-width: 0;
  }
  dt {
    display: flex;
    justify-content: center;
    font-size: 0.875em;
  }
  dd {
    font-size: 1.375em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
`;
