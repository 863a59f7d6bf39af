import { css } from 'lit';

export const boardStyles = css`
  /* As high as it is wide, unless the box is lower. The board is the largest square inside it. */
  .stage {
    position: relative;
    flex-shrink: 1;
    width: 100%;
    min-height: 1.5em;
    display: flex;
    justify-content: center;
    aspect-ratio: 1;
  }
  /* On a phone held sideways, the status and the board fit the screen together. */
  @media (max-height: 540px) {
    .stage {
      max-height: max(140px, 100svh - 4.75em);
    }
  }
  [part='board'] {
    --inset: 5px;
    position: absolute;
    top: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    aspect-ratio: 1;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  [part='board'].large {
    --inset: 1px;
  }
  /* Text is sized by container units. Other boards go without: a container triples styling time. */
  .lettered {
    --cell: calc(100cqw / var(--size));
    container-type: inline-size;
  }
  /* The board gives up a strip at its left and under it, so the game as a whole keeps its size. */
  [part='board'].axes {
    height: calc(100% - 1.2em);
    margin-left: 1.2em;
  }
  .axes .numbers {
    font-size: min(0.8em, var(--cell) * 0.62);
  }
  .axes .numbers.down {
    inset: 0 calc(100% + 0.3em) 0 auto;
  }
  .axes .numbers.across {
    inset: calc(100% + 0.3em) 0 auto;
  }
  .axes .numbers span {
    place-content: center;
    margin: 0;
  }
  [role='row'] {
    display: flex;
    gap: inherit;
  }
  /* Each cell has half of the gap on every side, so the lines of the grid run down its middle. */
  [role='gridcell'] {
    display: flex;
    flex: 1;
    aspect-ratio: 1;
    min-width: 0;
    padding: min(var(--ttt-gap, min(2 * var(--inset), 10% / var(--size))) / 2, 40% / var(--size));
  }
  [part~='cell'] {
    position: relative;
    flex: 1;
    padding: 0;
    border: 0;
    border-radius: var(--ttt-radius, 0.5rem);
    background: var(--ttt-cell-color, transparent);
    outline-offset: -1px;
  }
  .large [part~='cell'] {
    border-radius: calc(var(--ttt-radius, 0.5rem) / 2 - 1px);
  }
  [part~='last'],
  [part~='hinted'] {
    background-color: color-mix(in srgb, var(--ink) 13%, var(--ttt-cell-color, transparent));
  }
  .large [part~='last'] {
    box-shadow: inset 0 0 0 1.5px var(--ink);
  }
  [part~='aimed'] {
    outline: 2px solid;
  }

  .stage .mark {
    --side: min(100%, 90% + 1.8 * var(--inset));
    position: absolute;
    inset: 0;
    width: var(--side);
    height: var(--side);
    margin: auto;
    stroke-width: var(--ttt-mark-width, 10);
  }
  /* Dotted, so that it does not look like a hint's faint mark. */
  .stage [part~='fading'] > [part='mark'] {
    opacity: 0.65;
    scale: 0.85;
    stroke-dasharray: 0 0.08333;
  }
  [part='vanished'] {
    opacity: 0;
  }
  [part='label'] {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    overflow: hidden;
    font-size: min(1.25em, var(--cell) * 0.5);
    line-height: 1.1;
  }
  /* On a mark, it moves to a corner. */
  [part='mark'] ~ [part='label'] {
    inset: 1.5% 6%;
    place-content: start;
    font-size: min(0.875em, var(--cell) * 0.4);
  }
  [part~='cell'] > [part='label'].long {
    font-size: min(0.875em, var(--cell) * 0.24);
  }
  .tip {
    position: absolute;
    inset-inline: 0;
    top: 0;
    width: fit-content;
    margin: auto;
    padding: 0.2em 0.6em;
    border-radius: var(--ttt-radius, 0.5rem);
    background: CanvasText;
    color: Canvas;
    pointer-events: none;
  }
  .tip.low {
    inset-block: auto 0;
  }
  .aim {
    fill: var(--ink);
  }
  .lines {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  /* At 70%, the lines have a contrast of 3:1 even where the page's text is grey. */
  .grid {
    stroke: var(--ttt-grid-color, color-mix(in srgb, currentColor 70%, transparent));
    stroke-width: 2px;
    stroke-linecap: butt;
    shape-rendering: crispEdges;
  }
  .large .grid {
    stroke-width: 1px;
  }
  /* On paper, a dark page loses its background but keeps its pale lines. */
  @media print {
    .grid {
      stroke: #767676;
    }
  }

  /* The preview is drawn in CSS, so that empty cells stay empty and a turn redraws none of them. */
  .open.hovers [aria-disabled='false']:hover::before,
  .open [aria-disabled='false']:focus-visible::before,
  :is([part~='hinted'], [part~='advised'], [part~='aimed'])::before {
    content: var(--symbol, '');
    position: absolute;
    inset: max(16.1%, 19.5% - 0.61 * var(--inset));
    background: var(--ink);
    opacity: 0.3;
    mask: var(--shape);
    rotate: 45deg;
  }
  [part~='cell'][part~='aimed']::before {
    opacity: 0.7;
  }
  [part='board'].symbols [part~='cell']::before {
    display: grid;
    place-content: center;
    background: none;
    color: var(--ink);
    font-size: calc(var(--cell) * 0.9 * var(--symbol-size));
    white-space: pre;
    mask: none;
    rotate: none;
  }

  @media (prefers-reduced-motion: no-preference) {
    [part='mark'] {
      stroke-dasharray: 1 2;
      animation: draw 0.25s ease-out backwards;
    }
    .won [part='mark'],
    [part~='fading'] > [part='mark'] {
      transition: opacity 0.3s 0.2s;
    }
    [part='vanished'] {
      animation: vanish 0.45s ease-in;
    }
  }
  @keyframes vanish {
    from {
      opacity: 0.4;
    }
    to {
      scale: 0.5;
    }
  }
  @keyframes draw {
    from {
      stroke-dashoffset: 1.01;
    }
  }

  @media (forced-colors: active) {
    [part~='last'] {
      border: min(3px, var(--inset)) solid Highlight;
    }
    .stage .lines {
      stroke: CanvasText;
    }
  }
`;
