import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { bundleApp, runOnServer } from '../hosts/tools.mjs';
import { playToTheEnd, SCRIPT, useBrowser } from './support.mjs';

const { show, serve } = useBrowser();

// Each board's bindings, what the server draws of it, and how the browser then finds it.
const BOARDS = {
  size: { markup: 'size="4" win-length="3"', cells: 16 },
  position: { markup: 'position="XO../..../..../...." win-length="3"', cells: 16, marks: 2 },
  property: {
    markup: '.size=${5} .winLength=${3} .messages=${{ you: "Me" }}',
    cells: 25,
    text: /Me/,
  },
  variant: { markup: 'variant="misere" size="7"', text: /Three in a row loses/ },
  symbols: { markup: `x-symbol="🐱" o-symbol="🐶" labels='{"4":"mid"}'`, text: /mid[^]*🐶/ },
  language: { markup: 'lang="es"', textInBrowser: /Te toca/ },
  opening: { markup: 'human-mark="O"', movesInBrowser: 1 },
  stored: { markup: 'storage-key="match"', movesInBrowser: 2 },
};

const tags = Object.entries(BOARDS).map(
  ([id, { markup }]) => `<tic-tac-toe id="${id}" reply-delay="0" seed="1" ${markup}></tic-tac-toe>`,
);

const FILES = {
  './boards.js': `
    import { html, LitElement } from 'lit';
    export const boards = () => html\`${tags.join('')}\`;
    customElements.define('game-room', class extends LitElement { render = boards; });`,
};

const renderOnServer = (template) =>
  runOnServer(
    `import { render } from '@lit-labs/ssr';
    import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
    import { html } from 'lit';
    import 'tic-tac-toe-element';
    import { boards } from './boards.js';
    console.log(await collectResult(render(${template}, { deferHydration: false })));`,
    FILES,
  );

const SUPPORT = `import '@lit-labs/ssr-client/lit-element-hydrate-support.js';`;
const PACKAGE = `import 'tic-tac-toe-element'; import 'tic-tac-toe-element/locales/es';`;
const PARENT = `import './boards.js';`;
const APP = '<script type="module" src="app.js"></script>';
const SINGLE_FILE = `${SCRIPT}<script src="locales/es.js"></script>`;

const STORE_A_MATCH = `<script type="module">
  const board = Object.assign(document.createElement('tic-tac-toe'), { storageKey: 'match' });
  board.load({ moves: [4, 0] });
</script>`;

const boardsOf = (page) => page.$$('>>> tic-tac-toe');
const lookAt = (board) =>
  board.evaluate(({ id, shadowRoot }) => ({
    id,
    cells: shadowRoot.querySelectorAll('[part~=cell]').length,
    marks: shadowRoot.querySelectorAll('[part~=mark]').length,
    text: shadowRoot.querySelector('.game').textContent,
    display: getComputedStyle(shadowRoot.querySelector('.game')).display,
  }));

describe('after @lit-labs/ssr', () => {
  const markup = {};
  before(async () => {
    markup.alone = await renderOnServer('boards()');
    markup.nested = await renderOnServer('html`<game-room></game-room>`');
  });

  it('each board is drawn by its settings before any script runs', async () => {
    const boards = await boardsOf(await show(markup.alone));
    assert.equal(boards.length, tags.length);
    for (const board of boards) {
      const { id, cells, marks, text, display } = await lookAt(board);
      const expected = { cells: 9, marks: 0, text: /./, ...BOARDS[id] };
      assert.deepEqual([id, cells, marks, display], [id, expected.cells, expected.marks, 'flex']);
      assert.match(text, expected.text);
    }
  });

  for (const [name, { place, app = '', head = '', tail = '' }] of Object.entries({
    'alone, with the package': { place: 'alone', app: PACKAGE },
    'alone, with hydrate support': { place: 'alone', app: SUPPORT + PACKAGE },
    'alone, with the single file after it': { place: 'alone', tail: SINGLE_FILE },
    'alone, with the single file deferred': {
      place: 'alone',
      head: SINGLE_FILE.replaceAll(' src', ' defer src'),
    },
    'in a parent that hydrates later': { place: 'nested', app: SUPPORT + PACKAGE + PARENT },
    'in a parent that hydrates first': { place: 'nested', app: SUPPORT + PARENT + PACKAGE },
    'in a parent, with the single file': {
      place: 'nested',
      app: SUPPORT + PARENT,
      tail: SINGLE_FILE,
    },
  })) {
    it(`each board plays ${name}`, async () => {
      await show(SCRIPT + STORE_A_MATCH);
      serve('/app.js', await bundleApp(app, FILES));
      const page = await show(`${head}${markup[place]}${tail}${app ? APP : ''}`);
      const boards = await boardsOf(page);
      assert.equal(boards.length, tags.length);
      for (const board of boards) {
        const id = await board.evaluate(({ id }) => id);
        // Markup carries no properties: only a hydrated parent writes them again.
        const known = id === 'property' && place === 'alone' ? {} : BOARDS[id];
        const {
          cells = 9,
          marks = 0,
          movesInBrowser = 0,
          text = /./,
          textInBrowser = text,
        } = known;
        await page.waitForFunction(
          ({ game }, count) => game.moves.length === count,
          { timeout: 10_000 },
          board,
          movesInBrowser,
        );
        const seen = await lookAt(board);
        assert.deepEqual(
          [id, seen.cells, seen.marks, seen.display],
          [id, cells, marks + movesInBrowser, 'flex'],
        );
        assert.match(seen.text, textInBrowser);

        await playToTheEnd(page, undefined, `>>> #${id}`);
        const filled = await board.evaluate(({ game }) => game.board.filter(Boolean).length);
        assert.equal((await lookAt(board)).marks, filled, id);
      }
    });
  }
});
