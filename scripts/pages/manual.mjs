// The manual, the licence, and a page for every other file that they link to.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { codeBlock, escape } from './code.mjs';
import { CONTENTS, LICENCE, read, REVIEW } from './contents.mjs';
import { TARBALL } from './downloads.mjs';
import { hrefBetween } from './layout.mjs';
import { renderPage } from './markdown.mjs';

const PICTURE = /\.(png|jpg|gif|svg|webp)$/;
const OWN_PAGES = [
  ...Object.values(CONTENTS).flat(),
  LICENCE,
  REVIEW,
  { file: 'demo/index.html', path: 'index.html' },
  { file: TARBALL, path: TARBALL },
];

/** Where a file of the repository is on the site. Many hosts hide a name that starts with a dot. */
const pathOf = (file) =>
  OWN_PAGES.find((page) => page.file === file)?.path ??
  (PICTURE.test(file) ? file : `source/${file.replace(/(^|\/)\./g, '$1')}.html`);

function licence() {
  const paragraphs = (file) =>
    `<p>${escape(read(file))
      .split(/\n\s*\n/)
      .join('\n<p>')}`;
  return `<h1>Licence</h1>
    <div class="legal">${paragraphs(LICENCE.file)}</div>
    <h2>Inside the single file</h2>
    <p>The script holds these libraries too. Keep
      <a href="THIRD-PARTY-LICENSES.txt" download>THIRD-PARTY-LICENSES.txt</a> beside it.</p>
    <div class="legal">${paragraphs('dist/THIRD-PARTY-LICENSES.txt')}</div>`;
}

function source(file) {
  const heading = `<h1 class="file">${escape(file)}</h1>`;
  if (statSync(file).isFile()) return heading + codeBlock(read(file), posix.extname(file).slice(1));
  const item = (name) => `<li><a href="${posix.basename(file)}/${name}">${name}</a></li>`;
  const names = readdirSync(file).filter((name) => !/^(\.|node_modules$)/.test(name));
  return `${heading}<ul>${names.map(item).join('')}</ul>`;
}

export function* manualPages() {
  const linked = new Set();

  /** Turns links between files into links between pages. */
  function relinked({ file, path, body, ...rest }) {
    const relative = /(?<= (?:href|src|srcset)=")(?!\w+:)[^"#]+/g;
    const onSite = (url) => {
      const target = posix.join(posix.dirname(file), decodeURI(url)).replace(/\/$/, '');
      if (!OWN_PAGES.some((page) => page.file === target)) linked.add(target);
      return hrefBetween(path, pathOf(target));
    };
    return { ...rest, path, body: body.replace(relative, onSite) };
  }

  for (const page of CONTENTS.Manual) {
    yield relinked({ ...page, ...renderPage(read(page.file), page.title) });
  }
  yield { ...LICENCE, body: licence() };
  // The set grows as it is read, since a folder's page links to its files.
  for (const file of linked) {
    const path = pathOf(file);
    if (!existsSync(file)) console.warn(`The manual links to ${file}, which does not exist.`);
    else if (PICTURE.test(file)) yield { path, bytes: readFileSync(file) };
    else yield relinked({ file, path, title: file, body: source(file) });
  }
}
