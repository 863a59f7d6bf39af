import { css } from 'lit';

/** What both a review and a puzzle draw on the board. */
export const notesStyles = css`
  [part='board'] [part~='cell']:is([part~='advised'], [part~='mistake']) {
    --verdict: #c4163c;
    background-color: color-mix(in srgb, var(--verdict) 22%, var(--ttt-cell-color, transparent));
    box-shadow: none;
  }

  /* A badge keeps a readable size, so on a small cell it overhangs the corner. */
  [data-badge]::after {
    content: attr(data-badge);
    position: absolute;
    top: calc(12% - 0.75em);
    right: calc(12% - 0.75em);
    z-index: 1;
    display: grid;
    place-content: center;
    width: 1.3em;
    height: 1.3em;
    border-radius: 50%;
    background: var(--verdict, color-mix(in srgb, var(--ink) 85%, #000));
    color: #fff;
    font-size: clamp(11px, var(--cell) * 0.16, 1em);
    font-weight: 700;
    white-space: nowrap;
  }
  [part~='foreseen'] {
    outline: 2px dotted var(--ink);
  }
  .stage [part~='foreseen'] > [part='mark'] {
    scale: 0.7;
    opacity: 0.6;
  }
  /* A small cell has room for the number alone: on a square for X, and a disc for O. */
  .large [part~='foreseen'] {
    outline: none;
  }
  .large [part~='foreseen']::after {
    inset: 0;
    width: auto;
    height: auto;
    margin: 4%;
    font-size: calc(var(--cell) * 0.52);
  }
  [part~='x'][part~='foreseen']::after {
    border-radius: 15%;
  }

  /* Inside the board's edge: there may be no room outside it, and the board must not move. */
  .numbers {
    position: absolute;
    inset: 0;
    display: flex;
    font-size: min(0.75em, var(--cell) * 0.52);
    line-height: 1;
    white-space: nowrap;
    pointer-events: none;
  }
  .numbers.down {
    flex-direction: column;
  }
  .numbers span {
    display: grid;
    flex: 1;
    opacity: 0.75;
  }
  .down span {
    place-content: center start;
  }
  .across span {
    place-content: start center;
    margin-top: -0.6em;
  }
  .numbers .covered {
    visibility: hidden;
  }
  .numbers .named {
    opacity: 1;
    font-weight: 800;
    text-decoration: underline;
  }

  /* On a laptop's low screen, the sentence above the board and the buttons below it fit together. */
  @media (min-height: 541px) {
    .reviewed > .stage {
      max-height: max(20em, 100svh - 14em - var(--room-below, 0em));
    }
  }

  @media (forced-colors: active) {
    [part~='advised'],
    [part~='mistake'] {
      border: 2px solid;
    }
    [data-badge]::after {
      border: 1px solid;
    }
  }
`;
