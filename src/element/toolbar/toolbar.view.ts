import { html, nothing } from 'lit';
import { textView } from '../language/text.view.js';

export interface ToolData {
  readonly part: string;
  readonly text: string;
  /** What stands in its place at other times. It keeps room for that, so that no button moves. */
  readonly otherText?: string;
  /** The button that confirms, while this one cancels. */
  readonly answer?: ToolData;
  readonly isEnabled: boolean;
  readonly isHarmless?: boolean;
  readonly isProminent?: boolean;
  readonly isExpanded?: boolean;
  readonly isPressed?: boolean;
  readonly isHidden?: boolean;
  press(): unknown;
}

type ToolName = 'restart' | 'undo' | 'hint' | 'review' | 'settings' | 'retry';

export interface ToolbarData extends Readonly<Record<ToolName, ToolData | false>> {
  readonly steps: { previous: ToolData; next: ToolData; text: string } | false;
  /** A puzzle keeps the row even while it is empty, so that the page below stays still. */
  readonly puzzle: { why?: ToolData; tryAgain?: ToolData } | false;
}

export function toolbarView(data: ToolbarData): unknown {
  const { puzzle, restart, undo, hint, steps, review, settings, retry } = data;
  if (!(puzzle || restart || undo || hint || review || settings || retry)) return nothing;
  // Each tool keeps its place in the template, so the focus never passes to another one.
  return html`<div class="toolbar">
    ${askingView(restart)}${toolView(puzzle && puzzle.why)}${toolView(puzzle && puzzle.tryAgain)}${toolView(undo)}${toolView(hint)}${stepsView(steps)}${toolView(review)}${toolView(settings)}${toolView(retry)}
  </div>`;
}

export const askingView = (tool: ToolData | false): unknown =>
  html`${toolView(tool)}${tool && tool.answer ? html`<div class="answer">${toolView(tool.answer)}</div>` : nothing}`;

const stepsView = (steps: ToolbarData['steps']): unknown =>
  steps
    ? html`<div class="steps" dir="ltr">
        ${toolView(steps.previous, 'M60 28 38 50 60 72')}
        <span aria-hidden="true">${textView(steps.text)}</span>
        ${toolView(steps.next, 'M40 28 62 50 40 72')}
      </div>`
    : nothing;

export function toolView(tool?: ToolData | false, arrow?: string): unknown {
  if (!tool) return nothing;
  const content = arrow
    ? html`<svg viewBox="0 0 100 100" aria-hidden="true"><path d=${arrow}></path></svg>`
    : textView(tool.text);
  // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
  // prettier-ignore
  return html`<button
    type="button"
    part="button ${tool.part}"
    class=${tool.isProminent ? 'prominent' : nothing}
    data-room=${tool.otherText ?? nothing}
    ?hidden=${tool.isHidden}
    ?data-harmless=${tool.isHarmless}
    aria-label=${arrow ? tool.text : nothing}
    aria-disabled=${!tool.isEnabled}
    aria-expanded=${tool.isExpanded ?? nothing}
    aria-pressed=${tool.isPressed ?? nothing}
    @click=${tool.press}
  >${content}</button>`;
}
