import { css } from 'lit';

/** What a hint or a review draws on the board. */
export const coachingStyles = css`
  [part~='hinted'] {
    outline: 2px dashed var(--ink);
  }
  [part~='better'] {
    outline: 1px dashed var(--ink);
  }
  [part='board'] [part~='cell']:is([part~='advised'], [part~='mistake']) {
    --verdict: #c4163c;
    background-color: color-mix(in srgb, var(--verdict) 22%, var(--ttt-cell-color, transparent));
    box-shadow: none;
  }
  [part='board'] [part~='cell'][part~='advised'] {
    --verdict: #0e9550;
  }
  [part='board'] [part~='cell'][part~='doubtful'] {
    --verdict: #a35f00;
  }
  [part~='advised'] {
    outline: 2px solid var(--verdict);
  }
  [part~='cell'][part~='advised']::before {
    opacity: 0.6;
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

  /* A record's numbers: in the corner of a large cell or of a symbol, or else the whole mark. */
  [part~='number'] {
    position: absolute;
    inset: 2% 6%;
    z-index: 1;
    display: grid;
    place-content: end;
    font-size: clamp(9px, var(--cell) * 0.25, 0.875em);
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }
  .large .whole {
    inset: 0;
    place-content: center;
    border-radius: 50%;
    background: color-mix(in srgb, var(--ink) 72%, #000);
    color: #fff;
    font-size: calc(var(--cell) * 0.5);
    letter-spacing: -0.05em;
    print-color-adjust: exact;
  }
  .large .whole[part~='x-number'] {
    border-radius: 15%;
  }
  .large [part~='numbered']:is([part~='last'], [part~='mistake']) {
    outline: 2px solid var(--verdict, currentColor);
    outline-offset: 0;
  }
  .large [part~='numbered']::after {
    translate: 25% -25%;
  }

  /* It comes last, and is as high as the longest one, so that nothing moves between steps. */
  [part='comment'] {
    display: grid;
    order: 1;
    text-align: start;
    white-space: pre-line;
  }
  [part='comment'] > *,
  [part='comment']::after {
    grid-area: 1 / 1;
  }
  [part='comment']::after {
    content: attr(data-longest);
    max-height: 6.5em;
    overflow: hidden;
    visibility: hidden;
  }
  @media print {
    [part='comment'] > *,
    .lesson,
    .game:has(.stepped) > .toolbar {
      display: none;
    }
    [part='comment']::after {
      content: attr(data-all);
      max-height: none;
      visibility: visible;
    }
  }

  .lesson {
    position: relative;
  }
  .toolbar.lesson:has([part='chances']) {
    padding: 0;
  }
  .toolbar.lesson:has([part='chances']) > button {
    flex-grow: 0;
  }
  [part='chances'] {
    flex: 1 1 5em;
    height: 2.6em;
    background: color-mix(in srgb, currentColor 8%, transparent);
    cursor: pointer;
  }
  [part='chances'] svg {
    display: block;
    width: 100%;
    height: 100%;
    shape-rendering: crispEdges;
  }
  [part='chances'] :not(svg, .now) {
    fill: var(--ink);
    stroke: none;
  }
  .now {
    stroke-width: 2px;
    stroke-linecap: butt;
    vector-effect: non-scaling-stroke;
  }
  progress {
    position: absolute;
    inset: 100% 0 auto;
    width: 100%;
    height: 0.6em;
  }
  /* On a laptop's low screen, the sentence above the board and the buttons below it fit together. */
  @media (min-height: 541px) {
    .reviewed > .stage {
      max-height: max(20em, 100svh - 14em);
    }
  }

  @media (forced-colors: active) {
    .large .whole {
      border: 1px solid;
    }
    [part~='advised'],
    [part~='mistake'] {
      border: 2px solid;
    }
    [data-badge]::after {
      border: 1px solid;
    }
  }
`;
