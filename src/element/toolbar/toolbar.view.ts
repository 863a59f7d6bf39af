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

export interface StepsData {
  readonly previous: ToolData;
  readonly next: ToolData;
  readonly text: string;
}

type ToolName = 'restart' | 'undo' | 'hint' | 'review' | 'settings' | 'retry';

export interface ToolbarData extends Readonly<Record<ToolName, ToolData | false>> {
  readonly steps: StepsData | false;
  /** A puzzle keeps the row even while it is empty, so that the page below stays still. */
  readonly puzzle: { why?: ToolData; tryAgain?: ToolData } | false;
}

export function toolbarView(data: ToolbarData, stepsView?: (steps: StepsData) => unknown): unknown {
  const { puzzle, restart, undo, hint, steps, review, settings, retry } = data;
  if (!(puzzle || restart || undo || hint || steps || review || settings || retry)) return nothing;
  // Each tool keeps its place in the template, so the focus never passes to another one.
  return html`<div class="toolbar">
    ${askingView(restart)}${toolView(puzzle && puzzle.why)}${toolView(puzzle && puzzle.tryAgain)}${toolView(undo)}${toolView(hint)}${steps ? stepsView?.(steps) : nothing}${toolView(review)}${toolView(settings)}${toolView(retry)}
  </div>`;
}

export const askingView = (tool: ToolData | false): unknown =>
  html`${toolView(tool)}${tool && tool.answer ? html`<div class="answer">${toolView(tool.answer)}</div>` : nothing}`;

/** An `icon` takes the place of the text, which is then the button's name. */
export function toolView(tool?: ToolData | false, icon?: unknown): unknown {
  if (!tool) return nothing;
  // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
  // prettier-ignore
  return html`<button
    type="button"
    part="button ${tool.part}"
    class=${tool.isProminent ? 'prominent' : nothing}
    data-room=${tool.otherText ?? nothing}
    ?hidden=${tool.isHidden}
    ?data-harmless=${tool.isHarmless}
    aria-label=${icon ? tool.text : nothing}
    aria-disabled=${!tool.isEnabled}
    aria-expanded=${tool.isExpanded ?? nothing}
    aria-pressed=${tool.isPressed ?? nothing}
    @click=${tool.press}
  >${icon ?? textView(tool.text)}</button>`;
}
