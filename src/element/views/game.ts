import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { announce } from './announcer.js';
import type { SpeechData } from './announcer.js';
import { boardView } from './board.js';
import type { BoardData } from './board.js';
import { onGameKey } from './keys.js';
import { panelView } from './panel.js';
import type { PanelData } from './panel.js';
import { scoreView } from './score.js';
import type { ScoreData } from './score.js';
import { captionView, statusView } from './status.js';
import type { StatusData } from './status.js';
import { toolbarView } from './toolbar.js';
import type { ToolbarData } from './toolbar.js';

export interface GameData {
  readonly lang?: string;
  readonly status?: StatusData;
  readonly board: BoardData;
  readonly caption?: string;
  readonly notice?: string;
  readonly score?: ScoreData;
  readonly toolbar: ToolbarData;
  readonly panel?: PanelData;
  readonly speech: SpeechData;
}

/** Turns view data into DOM. */
export function gameView(data: GameData): TemplateResult {
  const { lang, status, board, caption, notice, score, toolbar, panel, speech } = data;
  // Styles are set through the property, which a strict Content-Security-Policy allows.
  return html`<div
    class="game"
    lang=${lang ?? nothing}
    .style=${`--size:${board.size}`}
    @keydown=${(event: KeyboardEvent) => onGameKey(event, toolbar.reviewKeys)}
  >
    ${status && statusView(status)}${boardView(board)}${captionView(caption)}${captionView(notice)}
    ${score && scoreView(score)}${toolbarView(toolbar)}${panel && panelView(panel)}
    <p class="unseen" aria-live="polite" aria-atomic="true" .textContent=${announce(speech)}></p>
  </div>`;
}
