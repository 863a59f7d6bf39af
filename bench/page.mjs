import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../scripts/browser.mjs';
import { level, playGame } from './players.mjs';
import { bundle, median, ms, PEERS, quantile } from './support.mjs';

const OURS = `${readFileSync(new URL('../dist/tic-tac-toe.js', import.meta.url), 'utf8')}
  window.mountBoards = (parent, count, attributes = '') => {
    parent.innerHTML = ('<tic-tac-toe ' + attributes + '></tic-tac-toe>').repeat(count);
    return Promise.all([...parent.children].map((board) => board.updateComplete));
  };`;

/** The rule that docs/performance.md offers to pages with many boards. */
const SKIP_OFF_SCREEN = `document.head.innerHTML =
  '<style>tic-tac-toe { content-visibility: auto; contain-intrinsic-size: auto 20em auto 31em }</style>';`;

export default async function inPage(report) {
  const browser = await puppeteer.launch(await findBrowser(['chrome']));
  async function withPage(script, use) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1000, height: 900 });
    await page.setContent('<!doctype html><main></main>');
    await page.addScriptTag({ content: script });
    return use(page).finally(() => page.close());
  }
  try {
    report('browser', await browser.version());
    for (const measure of [mounting, clicking, playing, coaching, idling])
      await measure(withPage, report);
  } finally {
    await browser.close();
  }
}

/** Mounts boards and lays them out; returns how long that took. */
const mount = (page, ...args) =>
  page.evaluate(
    async (...args) => {
      const start = performance.now();
      await window.mountBoards(document.querySelector('main'), ...args);
      document.body.getBoundingClientRect();
      return performance.now() - start;
    },
    ...args,
  );

const clickCell = (page, cell) => page.click(`tic-tac-toe >>> [part~=cell][value="${cell}"]`);

/** A default board's markup and styles, cloned with no library. Lit's comments are left out. */
async function staticClone(withPage) {
  const [markup, styles] = await withPage(OURS, async (page) => {
    await mount(page, 1);
    return page.$eval('tic-tac-toe', ({ shadowRoot, constructor }) => [
      shadowRoot.innerHTML.replace(/<!--.*?-->/g, ''),
      constructor.elementStyles.join(''),
    ]);
  });
  return `
    const template = Object.assign(document.createElement('template'), { innerHTML: ${JSON.stringify(markup)} });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(styles)});
    customElements.define('static-board', class extends HTMLElement {
      connectedCallback() {
        this.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
        this.shadowRoot.append(template.content.cloneNode(true));
      }
    });
    window.mountBoards = (parent, count) => (parent.innerHTML = '<static-board></static-board>'.repeat(count));`;
}

async function mounting(withPage, report) {
  const peers = {};
  for (const [name, path] of Object.entries(PEERS))
    peers[name] = [await bundle(`import '${path}'`), 200];
  const others = {
    ...peers,
    'with content-visibility from the page': [OURS + SKIP_OFF_SCREEN, 200],
  };
  const cases = {
    few: [OURS, 200],
    clone: [await staticClone(withPage), 200],
    first: [OURS, 1],
    firstBare: [peers['bare Lit and XState'][0], 1],
    many: [OURS, 2000],
    ...others,
  };
  const times = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  // Taking turns, each in a new page, spreads the machine's noise over all of them.
  for (let round = 0; round < 15; round++) {
    for (const [name, [script, count]] of Object.entries(cases)) {
      times[name].push(
        await withPage(script, async (page) => (await sleep(900), mount(page, count))),
      );
    }
  }
  for (const [title, name, peerTitle, peer, limit] of [
    ['mounting 200 boards', 'few', 'a static clone', 'clone', 1.5],
    ['the first board', 'first', 'bare Lit and XState', 'firstBare', 2.5],
    ['mounting 2,000 boards', 'many', 'the 200', 'few', 12],
  ]) {
    const [ours, theirs] = [median(times[name]), median(times[peer])];
    const figure = `${ms(ours)}; ${peerTitle} ${ms(theirs)}; ${(ours / theirs).toFixed(2)}×`;
    report(title, figure, `at most ${limit}×`, ours <= limit * theirs);
  }
  for (const name of Object.keys(others)) report(`mounting 200, ${name}`, ms(median(times[name])));
}

