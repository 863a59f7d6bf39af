import { attributeOf } from '../src/match/settings.js';
import { NAMES } from './attributes.js';
import type { Attributes, View } from './attributes.js';

/** The markup to paste, and its Copy button. */
export function connectSnippet(code: Element, copyButton: Element): View {
  copyButton.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      copyButton.textContent = 'Copied';
    } catch {
      getSelection()!.selectAllChildren(code);
      copyButton.textContent = 'Selected';
    }
  });

  return (attributes) => {
    const markup = markupOf(attributes);
    if (markup === code.textContent) return;
    code.textContent = markup;
    copyButton.textContent = 'Copy';
  };
}

function markupOf(attributes: Attributes): string {
  const written = NAMES.filter((name) => name in attributes).map((name) =>
    name === 'disabled' ? ' disabled' : ` ${attributeOf(name)}=${quoted(attributes[name]!)}`,
  );
  const tag = `<tic-tac-toe${written.join('')}></tic-tac-toe>`;
  // An emoji or an accent needs it, and a new page has none.
  const charset = /\P{ASCII}/u.test(tag) ? '<meta charset="utf-8">\n' : '';
  return `${charset}<script src="tic-tac-toe.js"></script>\n${tag}`;
}

/** JSON reads better between single quotes. */
function quoted(text: string): string {
  const safe = text.replaceAll('&', '&amp;');
  return safe.includes('"') ? `'${safe.replaceAll("'", '&#39;')}'` : `"${safe}"`;
}
