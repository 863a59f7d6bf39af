import { css } from 'lit';

export const boardStyles = css`
  .scroller {
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  [part='board'] {
    --inset: 5px;
    --rule: 2px;
    position: relative;
    min-width: min-content;
    user-select: none;
    -webkit-user-select: none;
  }
  [part='board'].large {
    --inset: 1px;
    --rule: 1px;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    position: relative;
    flex: 1;
    min-width: 24px;
    aspect-ratio: 1;
  }
  [part~='cell'],
  [part='mark'],
  .lines {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  [part~='cell'] {
    padding: 0;
    border: var(--inset) solid transparent;
    border-radius: calc(var(--ttt-radius, 0.5rem) + var(--inset));
    background: var(--ttt-cell-color, transparent) padding-box;
    outline-offset: calc(-1px - var(--inset));
    -webkit-tap-highlight-color: transparent;
  }
  .large [part~='cell'] {
    border-radius: calc(var(--ttt-radius, 0.5rem) / 2);
  }
  [part~='last'],
  [part~='hinted'] {
    background-color: color-mix(in srgb, var(--ink) 13%, var(--ttt-cell-color, transparent));
  }
  .large [part~='last'] {
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  [part~='hinted'] {
    outline: 2px dashed var(--ink);
  }

  [part='mark'] {
    stroke-width: var(--ttt-mark-width, 10);
  }
  .won :not([part~='winning']) > [part='mark'] {
    opacity: 0.4;
  }
  .lines {
    pointer-events: none;
  }
  .rules {
    stroke: var(--ttt-grid-color, color-mix(in srgb, currentColor 48%, transparent));
    stroke-width: var(--rule);
    vector-effect: non-scaling-stroke;
  }
  [part='win-line'] {
    stroke-width: 0.05;
  }
  .large [part='win-line'] {
    stroke-width: 0.07;
  }

  /* The preview is drawn in CSS, so that empty cells stay empty and a turn redraws none of them. */
  [part~='cell'][aria-disabled='false']:is(:hover, :focus-visible, [part~='hinted'])::before {
    content: '';
    position: absolute;
    inset: 16%;
    background: var(--ink);
    opacity: 0.3;
    mask: var(--shape);
    rotate: 45deg;
  }
  [part='board'].X {
    --shape:
      linear-gradient(#000 0 0) center / 100% 14% no-repeat,
      linear-gradient(#000 0 0) center / 14% 100% no-repeat;
  }
  [part='board'].O {
    --shape: radial-gradient(closest-side, #0000 68%, #000 70% 98%, #0000);
  }

  @media (prefers-reduced-motion: no-preference) {
    [part='mark'],
    [part='win-line'] {
      stroke-dasharray: 1 2;
      animation: draw 0.25s ease-out backwards;
    }
    [part='win-line'] {
      animation-delay: 0.2s;
    }
    .won [part='mark'] {
      transition: opacity 0.3s 0.2s;
    }
  }
  @keyframes draw {
    from {
      stroke-dashoffset: 1.01;
    }
  }

  @media (forced-colors: active) {
    [part~='cell'] {
      border-color: Canvas;
    }
    [part~='last'] {
      border-color: Highlight;
    }
    .rules {
      stroke: CanvasText;
    }
  }
`;
