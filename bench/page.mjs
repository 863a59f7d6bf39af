import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../scripts/browser.mjs';
import { bundle, median, ms, PEERS, quantile } from './support.mjs';

const OURS = `${readFileSync(new URL('../dist/tic-tac-toe.js', import.meta.url), 'utf8')}
  window.mountBoards = (parent, count, attributes = '') => {
    parent.innerHTML = ('<tic-tac-toe ' + attributes + '></tic-tac-toe>').repeat(count);
    return Promise.all([...parent.children].map((board) => board.updateComplete));
  };`;

/** The rule that docs/performance.md offers to pages with many boards. */
const SKIP_OFF_SCREEN = `document.head.innerHTML =
  '<style>tic-tac-toe { content-visibility: auto; contain-intrinsic-size: auto 20rem auto 31rem }</style>';`;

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
    for (const measure of [mounting, clicking, playing, idling]) await measure(withPage, report);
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

async function mounting(withPage, report) {
  const cases = [
    ['200 boards', OURS, 200],
    ['2,000 boards', OURS, 2000],
  ];
  for (const [name, path] of Object.entries(PEERS)) {
    cases.push([name, await bundle(`import '${path}'`), 200]);
  }
  cases.push(['with content-visibility from the page', OURS + SKIP_OFF_SCREEN, 200]);
  const times = cases.map(() => []);
  // Taking turns, each in a new page, spreads the machine's noise over all of them.
  for (let round = 0; round < 15; round++) {
    for (const [index, [, script, count]] of cases.entries()) {
      times[index].push(
        await withPage(script, async (page) => (await sleep(900), mount(page, count))),
      );
    }
  }
  const [few, many, bare, ...others] = times.map(median);
  report(
    'mounting 200 boards',
    `${ms(few)}; bare Lit and XState ${ms(bare)}; ${(few / bare).toFixed(1)}×`,
    'at most 3×',
    few <= 3 * bare,
  );
  others.forEach((time, index) =>
    report(`mounting 200, ${cases[index + 3][0]}`, `${ms(time)}; ${(time / bare).toFixed(1)}×`),
  );
  report(
    'mounting 2,000 boards',
    `${ms(many)}; ${(many / few).toFixed(1)}× the 200`,
    'at most 12×',
    many <= 12 * few,
  );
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
