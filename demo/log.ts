import type { TicTacToeElement } from '../src/element.js';

const EVENTS = ['game-move', 'game-over', 'game-change', 'settings-change', 'game-error'] as const;
const MAX_ENTRIES = 100;

/** Lists each event with its detail, the newest first. */
export function logEvents(game: TicTacToeElement, list: Element): void {
  for (const type of EVENTS) {
    game.addEventListener(type, ({ detail }) => {
      const entry = Object.assign(document.createElement('li'), { className: type });
      const name = Object.assign(document.createElement('b'), { textContent: type });
      const fields = Object.entries(detail)
        .filter(([key]) => key !== 'game' && (key !== 'score' || type === 'game-over'))
        .map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
      entry.append(name, ` ${fields.join(', ')}`);
      list.prepend(entry);
      list.children[MAX_ENTRIES]?.remove();
    });
  }
}
