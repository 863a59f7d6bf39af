import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { announce } from './status/speech.view.js';
import type { SpeechData } from './status/speech.view.js';
import { boardView } from './board/board.view.js';
import type { BoardData } from './board/board.view.js';
import { onGameKey } from './keys/keys.view.js';
import type { GameKeys } from './keys/keys.view.js';
import { panelView } from './panel/panel.view.js';
import type { PanelData } from './panel/panel.view.js';
import { scoreView } from './status/score.view.js';
import type { ScoreData } from './status/score.view.js';
import { captionView, statusView } from './status/status.view.js';
import type { CaptionData, StatusData } from './status/status.view.js';
import type { LessonData } from './coach/lesson.view.js';
import { toolbarView } from './toolbar/toolbar.view.js';
import type { StepsData, ToolbarData } from './toolbar/toolbar.view.js';

export interface GameData {
  readonly lang?: string;
  readonly status?: StatusData;
  readonly board: BoardData;
  readonly caption?: CaptionData;
  readonly level?: CaptionData;
  readonly notice?: CaptionData;
  readonly lesson?: LessonData;
  /** Whether a review's sentence and buttons must fit the screen together with the board. */
  readonly mayReview: boolean;
  readonly score?: ScoreData;
  readonly toolbar: ToolbarData;
  readonly panel?: PanelData;
  readonly speech: SpeechData;
  readonly keys: GameKeys;
}

/** Turns view data into DOM. The coach brings its own views when it is loaded. */
export function gameView(
  data: GameData,
  coach?: { lessonView(lesson: LessonData): unknown; stepsView(steps: StepsData): unknown },
): TemplateResult {
  const { lang, status, board, caption, level, notice, lesson, score, panel, speech, keys } = data;
  const toolbar = toolbarView(data.toolbar, coach?.stepsView);
  const hasControls = status || score || toolbar !== nothing;
  // Styles are set through the property, which a strict Content-Security-Policy allows.
  // prettier-ignore
  return html`<div class="frame ${hasControls ? 'beside' : ''}"><div class="room"><div
    class="game ${data.mayReview ? 'reviewed' : ''}"
    lang=${lang ?? nothing}
    .style=${`--size:${board.size}`}
    @keydown=${(event: KeyboardEvent) => onGameKey(event, keys)}
  >${status && statusView(status)}${boardView(board)}${caption && captionView(caption)}${
    level && captionView(level)
  }${notice && captionView(notice)}${lesson && coach?.lessonView(lesson)}${score && scoreView(score)}${toolbar}${panel && panelView(panel)}<p
    class="unseen" aria-live="polite" aria-atomic="true" .textContent=${announce(speech)}
  ></p></div></div></div>`;
}
