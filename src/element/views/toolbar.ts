import { css, html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { isPersonToMove } from '../../match/actor.js';
import { offers } from '../../match/settings.js';
import type { View } from './view.js';

interface Tool {
  name: 'retry' | 'restart' | 'undo' | 'hint' | 'settings';
  act(): unknown;
  isPossible?(): boolean;
}

export function toolbarView(view: View): unknown {
  const { snapshot, settings, match, hint } = view;
  const tools: Tool[] = [
    { name: 'restart', act: view.restart },
    {
      name: 'undo',
      act: () => match.send({ type: 'UNDO' }),
      isPossible: () => snapshot.can({ type: 'UNDO' }),
    },
    { name: 'hint', act: () => hint.show(), isPossible: () => isPersonToMove(snapshot) },
    { name: 'settings', act: view.togglePanel },
    { name: 'retry', act: () => match.send({ type: 'RETRY' }) },
  ];
  const isShown = ({ name }: Tool): boolean =>
    name === 'retry' ? snapshot.hasTag('failed') : offers(settings, name);
  if (!tools.some(isShown)) return nothing;
  // Each tool keeps its place in the list, so the focus never passes to another one.
  const buttons = tools.map((tool) => (isShown(tool) ? toolView(tool, view) : nothing));
  return html`<div class="toolbar">${buttons}</div>`;
}

// Unlike `disabled`, `aria-disabled` lets a button keep the focus.
const toolView = ({ name, act, isPossible }: Tool, view: View): TemplateResult =>
  html`<button
    type="button"
    part="button ${name}"
    aria-disabled=${view.settings.disabled || isPossible?.() === false}
    aria-expanded=${name === 'settings' ? view.isPanelOpen : nothing}
    .textContent=${view.words.text(name)}
    @click=${() => view.match.settings.disabled || act()}
  ></button>`;

export const toolbarStyles = css`
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.375em;
  }
  [part~='button'] {
    max-width: 100%;
    min-height: 2.6em;
    padding: 0 0.8em;
    border: 1px solid transparent;
    border-radius: var(--ttt-radius, 0.5rem);
    background: color-mix(in srgb, currentColor 8%, transparent);
    font-size: 0.875em;
    font-weight: 500;
  }
  [part~='button'][aria-disabled='true'] {
    opacity: 0.45;
  }
  [aria-expanded='true'],
  [part~='retry'] {
    border-color: currentColor;
  }
  @media (hover: hover) {
    [part~='button']:not([aria-disabled='true'], :disabled):hover {
      background: color-mix(in srgb, currentColor 15%, transparent);
    }
  }
`;
