import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

// The build escapes a string to ASCII, but not a template's own text.
const CROSS = '×';

export interface GameData {
  readonly id: string;
  readonly href: string;
  readonly opponent: string;
  readonly score: string;
  readonly standing: string;
  readonly isToMove: boolean;
  readonly dropLabel: string;
  open(): void;
  drop(): void;
}

export interface GamesData {
  readonly label: string;
  readonly games: readonly GameData[];
}

export function gamesView(data: GamesData | false, lang?: string): unknown {
  if (!data) return nothing;
  return html`<div
    part="games"
    role="group"
    aria-labelledby="games"
    lang=${lang ?? nothing}
    dir="auto"
  >
    <p id="games">${data.label}</p>
    ${repeat(data.games, ({ id }) => id, gameView)}
  </div>`;
}

function gameView(game: GameData): unknown {
  /** A click that asks for another tab is left to the browser. */
  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    game.open();
  }
  // The next game moves up under the pointer, so the rest of a double click must not drop it too.
  const drop = ({ detail }: MouseEvent): unknown => detail > 1 || game.drop();
  return html`<div class="game">
    <a
      part="game-link"
      class=${game.isToMove ? 'prominent' : nothing}
      href=${game.href}
      @click=${open}
    >
      <bdi>${game.opponent}</bdi> <span>${game.score}</span> <span>${game.standing}</span>
    </a>
    <button
      type="button"
      part="button drop"
      aria-label=${game.dropLabel}
      title=${game.dropLabel}
      @click=${drop}
    >
      ${CROSS}
    </button>
  </div>`;
}
