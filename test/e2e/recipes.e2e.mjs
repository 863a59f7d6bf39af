// Runs the snippets of docs/frameworks.md inside apps that never stop rendering.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { bundleApp, runOnServer } from '../hosts/tools.mjs';
import { snippetsUnder } from './snippets.mjs';
import { cell, part, playToTheEnd, read, useBrowser } from './support.mjs';

const { show, serve } = useBrowser();
const snippet = (heading) => snippetsUnder('frameworks.md', heading)[0];

// Every app renders again each few milliseconds, passing `host.size` and new functions and objects.
const HOST = `<script>
  window.host = { size: 5, renders: 0, requests: 0, results: [] };
  host.renderOften = (render) => setInterval(() => render(++host.renders), 5);
</script>`;

const REACT_APP = `
  import { StrictMode, useEffect, useState } from 'react';
  import { Game } from './Game.tsx';
  function App() {
    const [, render] = useState(0);
    useEffect(() => {
      const timer = host.renderOften(render);
      return () => clearInterval(timer);
    }, []);
    const opponent = ({ board }) => (host.requests++, board.lastIndexOf(null));
    return <Game size={host.size} opponent={opponent} onResult={(result) => host.results.push(result)} />;
  }
  const app = <StrictMode><App /></StrictMode>;`;

const REACT = {
  file: './Game.tsx',
  app: `${REACT_APP}
    import { createRoot } from 'react-dom/client';
    createRoot(document.querySelector('main')).render(app);`,
};

const RECIPES = {
  'React 19': REACT,
  'React with server rendering': {
    file: './Game.tsx',
    server: `${REACT_APP}
      import { renderToString } from 'react-dom/server';
      globalThis.host = { size: 5 };
      process.stdout.write(renderToString(app));`,
    app: `${REACT_APP}
      import { hydrateRoot } from 'react-dom/client';
      hydrateRoot(document.querySelector('main'), app);`,
  },
  '@lit/react': { ...REACT, withoutRecipe: ['ref={ref}', 'ref={ref} size={size}'] },
  'Vue 3': {
    file: './Game.vue',
    app: `
      import { createApp, h, ref } from 'vue';
      import Game from './Game.vue';
      const renders = ref(0);
      host.renderOften((count) => (renders.value = count));
      const onResult = (result) => host.results.push(result);
      createApp(() => h(Game, { title: renders.value, size: host.size, onResult })).mount('main');`,
  },
  'Svelte 5': {
    file: './Game.svelte',
    withoutRecipe: ['{size}', 'size={options.size}'],
    others: {
      './Parent.svelte': `<script>
          import Game from './Game.svelte';
          let options = $state({ size: host.size });
          host.renderOften(() => (options = { size: host.size }));
        </script>
        <Game {options} onresult={(result) => host.results.push(result)} />`,
    },
    app: `
      import { mount } from 'svelte';
      import Parent from './Parent.svelte';
      mount(Parent, { target: document.querySelector('main') });`,
  },
  Angular: {
    file: './Game.ts',
    app: `
      import '@angular/compiler';
      import { Component, provideZonelessChangeDetection, signal } from '@angular/core';
      import { bootstrapApplication } from '@angular/platform-browser';
      import { Game } from './Game.ts';
      class App {
        options = signal({ size: host.size });
        timer = host.renderOften(() => this.options.set({ size: host.size }));
        results = host.results;
      }
      const template = '<app-game [size]="options().size" (result)="results.push($event)" />';
      Component({ selector: 'main', imports: [Game], template })(App);
      bootstrapApplication(App, { providers: [provideZonelessChangeDetection()] });`,
  },
};

async function start({ file, others, server, app }, code, host = HOST) {
  const files = { [file]: code, ...others };
  const markup = server ? await runOnServer(server, files) : '';
  serve('/app.js', await bundleApp(app, files));
  const page = await show(
    `<main>${markup}</main>${host}<script type="module" src="app.js"></script>`,
  );
  await page.waitForFunction('host.renders');
  return page;
}

async function afterRenders(page) {
  await page.waitForFunction(`host.renders > ${await page.evaluate('host.renders')} + 20`);
}

const sizeOf = (page) => read(page, ({ game }) => game.size);

async function pickSize(page, size) {
  await page.click(part('settings'));
  await page.select('tic-tac-toe >>> [name=size]', size);
  await afterRenders(page);
}

for (const [heading, recipe] of Object.entries(RECIPES)) {
  it(`${heading}: the player’s choices and game outlast renders and a reload`, async () => {
    const page = await start(recipe, snippet(heading));
    assert.equal(await sizeOf(page), 5);
    await pickSize(page, '3');
    await page.click('tic-tac-toe >>> [name=xName]', { count: 3 });
    await page.keyboard.type('Ann', { delay: 30 });
    await page.click(cell(0));
    await afterRenders(page);
    const kept = ({ game, xName }) => [game.size, game.moves[0], xName];
    assert.deepEqual(await read(page, kept), [3, 0, 'Ann']);

    const result = await playToTheEnd(page);
    assert.deepEqual(await page.evaluate('host.results'), [result]);

    const saved = await read(page, (element) => element.save());
    await page.reload();
    await afterRenders(page);
    assert.deepEqual(await read(page, (element) => element.save()), saved);

    await page.evaluate('host.size = 4');
    await afterRenders(page);
    assert.equal(await sizeOf(page), 4);
  });

  if (recipe.withoutRecipe) {
    it(`${heading}: without the recipe, a render still undoes the choice`, async () => {
      const page = await start(recipe, snippet(heading).replace(...recipe.withoutRecipe));
      await pickSize(page, '3');
      assert.equal(await sizeOf(page), 5);
    });
  }
}

// A second render would attach new inline functions, and hide what hydration leaves out.
const HOST_AT_REST = `${HOST}<script>host.renderOften = () => void host.renders++;</script>`;

it('React attaches the listener and the opponent as it hydrates, with the recipe only', async () => {
  const heading = 'React with server rendering';
  const page = await start(RECIPES[heading], snippet(heading), HOST_AT_REST);
  await playToTheEnd(page);
  assert.deepEqual(await page.evaluate('[host.results, host.requests]'), [['X wins'], 3]);

  await page.evaluate('localStorage.clear()');
  const plain = await start(RECIPES[heading], snippet('React 19'), HOST_AT_REST);
  await playToTheEnd(plain);
  assert.deepEqual(await plain.evaluate('host.results'), []);
});
