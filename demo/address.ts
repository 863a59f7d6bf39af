import { NAMES } from './attributes.js';
import type { Attributes, View } from './attributes.js';

/** Keeps the set-up in the address, as far as it differs from the page's markup. */
export function connectAddress(game: Element): { asked: Attributes; show: View } {
  const inMarkup = (name: string): string => game.getAttribute(name) ?? '';
  const query = new URLSearchParams(location.search);
  const asked = Object.fromEntries(NAMES.map((name) => [name, query.get(name) ?? inMarkup(name)]));
  // As in a tag, the bare word is enough.
  for (const name of ['disabled', 'adaptive', 'coordinates'])
    if (query.get(name) === '') asked[name] = 'true';

  function show(attributes: Attributes): void {
    const url = new URL(location.href);
    for (const name of NAMES) {
      const value = attributes[name] ?? '';
      if (value === inMarkup(name)) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    history.replaceState(null, '', url);
  }
  return { asked, show };
}
