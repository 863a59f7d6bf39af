import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { toolView } from '../../element/toolbar/toolbar.view.js';
import type { ToolData } from '../../element/toolbar/toolbar.view.js';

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
  readonly copy: ToolData;
}

type Request = 'accept' | 'decline' | 'rematch' | 'takeback' | 'resign';
type ButtonName = Request | 'invite' | 'join' | 'showLink' | 'leave';

export interface RoomData extends Readonly<Record<ButtonName, ToolData | false>> {
  readonly lang?: string;
  /** Who the controls are for. It decides how they are laid out. */
  readonly look: 'outsider' | 'guest' | 'watcher' | 'player';
  readonly note: readonly (SentenceData | undefined)[];
  readonly name: NameData | false;
  readonly link: LinkData | false;
}

/** Turns view data into DOM. Each control keeps its place, so the focus never passes to another. */
export function roomView(data: RoomData): TemplateResult {
  const { lang, look, note, name, link } = data;
  const { invite, accept, decline, rematch, takeback, resign, join, showLink, leave } = data;
  // In a game, the link opens under the button that shows it.
  const [linkAbove, linkBelow] = showLink ? [false as const, link] : [link, false as const];
  return html`<slot></slot>
    <div class="panel ${look}" lang=${lang ?? nothing} dir="auto">
      <p part="note" role="status" aria-atomic="false" tabindex="-1">${note.map(sentenceView)}</p>
      <div class="controls">
        <div class="row requests">
          ${toolsView(accept, decline, rematch, takeback, resign)}${linkView(linkAbove)}
        </div>
        <div class="row">${nameView(name)}${toolsView(invite, join, showLink, leave)}</div>
        ${linkView(linkBelow)}
      </div>
    </div>`;
}

/** A new node for each new sentence: a screen reader says only that one. */
function sentenceView(pieces: SentenceData | undefined): unknown {
  if (!pieces) return nothing;
  const words = pieces.map((piece) =>
    typeof piece === 'string' ? piece : html`<bdi>${piece.isolated}</bdi>`,
  );
  return keyed(JSON.stringify(pieces), html`<span>${words} </span>`);
}

const toolsView = (...tools: (ToolData | false)[]): unknown => tools.map((tool) => toolView(tool));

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
  />${toolView(link.copy)}`;
}
