import { css } from 'lit';

/** What only hints, reviews and records need. It is downloaded with the coach. */
export const coachStyles = css`
  [part~='hinted'] {
    outline: 2px dashed var(--ink);
  }
  [part~='better'] {
    outline: 1px dashed var(--ink);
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
  /* As high as the score, whose place it takes. */
  .lesson {
    position: relative;
    align-items: center;
    min-height: 2.925em;
  }
  .lesson p {
    flex: 1 1 7em;
    font-size: 0.875em;
    text-align: start;
  }
  .toolbar.lesson > p + button {
    flex-grow: 0;
  }
  /* In a review, Play again must not grow into the place where Undo was. */
  .toolbar:has(.steps) > [part~='restart'] {
    flex-grow: 0;
    min-width: 22%;
  }
  .steps {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.2em;
  }
  .steps span {
    min-width: 2.6em;
    font-size: 0.8em;
  }
  .steps button {
    display: grid;
    align-items: center;
    width: 2.8em;
    stroke-width: 11;
    stroke-linejoin: round;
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

  @media (forced-colors: active) {
    .large .whole {
      border: 1px solid;
    }
  }
`;
