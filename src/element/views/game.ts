import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { offers } from '../../match/settings.js';
import { boardView } from './board.js';
import { boardStyles } from './board.styles.js';
import { markStyles } from './mark.js';
import { panelStyles, panelView } from './panel.js';
import { scoreStyles, scoreView } from './score.js';
import { announcerView, goalView, noticeView, statusStyles, statusView } from './status.js';
import { toolbarStyles, toolbarView } from './toolbar.js';
import type { View } from './view.js';

export function gameView(view: View): TemplateResult {
  const { game, settings, words } = view;
  const hasStatus = offers(settings, 'status');
  // Set through the style property, which a strict Content-Security-Policy allows.
  return html`<div class="game" lang=${words.lang ?? nothing} .style=${`--size:${game.size}`}>
    ${hasStatus ? statusView(view) : nothing} ${boardView(view)}
    ${hasStatus ? goalView(view) : noticeView(view)}
    ${offers(settings, 'score') ? scoreView(view) : nothing} ${toolbarView(view)}
    ${offers(settings, 'settings') && view.isPanelOpen ? panelView(view) : nothing}
    ${announcerView(view)}
  </div>`;
}

const baseStyles = css`
  :host {
    display: block;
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
  .game {
    position: relative;
    display: grid;
    /* The first track asks for a good width but can shrink; the second takes any that is added. */
    grid-template-columns: minmax(0, max(20rem, var(--size) * 2.25rem)) minmax(0, 1fr);
    row-gap: 0.75em;
    line-height: 1.3;
    text-align: center;
    text-indent: 0;
    white-space: normal;
    overflow-wrap: anywhere;
    writing-mode: horizontal-tb;
  }
  .game > * {
    grid-column: 1 / -1;
    contain: inline-size;
  }
  button,
  select,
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
  .game :focus-visible {
    outline: 2px solid var(--ttt-focus-color, currentColor);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

export const gameStyles = [
  baseStyles,
  markStyles,
  statusStyles,
  boardStyles,
  scoreStyles,
  toolbarStyles,
  panelStyles,
];
