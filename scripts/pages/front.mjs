// Fills the blanks of demo/index.html from the element's manifest and the site's contents.
import { codeBlock } from './code.mjs';
import { CONTENTS, read } from './contents.mjs';
import { download, languageDownloads, TARBALL } from './downloads.mjs';
import { partsOf } from './examples.mjs';
import { renderLine } from './markdown.mjs';

const { attributes, events } = JSON.parse(read('custom-elements.json')).modules[0].declarations[0];

/** These are selects, each with its default first. The other attributes are typed. */
const OPTIONS = {
  variant: ['classic', 'vanishing', 'misere'],
  mode: ['one-player', 'two-player'],
  'human-mark': ['X', 'O'],
  'first-player': ['X', 'O', 'alternate'],
  difficulty: ['medium', 'easy', 'hard'],
  adaptive: ['false', 'true'],
  goal: ['none', 'win', 'hold'],
  seat: ['none', 'X', 'O'],
  coordinates: ['false', 'true'],
  disabled: ['false', 'true'],
};

function field({ name, description }) {
  const shared = `id="${name}" name="${name}" aria-describedby="${name}-problem ${name}-help"`;
  const options = OPTIONS[name]?.map((text, at) => `<option value="${at ? text : ''}">${text}`);
  const control = options
    ? `<select ${shared}>${options.join('')}</select>`
    : `<input ${shared} autocapitalize="off" spellcheck="false">`;
  return `<div class="field">
    <label for="${name}">${name}</label>${control}
    <p id="${name}-problem" class="problem" aria-live="polite"></p>
    <p id="${name}-help" class="help">${renderLine(description)}</p>
  </div>`;
}

const card = ({ path, title, about }) =>
  `<li><a href="${path}"><b>${title}</b> ${renderLine(about)}</a></li>`;

export function frontPage() {
  const themes = partsOf(read('demo/examples/themes.html'));
  const blanks = {
    snippet: codeBlock('', 'html'),
    fields: attributes.map(field).join(''),
    events: events.map(({ name }) => `<code>${name}</code>`).join(', '),
    themes: themes.example.replace('<script src="tic-tac-toe.js"></script>', ''),
    examples: [...CONTENTS.Examples, ...CONTENTS.Recipes].map(card).join(''),
    languages: languageDownloads(),
    tarball: download(TARBALL),
    install: codeBlock(`npm install ./${TARBALL}`, 'sh'),
    manual: CONTENTS.Manual.map(card).join(''),
  };
  return {
    path: 'index.html',
    kind: 'front',
    title: 'A game for any page',
    about: 'Tic-tac-toe and five in a row in one tag. It shows a player where a game was lost.',
    head: `<link rel="stylesheet" href="front.css">${themes.head}
      <script src="tic-tac-toe.js" defer></script>
      <script src="front.js" defer></script>`,
    body: read('demo/index.html').replace(/<!-- blank: (\w+) -->/g, (_, name) => blanks[name]),
  };
}
