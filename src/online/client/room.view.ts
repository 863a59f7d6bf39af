import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { askingView, toolView } from '../../element/toolbar/toolbar.view.js';
import type { ToolData } from '../../element/toolbar/toolbar.view.js';
import { gamesView } from './games/games.view.js';
import type { GamesData } from './games/games.view.js';

/** A sentence in pieces. A name is `isolated`, so that its direction cannot affect the rest. */
export type SentenceData = readonly (string | { isolated: string })[];

interface NameData {
  readonly label: string;
  readonly value: string;
  /** An account's name is not the player's to change here. */
  readonly isFixed: boolean;
  onInput(text: string): unknown;
  onChange(): unknown;
}

interface LinkData {
  readonly label: string;
  readonly value: string;
  readonly copy: ToolData;
}

export interface SelectData {
  readonly name: string;
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, text: string])[];
  onChange(value: string): unknown;
}

type Tools<Name extends string> = Readonly<Record<Name, ToolData | false>>;

type Answer = 'accept' | 'decline' | 'admit' | 'deny';

export interface RequestsData extends Partial<
  Tools<Answer | 'rematch' | 'showRules' | 'takeback' | 'resign'>
> {
  readonly rules?: readonly SelectData[];
}

export interface RoomData extends Tools<'invite' | 'join' | 'showLink' | 'leave'> {
  readonly lang?: string;
  /** Who the controls are for. It decides how they are laid out. */
  readonly look: 'outsider' | 'guest' | 'watcher' | 'player';
  readonly note: readonly (SentenceData | undefined)[];
  /** The board looks as if all were well, and only the note says otherwise. */
  readonly isUrgent: boolean;
  readonly games: GamesData | false;
  readonly requests: RequestsData | false;
  readonly name: NameData | false;
  readonly claims: readonly ToolData[];
  readonly link: LinkData | false;
}

/** Turns view data into DOM. Each control keeps its place, so the focus never passes to another. */
export function roomView(data: RoomData): TemplateResult {
  const { lang, look, note, isUrgent, games, requests, name, claims, link } = data;
  const { invite, join, showLink, leave } = data;
  return html`<slot></slot>
    <div class="panel ${look}" ?data-urgent=${isUrgent} lang=${lang ?? nothing} dir="auto">
      <p part="note" role="status" aria-atomic="false" tabindex="-1">${note.map(sentenceView)}</p>
      <div class="controls">
        ${requestsView(requests)}${nameView(name)}${toolsView(invite, join, showLink)}
        ${toolsView(...claims)}${toolView(leave)}${linkView(link)}
      </div>
    </div>
    ${gamesView(games, lang)}`;
}

/** Let in stands in the middle, so that a press meant for another request gives no seat away. */
function requestsView(requests: RequestsData | false): unknown {
  if (!requests) return nothing;
  const { accept, decline, admit, deny, rematch, showRules, takeback, resign } = requests;
  return html`<div class="row requests">
      <div>${toolsView(accept, deny, rematch, takeback)}</div>
      <div>${toolsView(decline, admit)}</div>
      <div>${askingView(resign ?? false)}${toolsView(showRules)}</div>
    </div>
    ${requests.rules && html`<div class="row" part="rules">${requests.rules.map(selectView)}</div>`}`;
}

const selectView = ({ name, label, value, options, onChange }: SelectData): unknown =>
  html`<label>
    ${label}
    <select name=${name} @change=${(event: Event) => onChange(fieldOf(event).value)}>
      ${options.map(([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`)}
    </select>
  </label>`;

/** A new node for each new sentence: a screen reader says only that one. */
function sentenceView(pieces: SentenceData | undefined): unknown {
  if (!pieces) return nothing;
  const words = pieces.map((piece) =>
    typeof piece === 'string' ? piece : html`<bdi>${piece.isolated}</bdi>`,
  );
  return keyed(JSON.stringify(pieces), html`<span>${words} </span>`);
}

const toolsView = (...tools: (ToolData | false | undefined)[]): unknown =>
  tools.map((tool) => toolView(tool ?? false));

const fieldOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;

/** By way of the button, so that the focus goes on to the board and a phone's keyboard closes. */
function joinOnEnter(event: KeyboardEvent): void {
  const join = fieldOf(event).parentElement!.querySelector<HTMLElement>('[part~=join]');
  if (!join || event.key !== 'Enter' || event.isComposing) return;
  event.preventDefault();
  join.focus();
  join.click();
}

function nameView(name: NameData | false): unknown {
  if (!name) return nothing;
  return html`<input
    part="name"
    dir=${name.value ? 'auto' : nothing}
    autocomplete="nickname"
    ?readonly=${name.isFixed}
    aria-label=${name.label}
    placeholder=${name.label}
    .value=${live(name.value)}
    @input=${(event: Event) => name.onInput(fieldOf(event).value)}
    @change=${name.onChange}
    @keydown=${joinOnEnter}
  />`;
}

function linkView(link: LinkData | false): unknown {
  if (!link) return nothing;
  // prettier-ignore
  return html`<div class="row"><input
    part="link"
    dir="ltr"
    readonly
    aria-label=${link.label}
    .value=${link.value}
    @focus=${(event: Event) => fieldOf(event).select()}
  />${toolView(link.copy)}</div>`;
}
