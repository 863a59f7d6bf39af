import { html } from 'lit';
import { textView } from '../language/text.view.js';
import { toolView } from '../toolbar/toolbar.view.js';
import type { ToolData } from '../toolbar/toolbar.view.js';

export interface LessonData {
  readonly note?: string;
  readonly why: ToolData | false;
  readonly tryAgain: ToolData;
  /** How much of the game has been judged, until all of it is. */
  readonly progress?: { share: number; name: string };
}

/** The row between the board and the toolbar. */
export const lessonView = ({ note, why, tryAgain, progress }: LessonData): unknown =>
  html`<div class="toolbar lesson">
    ${note && html`<p>${textView(note)}</p>`}${toolView(why)}${toolView(tryAgain)}
    ${progress && html`<progress value=${progress.share} aria-label=${progress.name}></progress>`}
  </div>`;
