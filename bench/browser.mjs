import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../scripts/browser.mjs';
import { gzip } from '../scripts/size.mjs';

/** A single file, with the `mountBoards` that every peer defines. */
export const mountable = (singleFile) => `${singleFile}
  window.mountBoards = (parent, count, attributes = '') => {
    parent.innerHTML = ('<tic-tac-toe ' + attributes + '></tic-tac-toe>').repeat(count);
    return Promise.all([...parent.children].map((board) => board.updateComplete));
  };`;

const built = (file) => mountable(readFileSync(new URL(`../dist/${file}`, import.meta.url)));

export const OURS = built('tic-tac-toe.js');

/** The first download of dist/split, which is a module. Its chunks are not served. */
export const SPLIT = built('split/tic-tac-toe.js');

/** Chrome, and a server for its pages. `withPage` loads a script, gzipped, in a new page. */
export async function openBrowser() {
  const browser = await puppeteer.launch(await findBrowser(['chrome']));
  let html, zipped;
  const server = createServer(({ url }, response) => {
    const isScript = url === '/script.js';
    response.writeHead(200, {
      'content-type': isScript ? 'text/javascript' : 'text/html',
      'content-encoding': isScript ? 'gzip' : 'identity',
      'cache-control': 'no-store',
    });
    response.end(isScript ? zipped : html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  async function withPage(script, use, { prepare, body = '' } = {}) {
    zipped = gzip(script);
    html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
      <main></main><script ${script === SPLIT ? 'type="module"' : ''} src="script.js"></script>${body}`;
    const page = await browser.newPage();
    await page.setViewport({ width: 1000, height: 900 });
    await prepare?.(page);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    // A new page keeps the browser busy for a moment.
    await sleep(200);
    return use(page).finally(() => page.close());
  }
  const close = () => browser.close().finally(() => server.close());
  return { version: await browser.version(), withPage, close };
}

/** Mounts boards in place of the last ones and lays them out; returns how long that took. */
export const mount = (page, ...args) =>
  page.evaluate(
    async (...args) => {
      const parent = document.createElement('div');
      document.querySelector('main').replaceChildren(parent);
      const start = performance.now();
      await window.mountBoards(parent, ...args);
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    ...args,
  );

/** Each subject's results, by name. Turns, in both orders, spread the machine's noise over them all. */
export async function inTurns(rounds, subjects, measure) {
  const names = Object.keys(subjects);
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      results[name].push(await measure(subjects[name]));
    }
  }
  return results;
}
