import type { Attributes } from './attributes.js';

/** Without it, a phone shows the page zoomed out. */
const VIEWPORT = '<meta name="viewport" content="width=device-width">';

/** Shows the markup to paste, in the colours of the site's other code. */
export function showSnippet(attributes: Attributes, code: Element): void {
  const pieces = markupOf(attributes).split(/((?<=<\/?)[\w-]+|"[^"]*"|'[^']*')/);
  const coloured = (textContent: string): Element => {
    const className = /^\w/.test(textContent) ? 'hljs-name' : 'hljs-string';
    return Object.assign(document.createElement('span'), { textContent, className });
  };
  code.replaceChildren(...pieces.map((piece, index) => (index % 2 ? coloured(piece) : piece)));
}

function markupOf(attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    ['disabled', 'coordinates'].includes(name) ? ` ${name}` : ` ${name}=${quoted(value!)}`,
  );
  const tag = `<tic-tac-toe${written.join('')}></tic-tac-toe>`;
  // An emoji or an accent needs it, and a new page has none.
  const charset = /\P{ASCII}/u.test(tag) ? '<meta charset="utf-8">\n' : '';
  return `${charset}${VIEWPORT}\n<script src="tic-tac-toe.js"></script>\n${tag}`;
}

/** JSON reads better between single quotes. */
function quoted(text: string): string {
  const safe = text.replaceAll('&', '&amp;');
  return safe.includes('"') ? `'${safe.replaceAll("'", '&#39;')}'` : `"${safe}"`;
}
