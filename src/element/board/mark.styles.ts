import { css } from 'lit';

export const markStyles = css`
  svg {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
  }
  /* Mixed with the text colour, the inks darken on a light page and lighten on a dark one.
     Free cells get the next mark's ink and shape directly: inheriting would restyle every node. */
  .X,
  [part~='x'],
  :where(.next-X) button,
  .next-X .aim {
    --ink: var(--ttt-x-color, color-mix(in oklab, #1f7aff 78%, currentColor));
    --shape:
      linear-gradient(#000 0 0) center / 100% 14% no-repeat,
      linear-gradient(#000 0 0) center / 14% 100% no-repeat;
  }
  .O,
  [part~='o'],
  :where(.next-O) button,
  .next-O .aim {
    --ink: var(--ttt-o-color, color-mix(in oklab, #f4511e 82%, currentColor));
    --shape: radial-gradient(closest-side, #0000 68%, #000 70% 98%, #0000);
  }
  /* A player with no name is called X or O, in that side's colour. */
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
