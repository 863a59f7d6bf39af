import { css } from 'lit';
import { toolbarStyles } from '../../element/styles/toolbar.js';

const panelStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
    width: fit-content;
    min-width: 0;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none !important;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  ::slotted(*) {
    min-height: 0;
  }
  /* The board decides the width, so no sentence can change it. */
  .panel {
    contain: inline-size;
    min-width: min(12em, 100vw);
    line-height: 1.3;
    text-align: center;
    text-indent: 0;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .above {
    order: -1;
  }
  [part='note'] {
    align-content: center;
    font-size: 0.875em;
    text-wrap: balance;
    outline: 0;
  }
  /* Room for two lines, so that the buttons stay still when a sentence wraps. */
  .inside [part='note'] {
    min-height: 2.6em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.375em;
    max-width: 22em;
    margin-inline: auto;
  }
  .row:not(:empty),
  .kept {
    min-height: 2.275em;
    margin-top: 0.375em;
  }
  button,
  input {
    color: inherit;
    font: inherit;
  }
  button {
    cursor: pointer;
    touch-action: manipulation;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  /* Resign keeps its end of the row, whatever comes and goes beside it. */
  [part~='resign'] {
    min-width: 5.5em;
    margin-inline-start: auto;
  }
  input {
    flex: 1 1 5em;
    width: 0;
    min-height: 2.275em;
    padding: 0 0.5em;
    border: 1px solid color-mix(in srgb, currentColor 50%, transparent);
    border-radius: var(--ttt-radius, 0.5rem);
    background: none;
    /* Safari on a phone zooms in on a field with smaller text. */
    font-size: max(1em, 16px);
    text-overflow: ellipsis;
  }
  ::placeholder {
    color: inherit;
    opacity: 0.7;
  }
  .row :focus-visible {
    outline: 2px solid var(--ttt-focus-color, currentColor);
  }
`;

export const roomStyles = [panelStyles, toolbarStyles];