async function clicking(withPage, report) {
  for (const mode of ['one-player', 'two-player']) {
    const times = await withPage(OURS, async (page) => {
      await mount(page, 1, `size="15" controls="all" mode="${mode}" reply-delay="100000"`);
      await page.$eval('tic-tac-toe', (board) => {
        let start;
        window.times = [];
        addEventListener('click', () => (start = performance.now()), true);
        new MutationObserver((changes) => {
          if (start && changes.length) window.times.push(performance.now() - start);
          start = 0;
        }).observe(board.shadowRoot.querySelector('[part=board]'), {
          subtree: true,
          childList: true,
        });
      });
      await page.emulateCPUThrottling(4);
      for (let move = 0; move < 20; move++) {
        await clickCell(page, (move * 37) % 225);
        await sleep(300);
        if (mode === 'one-player') await page.$eval('tic-tac-toe', (board) => board.undo());
      }
      return page.evaluate('times');
    });
    const figures = `median ${ms(median(times))}, 9 in 10 within ${ms(quantile(times, 0.9))}, first ${ms(times[0])}, slowest ${ms(Math.max(...times))}`;
    report(
      `click to DOM, 15×15, ${mode}, CPU ÷ 4`,
      figures,
      '9 in 10 within 16 ms',
      quantile(times, 0.9) <= 16,
    );
  }
}

/** Whole games, hints against `hard`. Played by script, so that no shift is excused as following input. */
async function playing(withPage, report) {
  for (const size of [3, 15]) {
    const { moves, longTasks, shift } = await withPage(OURS, async (page) => {
      await mount(page, 1, `size="${size}" difficulty="hard" controls="all" seed="1"`);
      await sleep(300);
      return page.$eval('tic-tac-toe', async (board) => {
        const entries = [];
        new PerformanceObserver((list) => entries.push(...list.getEntries())).observe({
          entryTypes: ['longtask', 'layout-shift'],
        });
        while (board.game.turn) {
          const hint = await board.hint();
          await new Promise((resolve) => setTimeout(resolve, 100));
          if (hint) board.play(hint.cell);
        }
        await new Promise((resolve) => setTimeout(resolve, 600));
        return {
          moves: board.game.moves.length,
          longTasks: entries.filter(({ entryType }) => entryType === 'longtask').length,
          shift: entries.reduce((sum, { value = 0 }) => sum + value, 0),
        };
      });
    });
    report(
      `${size}×${size}, a game of ${moves} moves`,
      `${longTasks} tasks over 50 ms, layout shift ${shift}`,
      'none of either',
      !longTasks && !shift,
    );
  }
}

/** The two longest computations besides a move on a large board. */
async function coaching(withPage, report) {
  const longGame = await playGame({ X: level('medium'), O: level('medium') }, 1, {
    size: 15,
    winLength: 7,
  });
  for (const [name, attributes, moves] of [
    [
      'the first hard reply in vanishing',
      'variant="vanishing" difficulty="hard" reply-delay="0"',
      [1],
    ],
    [
      `a review of ${longGame.moves.length} moves on 15×15`,
      'size="15" win-length="7"',
      longGame.moves,
    ],
  ]) {
    const { time, longTasks } = await withPage(OURS, async (page) => {
      await mount(page, 1, `disabled ${attributes}`);
      return page.$eval(
        'tic-tac-toe',
        async (board, moves) => {
          const entries = [];
          board.load({ moves });
          // Loading and drawing the game are not the work that is measured.
          await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
          new PerformanceObserver((list) => entries.push(...list.getEntries())).observe({
            type: 'longtask',
          });
          const start = performance.now();
          board.disabled = false;
          await (board.game.turn
            ? new Promise((resolve) => board.addEventListener('game-move', resolve))
            : board.review());
          const time = performance.now() - start;
          await new Promise((resolve) => setTimeout(resolve, 200));
          return { time, longTasks: entries.length };
        },
        moves,
      );
    });
    report(name, `${ms(time)}, ${longTasks} tasks over 50 ms`, 'none', !longTasks);
  }
}

async function idling(withPage, report) {
  const busy = await withPage(OURS, async (page) => {
    await mount(page, 200, 'reply-delay="0"');
    await page.$$eval('tic-tac-toe', (boards) => boards.forEach((board) => board.play(4)));
    await sleep(3000);
    const before = await page.metrics();
    await sleep(3000);
    const after = await page.metrics();
    const kinds = ['ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'];
    return kinds.reduce((sum, kind) => sum + 1000 * (after[kind] - before[kind]), 0);
  });
  report('200 idle boards, script, style and layout in 3 s', ms(busy), 'none', busy === 0);
}
