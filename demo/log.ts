const MAX_ENTRIES = 100;

/** Lists each event with its detail, the newest first. */
export function logEvents(game: Element, types: string[], list: Element): void {
  for (const type of types) {
    game.addEventListener(type, (event) => {
      const entry = Object.assign(document.createElement('li'), { className: type });
      const name = Object.assign(document.createElement('b'), { textContent: type });
      const fields = Object.entries((event as CustomEvent).detail)
        .filter(([key]) => key !== 'game' && (key !== 'score' || type === 'game-over'))
        .map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
      entry.append(name, ` ${fields.join(', ')}`);
      list.prepend(entry);
      list.children[MAX_ENTRIES]?.remove();
    });
  }
}
