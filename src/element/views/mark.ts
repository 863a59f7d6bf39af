import { css, html } from 'lit';
import type { TemplateResult } from 'lit';
import type { Mark } from '../../rules/board.js';

const PATHS = { X: 'M26 26 74 74M74 26 26 74', O: 'M50 23a27 27 0 0 0 0 54 27 27 0 0 0 0-54' };

export const markView = (mark: Mark, part: 'mark' | 'icon' = 'icon'): TemplateResult =>
  html`<svg class="mark ${mark}" part=${part} viewBox="0 0 100 100" aria-hidden="true">
    <path d=${PATHS[mark]} pathLength="1"></path>
  </svg>`;

export const markStyles = css`
  svg {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
  }
  /* Mixed with the text colour, they darken on a light page and lighten on a dark one. */
  .X,
  [part~='x'] {
    --ink: var(--ttt-x-color, color-mix(in oklab, #1f7aff 78%, currentColor));
  }
  .O,
  [part~='o'] {
    --ink: var(--ttt-o-color, color-mix(in oklab, #f4511e 82%, currentColor));
  }
  .mark {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    stroke: var(--ink);
    stroke-width: 13;
  }
  @media (forced-colors: active) {
    .mark {
      stroke: CanvasText;
    }
  }
`;
