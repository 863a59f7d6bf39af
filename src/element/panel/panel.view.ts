import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { PanelSetting } from '../../settings/table.js';
import { focusPart } from '../keys/keys.view.js';
import { askingView } from '../toolbar/toolbar.view.js';
import type { ToolData } from '../toolbar/toolbar.view.js';

export type Option = [value: string, label: string];

/** A select if it has options, or else a text field. */
export interface FieldData {
  readonly name: PanelSetting;
  readonly label: string;
  readonly value: string;
  readonly options?: readonly Option[];
  readonly placeholder?: string;
}

export interface PanelData {
  readonly name: string;
  readonly isDisabled: boolean;
  readonly rulesLegend: string;
  readonly rules: readonly (FieldData | false)[] | false;
  readonly othersLegend: string;
  readonly others: readonly (FieldData | false)[];
  readonly reset: ToolData;
  readonly closeText: string;
  onType(name: PanelSetting, text: string): void;
  onChoose(name: PanelSetting, text: string): void;
  onLeaveField(): void;
  onClose(): void;
}

export function panelView(panel: PanelData): TemplateResult {
  function onEdit(event: Event): void {
    // A form around the game should not take these events for changes of its own fields.
    event.stopPropagation();
    const { name, value, type } = event.target as HTMLInputElement & { name: PanelSetting };
    if (event.type === 'change') panel.onChoose(name, value);
    else if (type === 'text') panel.onType(name, value);
  }

  function onKey(event: KeyboardEvent): void {
    const isForGame = event.key === 'Escape' && !event.isComposing;
    if (!isForGame && event.key !== 'Tab' && !event.ctrlKey && !event.metaKey)
      event.stopPropagation();
  }

  function close(event: Event): void {
    focusPart(event, 'settings');
    panel.onClose();
  }

  return html`<div
    part="panel"
    role="group"
    aria-label=${panel.name}
    @change=${onEdit}
    @input=${onEdit}
    @focusout=${panel.onLeaveField}
    @keydown=${onKey}
  >
    <fieldset ?disabled=${panel.isDisabled} ?hidden=${!panel.rules}>
      <legend>${panel.rulesLegend}</legend>
      ${(panel.rules || []).map(fieldView)}
    </fieldset>
    <fieldset ?disabled=${panel.isDisabled}>
      <legend>${panel.othersLegend}</legend>
      ${panel.others.map(fieldView)}
    </fieldset>
    <div class="toolbar">
      ${askingView(panel.reset)}
      <button type="button" part="button" @click=${close}>${panel.closeText}</button>
    </div>
  </div>`;
}

// `live` resets the field when a page's listener has undone the choice that it shows.
function fieldView(field: FieldData | false): unknown {
  if (!field) return nothing;
  const { name, label, value, options, placeholder } = field;
  const optionView = ([own, text]: Option): TemplateResult =>
    html`<option value=${own} .selected=${live(own === value)}>${text}</option>`;
  const control = options
    ? html`<select name=${name}>
        ${options.map(optionView)}
      </select>`
    : html`<input
        type="text"
        name=${name}
        dir="auto"
        autocomplete="off"
        maxlength="100"
        placeholder=${placeholder}
        .value=${live(value)}
      />`;
  return html`<label>${label} ${control}</label>`;
}
