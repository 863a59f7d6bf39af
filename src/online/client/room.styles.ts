import { css } from 'lit';
import { resetStyles } from '../../element/host/reset.styles.js';
import { toolbarStyles } from '../../element/toolbar/toolbar.styles.js';

const panelStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
  }
  ::slotted(*) {
    min-height: 0;
  }
  /* The board decides the width, so no sentence can change it. */
  .panel {
    contain: inline-size;
    min-width: 8em;
    line-height: 1.3;
    text-align: center;
    text-indent: 0;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  /* On a phone, an invitation under the board would be out of sight. */
  .guest {
    order: -1;
  }
  [part='note'] {
    align-content: center;
    font-size: 0.875em;
    text-wrap: balance;
    outline: 0;
  }
  /* Room for two lines, so that the buttons stay still when a sentence wraps. */
  :not(.outsider) > [part='note'] {
    min-height: 2.6em;
  }
  .controls,
  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.375em;
  }
  .controls {
    max-width: 22em;
    margin: 0.375em auto 0;
  }
  /* A player's requests come and go in a row of their own, which keeps its height. */
  .row {
    flex: 1 0 100%;
    min-height: 2.275em;
  }
  .panel:not(.player) .row {
    display: contents;
  }
  /* Each request keeps its third of the row. Accept appears where Rematch stood, never Decline. */
  .requests > button:not([part~='copy']) {
    min-width: calc(33% - 0.3em);
  }
  [part~='resign'],
  [part~='accept']:nth-last-child(2) {
    margin-inline-start: auto;
  }
  [part~='copy'],
  [part~='leave'] {
    min-width: 4.5em;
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
  .player .controls > input {
    flex-basis: 55%;
  }
  .controls :focus-visible {
    outline: 2px solid var(--ttt-focus-color, currentColor);
  }
`;

export const roomStyles = [resetStyles, panelStyles, toolbarStyles];
