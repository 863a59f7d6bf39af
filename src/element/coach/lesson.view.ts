import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { otherMark } from '../../rules/board.js';
import type { Mark } from '../../rules/board.js';
import { textView } from '../language/text.view.js';
import { toolView } from '../toolbar/toolbar.view.js';
import type { StepsData, ToolData } from '../toolbar/toolbar.view.js';

export interface ChancesData {
  readonly name: string;
  /** The side whose lead is drawn upwards. */
  readonly mark: Mark;
  /** Its chance after each move. */
  readonly chances: readonly number[];
  readonly step: number;
  onPick(step: number): void;
}

export interface RowData {
  readonly note?: string;
  readonly why: ToolData | false;
  readonly graph?: ChancesData;
  readonly tryAgain: ToolData;
  /** How much of the game has been judged, until all of it is. */
  readonly progress?: { share: number; name: string };
}

export interface CommentData {
  /** Of the move on show. */
  readonly text: string;
  /** Its room is kept, so that the page stays still. */
  readonly longest: string;
  /** Paper cannot step, so it gets every comment. */
  readonly all: string;
}

export interface LessonData {
  readonly row?: RowData;
  readonly comment?: CommentData;
}

export const lessonView = ({ row, comment }: LessonData): TemplateResult =>
  html`${row && rowView(row)}${comment && commentView(comment)}`;

export const stepsView = ({ previous, next, text }: StepsData): TemplateResult =>
  html`<div class="steps" dir="ltr">
    ${toolView(previous, arrowView('M60 28 38 50 60 72'))}
    <span aria-hidden="true">${textView(text)}</span>
    ${toolView(next, arrowView('M40 28 62 50 40 72'))}
  </div>`;

const arrowView = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 100 100" aria-hidden="true"><path d=${path}></path></svg>`;

const rowView = ({ note, why, graph, tryAgain, progress }: RowData): TemplateResult =>
  html`<div class="toolbar lesson">
    ${note && html`<p>${textView(note)}</p>`}${toolView(why)}${graph && chancesView(graph)}${toolView(tryAgain)}
    ${progress && html`<progress value=${progress.share} aria-label=${progress.name}></progress>`}
  </div>`;

// prettier-ignore
const commentView = ({ text, longest, all }: CommentData): TemplateResult =>
  html`<p part="comment" data-longest=${longest} data-all=${all}><span dir="auto">${textView(text)}</span></p>`;

/** A bar for each move, from the middle towards the side that is ahead. The keys step too. */
function chancesView({ name, mark, chances, step, onPick }: ChancesData): TemplateResult {
  const bars = (side: typeof Math.max): string =>
    chances.map((chance, index) => `M${index} .5h1V${1 - side(chance, 0.5)}h-1z`).join('');
  function onClick({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.floor(((clientX - left) / width) * chances.length) + 1);
  }
  return html`<div part="chances" role="img" aria-label=${name} title=${name} @click=${onClick}>
    <svg viewBox="0 0 ${chances.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path class=${mark} d=${bars(Math.max)}></path>
      <path class=${otherMark(mark)} d=${bars(Math.min)}></path>
      <path class="now" d=${step ? `M${step - 0.5} 0v1` : nothing}></path>
    </svg>
  </div>`;
}
