import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { textView } from '../../element/views/text.js';

export interface ButtonData {
  readonly part: string;
  readonly text: string;
  readonly isEnabled: boolean;
  readonly isProminent?: boolean;
  readonly isExpanded?: boolean;
  press(): unknown;
}

/** A sentence in pieces. A name is `isolated`, so that its direction cannot affect the rest. */
export type SentenceData = readonly (string | { isolated: string })[];

interface NameData {
  readonly label: string;
  readonly value: string;
  onInput(text: string): unknown;
  onChange(): unknown;
}

interface LinkData {
  readonly label: string;
  readonly value: string;
  /** In a game, the link opens under the button that shows it. */
  readonly isBelow: boolean;
  readonly copy: ButtonData;
}

type Request = 'accept' | 'decline' | 'rematch' | 'takeback' | 'free' | 'resign';
type ButtonName = Request | 'invite' | 'join' | 'showLink' | 'leave';

export interface RoomData extends Readonly<Record<ButtonName, ButtonData | false>> {
  readonly lang?: string;
  /** On a phone, an invitation under the board would be out of sight. */
  readonly isAboveBoard: boolean;
  readonly isInRoom: boolean;
  /** A player's row of buttons keeps its height while it is empty. */
  readonly keepsRow: boolean;
  readonly note: readonly (SentenceData | undefined)[];
  readonly name: NameData | false;
  readonly link: LinkData | false;
}

/** Turns view data into DOM. Each control keeps its place, so the focus never passes to another. */
export function roomView(data: RoomData): TemplateResult {
  const { lang, isAboveBoard, isInRoom, keepsRow, note, name, link } = data;
  const { invite, accept, decline, rematch, takeback, free, resign, join, showLink, leave } = data;
  const requests = [accept, decline, rematch, takeback, free, resign];
  // prettier-ignore
  return html`<slot></slot><div
    class="panel ${isAboveBoard ? 'above' : ''} ${isInRoom ? 'inside' : ''}"
    lang=${lang ?? nothing}
    dir="auto"
  ><p part="note" role="status" aria-atomic="false" tabindex="-1">${note.map(sentenceView)}</p><div
    class="row ${keepsRow ? 'kept' : ''}"
  >${requests.map(buttonView)}${linkView(link && !link.isBelow && link)}</div><div
    class="row"
  >${nameView(name)}${[invite, join, showLink, leave].map(buttonView)}</div><div
    class="row"
  >${linkView(link && link.isBelow && link)}</div></div>`;
}

/** A new node for each new sentence: a screen reader says only that one. */
function sentenceView(pieces: SentenceData | undefined): unknown {
  if (!pieces) return nothing;
  const words = pieces.map((piece) =>
    typeof piece === 'string' ? piece : html`<bdi>${piece.isolated}</bdi>`,
  );
  return keyed(JSON.stringify(pieces), html`<span>${words} </span>`);
}

function buttonView(button: ButtonData | false): unknown {
  if (!button) return nothing;
  // Unlike `disabled`, `aria-disabled` lets a button keep the focus.
  // prettier-ignore
  return html`<button
    type="button"
    part="button ${button.part}"
    class=${button.isProminent ? 'prominent' : nothing}
    aria-disabled=${!button.isEnabled}
    aria-expanded=${button.isExpanded ?? nothing}
    @click=${button.press}
  >${textView(button.text)}</button>`;
}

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
  return html`<input
    part="link"
    dir="ltr"
    readonly
    aria-label=${link.label}
    .value=${link.value}
    @focus=${(event: Event) => fieldOf(event).select()}
  />${buttonView(link.copy)}`;
}
