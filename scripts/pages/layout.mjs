// The frame around every page: head, header, navigation and footer.
import { posix } from 'node:path';
import { escape } from './code.mjs';
import { CONTENTS, LICENCE, REVIEW } from './contents.mjs';

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke-width="3" stroke-linecap="round"><path d="m2.5 2.5 8 8m0-8-8 8" stroke="#2f7bf0"/><circle cx="17" cy="17" r="5" stroke="#e8622c"/></svg>`;
const PAGES = Object.values(CONTENTS).flat();

/** Links are relative, so that the site works under any address, and from a disk. */
export const hrefBetween = (from, to) => posix.relative(posix.dirname(from), to);

const link = (from, to, text, attributes = '') =>
  `<a href="${hrefBetween(from, to)}" ${attributes}>${text}</a>`;

const list = (items) => `<ul>${items.map((item) => `<li>${item}</li>`).join('')}</ul>`;

function menu({ path, sections = [] }) {
  const outline = sections.map(({ id, text }) => `<a href="#${id}">${escape(text)}</a>`);
  const item = (page) =>
    page.path === path
      ? link(path, path, page.title, 'aria-current="page"') + (outline.length ? list(outline) : '')
      : link(path, page.path, page.title);
  return Object.entries({ ...CONTENTS, 'For players': [REVIEW] })
    .map(([group, pages]) => `<h2>${group}</h2>${list(pages.map(item))}`)
    .join('');
}

function pager({ path }) {
  const index = PAGES.findIndex((page) => page.path === path);
  if (index < 0) return '';
  const step = (page, rel, word) =>
    page ? link(path, page.path, `<small>${word}</small> ${page.title}`, `rel="${rel}"`) : '';
  return `<nav class="pager" aria-label="Nearby pages">
    ${step(PAGES[index - 1], 'prev', 'Previous')}${step(PAGES[index + 1], 'next', 'Next')}
  </nav>`;
}

export function layOut(page) {
  const { path, title, about, kind = 'article', head = '', body } = page;
  return `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${escape(`${title} · <tic-tac-toe>`)}</title>
  ${about ? `<meta name="description" content="${escape(about)}">` : ''}
  <link rel="icon" href="data:image/svg+xml,${encodeURIComponent(LOGO)}">
  <link rel="stylesheet" href="${hrefBetween(path, 'site.css')}">
  <script src="${hrefBetween(path, 'site.js')}" defer></script>
  ${head}
</head>
<body class="${kind}">
  <header>
    ${link(path, 'index.html', `${LOGO}&lt;tic-tac-toe&gt;`, 'class="brand"')}
    <nav aria-label="Main">
      ${link(path, 'index.html', 'Play')}
      ${link(path, REVIEW.path, 'Review a game')}
      ${link(path, CONTENTS.Manual[0].path, 'Manual')}
      ${link(path, CONTENTS.Examples[0].path, 'Examples')}
      <button type="button" popovertarget="menu">Menu</button>
    </nav>
  </header>
  <main>${body}${pager(page)}</main>
  <nav id="menu" popover aria-label="All pages">${menu(page)}</nav>
  <footer>
    <p>Free to use under the ${link(path, LICENCE.path, 'MIT licence')}. Built with XState and Lit.
      ${link(path, 'index.html#download', 'Download it')}.</p>
  </footer>
</body>
</html>
`;
}
