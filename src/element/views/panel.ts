import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { PanelSettings } from '../../match/settings.js';
import { MAX_SIZE, MIN_SIZE, range } from '../../rules/board.js';
import type { View } from './view.js';

type Option = [value: string | number, label?: string];

export function panelView(view: View): TemplateResult {
  const { settings, words, match } = view;
  const isOnePlayer = settings.mode === 'one-player';

  const select = (name: keyof PanelSettings, options: Option[]): TemplateResult =>
    html`<label>
      ${words.text(name)}
      <select name=${name}>
        ${options.map(
          ([value, label = value]) =>
            html`<option value=${value} .selected=${value === settings[name]}>${label}</option>`,
        )}
      </select>
    </label>`;

  const nameField = (name: 'xName' | 'oName', placeholder: string): TemplateResult =>
    html`<label>
      ${words.text(name)}
      <input
        type="text"
        name=${name}
        dir="auto"
        autocomplete="off"
        placeholder=${placeholder}
        .value=${settings[name]}
      />
    </label>`;

  const modes: Option[] = [
    ['one-player', words.text('onePlayer')],
    ['two-player', words.text('twoPlayers')],
  ];
  const marks: Option[] = [['X'], ['O']];
  const openers: Option[] = [...marks, ['alternate', words.text('alternate')]];
  const sizes = range(MIN_SIZE, MAX_SIZE).map((size): Option => [size, `${size} × ${size}`]);
  const lengths = range(MIN_SIZE, settings.size).map((length): Option => [length]);
  const levels = (['easy', 'medium', 'hard'] as const).map((level): Option => [
    level,
    words.text(level),
  ]);

  function onChange({ target }: Event): void {
    const field = target as HTMLInputElement;
    const name = field.name as keyof PanelSettings;
    match.choose(name, field.value);
    // If a listener put the old value back, Lit would see no change to draw.
    field.value = String(match.settings[name]);
  }

  // The panel's typing is its own: not for a form around it, nor for the page's shortcuts.
  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Tab' && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    view.focus.moveTo('settings');
    view.togglePanel();
  }

  return html`<div
    part="panel"
    role="group"
    aria-label=${words.text('settings')}
    @change=${onChange}
    @input=${(event: Event) => event.stopPropagation()}
    @keydown=${onKey}
  >
    <fieldset ?disabled=${settings.disabled}>
      <legend>${words.text('newMatch')}</legend>
      ${select('mode', modes)} ${isOnePlayer ? select('humanMark', marks) : nothing}
      ${select('firstPlayer', openers)} ${settings.position ? nothing : select('size', sizes)}
      ${settings.position || lengths.length < 2 ? nothing : select('winLength', lengths)}
    </fieldset>
    <fieldset ?disabled=${settings.disabled}>
      <legend>${words.text('sameMatch')}</legend>
      ${nameField('xName', words.name('X'))} ${nameField('oName', words.name('O'))}
      ${isOnePlayer ? select('difficulty', levels) : nothing}
      <button type="button" part="button" @click=${() => match.send({ type: 'RESET_SCORE' })}>
        ${words.text('resetScore')}
      </button>
    </fieldset>
  </div>`;
}

export const panelStyles = css`
  [part='panel'] {
    display: grid;
    gap: 1em;
    padding: 0.75em;
    border: 1px solid color-mix(in srgb, currentColor 20%, transparent);
    border-radius: var(--ttt-radius, 0.5rem);
    text-align: start;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7em, 100%), 1fr));
    align-items: end;
    gap: 0.5em;
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 0.5em;
    font-weight: 600;
  }
  legend,
  label {
    font-size: 0.875em;
  }
  select,
  input {
    width: 100%;
    height: 2.275em;
    margin-top: 0.2em;
    padding: 0 0.4em;
    border: 1px solid color-mix(in srgb, currentColor 50%, transparent);
    border-radius: var(--ttt-radius, 0.5rem);
    background: none;
    /* Safari on a phone zooms in on a field with smaller text. */
    font-size: max(1em, 16px);
  }
  ::placeholder {
    color: inherit;
    opacity: 0.7;
  }
  /* The open list has the browser's background, not the page's. */
  option {
    background: Canvas;
    color: CanvasText;
  }
`;
