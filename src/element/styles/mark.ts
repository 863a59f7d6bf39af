import { css } from 'lit';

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
  /* A name that is its side's own sign. */
  .inked {
    color: var(--ink);
    font-weight: 700;
  }
  .mark {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    stroke: var(--ink);
    stroke-width: 13;
  }
  text {
    fill: var(--ink);
  }
  [part~='icon'] text {
    scale: 1.1;
    transform-origin: center;
  }
  @media (forced-colors: active) {
    .mark {
      --ink: CanvasText;
    }
  }
`;
