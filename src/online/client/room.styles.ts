import { css } from 'lit';
import { resetStyles } from '../../element/host/reset.styles.js';
import { toolbarStyles } from '../../element/toolbar/toolbar.styles.js';
import { gamesStyles } from './games/games.styles.js';

const panelStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 0.75em;
  }
  ::slotted(*) {
    min-height: 0;
  }
  /* A board that fits itself to the screen leaves this much for Play a friend. */
  :host(:is(:state(local), :state(refused))) {
    --room-below: 3.5em;
  }
  /* In a room the board gives way, so that it and whatever waits for an answer fit one screen. */
  :host(:not(:state(local), :state(refused))) ::slotted(tic-tac-toe) {
    max-height: max(100svh - 9.5em, 23em);
  }
  /* On a low, wide screen the controls go beside it, if the page leaves them the width. */
  @media (max-height: 760px) and (min-aspect-ratio: 3/2) {
    :host(:not(:state(local), :state(refused))) {
      flex-flow: row wrap;
      align-items: center;
      justify-content: center;
    }
    :host(:not(:state(local), :state(refused))) ::slotted(tic-tac-toe) {
      max-height: calc(100svh - 1em);
    }
    :host(:not(:state(local), :state(refused))) .panel {
      flex: 1 1 16em;
      width: 20em;
    }
  }
  /* The least width at which the board puts its own text beside it. */
  @media (max-height: 540px) and (min-aspect-ratio: 3/2) {
    :host(:not(:state(local), :state(refused))) ::slotted(tic-tac-toe) {
      flex: 9 1 28em;
    }
  }
  /* The board decides the width, so no sentence can change it. */
  .panel,
  [part='games'] {
    contain: inline-size;
    min-width: 8em;
    scroll-margin: 0.5rem;
    line-height: 1.3;
    text-align: center;
    text-indent: 0;
    white-space: normal;
    overflow-wrap: anywhere;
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
  /* Two rows for anyone in a room, so that the board stays still when they take a seat. */
  :not(.outsider) > .controls {
    align-content: start;
    min-height: 4.925em;
  }
  .row {
    flex: 1 0 100%;
    min-height: 2.275em;
  }
  /* Each request keeps its third of the row. Accept appears where Rematch stood, never Decline. */
  .requests > div {
    display: grid;
    flex: 1 1 0;
  }
  .requests > div > button {
    padding: 0 0.3em;
    overflow-wrap: normal;
  }
  /* The answer to Resign stands over the note. */
  .requests {
    position: relative;
  }
  .panel:has(.answer) > [part='note'] {
    opacity: 0;
  }
  .watcher .row {
    display: contents;
  }
  [part~='join'] {
    min-width: 30%;
  }
  [part~='claim'] {
    flex: auto;
  }
  label {
    display: grid;
    flex: 1 1 7.5em;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    font-size: 0.875em;
    text-align: start;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
  [part~='copy'],
  [part~='leave'] {
    min-width: 4.5em;
  }
  input {
    flex: 1 1 5em;
    width: 0;
  }
  input,
  select {
    min-height: 2.275em;
    padding: 0 0.5em;
    border: 1px solid color-mix(in srgb, currentColor 50%, transparent);
    border-radius: var(--ttt-radius, 0.5rem);
    background: none;
    /* Safari on a phone zooms in on a field with smaller text. */
    font-size: max(1em, 16px);
    text-overflow: ellipsis;
  }
  [part='link'] {
    flex-basis: 40%;
  }
  .guest [part='name'] {
    flex-basis: 55%;
  }
  [part='name']:read-only {
    border-color: transparent;
  }
  :focus-visible:not([part='note']) {
    outline: 2px solid var(--ttt-focus-color, currentColor);
  }
`;

export const roomStyles = [resetStyles, panelStyles, gamesStyles, toolbarStyles];
