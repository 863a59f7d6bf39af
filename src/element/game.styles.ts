import { css } from 'lit';
import { boardStyles } from './board/board.styles.js';
import { notesStyles } from './board/notes.styles.js';
import { endingStyles } from './board/ending.styles.js';
import { markStyles } from './board/mark.styles.js';
import { panelStyles } from './panel/panel.styles.js';
import { resetStyles } from './host/reset.styles.js';
import { scoreStyles } from './status/score.styles.js';
import { sidewaysStyles } from './host/sideways.styles.js';
import { statusStyles } from './status/status.styles.js';
import { toolbarStyles } from './toolbar/toolbar.styles.js';

const baseStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    break-inside: avoid;
  }
  :host([popover]:not(:popover-open)) {
    display: none;
  }
  .frame,
  .room {
    display: contents;
    max-height: inherit;
  }
  .game {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.75em;
    /* These keep the page's height limit working when it overrides the host's display. */
    height: 100%;
    min-height: 0;
    max-height: inherit;
    line-height: 1.3;
    text-align: center;
    text-indent: 0;
    white-space: normal;
    overflow-wrap: anywhere;
    writing-mode: horizontal-tb;
    break-inside: avoid;
  }
  /* This empty grid track gives the game its preferred width, and lets it shrink below that. */
  .game::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, max(20em, var(--size, 3) * 2.25em));
    margin-bottom: -0.75em;
  }
  :where(.game) > * {
    flex: none;
    contain: inline-size;
  }
  [part='board']:not(.open) button {
    cursor: default;
  }
  .game :focus-visible {
    outline: 2px solid var(--ttt-focus-color, currentColor);
  }
  [part~='button'] {
    outline-offset: 2px;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

export const gameStyles = [
  resetStyles,
  baseStyles,
  markStyles,
  statusStyles,
  boardStyles,
  endingStyles,
  notesStyles,
  scoreStyles,
  toolbarStyles,
  panelStyles,
  sidewaysStyles,
];
