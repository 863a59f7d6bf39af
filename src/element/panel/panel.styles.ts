import { css } from 'lit';

export const panelStyles = css`
  [part='panel'] {
    display: grid;
    /* In a box of limited height it gives way before the board does, and scrolls. */
    flex-shrink: 1000;
    gap: 1em;
    min-height: clamp(5em, 100% - 16em, 12em);
    overflow: auto;
    scroll-margin-top: 3.5em;
    padding: 0.75em;
    border: 1px solid color-mix(in srgb, currentColor 20%, transparent);
    border-radius: var(--ttt-radius, 0.5rem);
    text-align: start;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7em, 100%), 1fr));
    align-items: end;
    gap: 0.5em;
    min-width: 0;
    padding: 0;
    border: 0;
  }
  /* The two names stay side by side. */
  fieldset + fieldset > label:nth-last-of-type(3) {
    grid-column: 1 / -1;
  }
  legend {
    padding: 0 0 0.5em;
    font-weight: 600;
  }
  legend,
  label {
    font-size: 0.875em;
  }
  select,
  input {
    width: 100%;
    height: 2.275em;
    margin-top: 0.2em;
    padding: 0 0.4em;
    border: 1px solid color-mix(in srgb, currentColor 50%, transparent);
    border-radius: var(--ttt-radius, 0.5rem);
    background: none;
    /* Safari on a phone zooms in on a field with smaller text. */
    font-size: max(1em, 16px);
  }
  /* The open list has the browser's background, not the page's. */
  option {
    background: Canvas;
    color: CanvasText;
  }
`;
