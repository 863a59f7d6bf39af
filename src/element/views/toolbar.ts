import { css, html, nothing } from 'lit';
import { textView } from './text.js';

export interface ToolData {
  readonly part: string;
  readonly text: string;
  readonly isEnabled: boolean;
  readonly isProminent?: boolean;
  readonly isExpanded?: boolean;
  readonly isPressed?: boolean;
  readonly isHidden?: boolean;
  press(): unknown;
}

type ToolName = 'restart' | 'undo' | 'hint' | 'review' | 'settings' | 'retry';

export interface ToolbarData extends Readonly<Record<ToolName, ToolData | false>> {
  readonly steps: { previous: ToolData; next: ToolData; text: string } | false;
}

export interface LessonData {
  readonly note?: string;
  readonly why: ToolData | false;
  readonly tryAgain: ToolData;
}

export function toolbarView(data: ToolbarData): unknown {
  const { restart, undo, hint, steps, review, settings, retry } = data;
  if (!(restart || undo || hint || review || settings || retry)) return nothing;
  // Each tool keeps its place in the template, so the focus never passes to another one.
  return html`<div class="toolbar">
    ${toolView(restart)}${toolView(undo)}${toolView(hint)}${stepsView(steps)}${toolView(review)}${toolView(settings)}${toolView(retry)}
  </div>`;
}

export const lessonView = ({ note, why, tryAgain }: LessonData): unknown =>
  html`<div class="toolbar lesson">
    ${note && html`<p>${textView(note)}</p>`}${toolView(why)}${toolView(tryAgain)}
  </div>`;

const stepsView = (steps: ToolbarData['steps']): unknown =>
  steps
    ? html`<div class="steps" dir="ltr">
        ${toolView(steps.previous, 'M60 28 38 50 60 72')}
        <span aria-hidden="true">${textView(steps.text)}</span>
        ${toolView(steps.next, 'M40 28 62 50 40 72')}
      </div>`
    : nothing;

function toolView(tool: ToolData | false, arrow?: string): unknown {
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
    ?hidden=${tool.isHidden}
    aria-label=${arrow ? tool.text : nothing}
    aria-disabled=${!tool.isEnabled}
    aria-expanded=${tool.isExpanded ?? nothing}
    aria-pressed=${tool.isPressed ?? nothing}
    @click=${tool.press}
  >${content}</button>`;
}

export const toolbarStyles = css`
  .toolbar,
  .steps {
    display: flex;
    justify-content: center;
    gap: 0.375em;
  }
  .toolbar {
    flex-wrap: wrap;
    padding-inline: max(0px, 50% - 11em);
  }
  [part~='button'] {
    max-width: 100%;
    min-height: 2.6em;
    padding: 0 0.7em;
    border: 1px solid transparent;
    border-radius: var(--ttt-radius, 0.5rem);
    background: color-mix(in srgb, currentColor 8%, transparent);
    font-size: 0.875em;
    font-weight: 500;
  }
  /* The buttons share the spare room, so a longer word moves neither end of the row. */
  .toolbar > button:not([part~='settings']) {
    flex-grow: 1;
    max-width: min(12em, 100%);
  }
  [part~='button'][aria-disabled='true'] {
    opacity: 0.45;
  }
  [aria-expanded='true'],
  [aria-pressed='true'],
  [part~='retry'],
  .prominent {
    border-color: currentColor;
  }
  .prominent {
    box-shadow: inset 0 0 0 1px;
    font-weight: 700;
  }
  /* As high as the score, whose place it takes. */
  .lesson {
    align-items: center;
    min-height: 2.925em;
  }
  .lesson p {
    flex: 1 1 7em;
    font-size: 0.875em;
    text-align: start;
  }
  .toolbar.lesson > p + button {
    flex-grow: 0;
  }
  .steps {
    align-items: center;
    gap: 0.2em;
  }
  .steps span {
    min-width: 2.6em;
    font-size: 0.8em;
  }
  .steps button {
    display: grid;
    align-items: center;
    width: 2.8em;
    stroke-width: 11;
    stroke-linejoin: round;
  }
  @media (hover: hover) {
    [part~='button']:not([aria-disabled='true'], :disabled):hover {
      background: color-mix(in srgb, currentColor 15%, transparent);
    }
  }
`;
