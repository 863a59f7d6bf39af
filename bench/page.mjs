import { setTimeout as sleep } from 'node:timers/promises';
import { againstBaseline } from './baseline.mjs';
import { inTurns, mount, openBrowser, OURS, SPLIT } from './browser.mjs';
import { level, playGame } from './players.mjs';
import { bundle, median, ms, PEERS, quantile } from './support.mjs';

/** The rule that docs/performance.md offers to pages with many boards. */
const SKIP_OFF_SCREEN = `document.head.innerHTML =
  '<style>tic-tac-toe { content-visibility: auto; contain-intrinsic-size: auto 20em auto 31em }</style>';`;

const BOARDS = { 'This element': OURS };
for (const [name, path] of Object.entries(PEERS)) BOARDS[name] = await bundle(`import '${path}'`);

export default async function inPage(report) {
  const { version, withPage, close } = await openBrowser();
  const sections = {
    Loading: [loading],
    Mounting: [mounting],
    Playing: [clicking, playing, coaching, idling],
    'No slower than before': [againstBaseline],
  };
  try {
    report('Browser', version);
    for (const [title, measures] of Object.entries(sections)) {
      console.log(` ${title}`);
      for (const measure of measures) await measure(withPage, report);
    }
  } finally {
    await close();
  }
}

/** From the next click to the frame after it. */
function timeFirstClick() {
  window.firstClick = new Promise((done) =>
    addEventListener('click', () => done(performance.now()), true),
  ).then(async (start) => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return performance.now() - start;
  });
}

/** From navigation to the first frame with a board, which must then take a click. */
async function loading(withPage, report) {
  const body = `<script type="module">
    window.playable = Promise.resolve(mountBoards(document.querySelector('main'), 1))
      .then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
      .then(() => performance.now());
  </script>`;
  async function prepare(page) {
    const bytesPerSecond = 1_600_000 / 8;
    await page.emulateNetworkConditions({
      download: bytesPerSecond,
      upload: bytesPerSecond,
      latency: 150,
    });
    await page.emulateCPUThrottling(4);
  }
  async function untilPlayable(page) {
    const time = await page.evaluate('playable');
    const cell = await page.$('main >>> button');
    const empty = await cell.evaluate(({ innerHTML }) => innerHTML);
    await page.evaluate(timeFirstClick);
    await cell.click();
    await page.waitForFunction(({ innerHTML }, empty) => innerHTML !== empty, {}, cell, empty);
    return { time, click: await page.evaluate('firstClick') };
  }
  const peers = ['A bare Lit and XState board', 'A React and XState board'];
  const boards = {
    'The single file': OURS,
    'dist/split': SPLIT,
    ...Object.fromEntries(peers.map((name) => [name, BOARDS[name]])),
  };
  const times = await inTurns(9, boards, (script) =>
    withPage(script, untilPlayable, { prepare, body }),
  );
  const usual = (name, figure) => median(times[name].map((run) => run[figure]));
  for (const name of Object.keys(boards)) {
    const ratio = usual(name, 'time') / usual('A bare Lit and XState board', 'time');
    const figure = `${ms(usual(name, 'time'))}, ${ratio.toFixed(2)} of the bare board; first click ${ms(usual(name, 'click'))}`;
    report(name, figure, name === 'dist/split' && 'at most 1.25', ratio <= 1.25);
  }
}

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
  const boards = {
    ...BOARDS,
    'A static clone': await staticClone(withPage),
    'This element, with the rule below': OURS + SKIP_OFF_SCREEN,
  };
  const times = await inTurns(5, boards, (script) =>
    withPage(script, async (page) => [await mount(page, 1), await mount(page, 200)]),
  );
  for (const [name, runs] of Object.entries(times)) {
    const [first, many] = [0, 1].map((index) => ms(median(runs.map((run) => run[index]))));
    report(name, `the first ${first}, then 200 ${many}`);
  }
  const { few, many } = await inTurns(3, { few: 200, many: 2000 }, (count) =>
    withPage(OURS, (page) => mount(page, count)),
  );
  const ratio = median(many) / median(few);
  const figure = `${ms(median(many))}, ${ratio.toFixed(1)} times as long as 200`;
  report('2,000 boards', figure, 'at most 12 times', ratio <= 12);
}

/** Clicks cells of a new 15×15 board with the real mouse; returns each time to the mark in the DOM. */
async function timeClicks(page, mode) {
  await mount(page, 1, `size="15" controls="all" mode="${mode}" reply-delay="100000"`);
  const board = await page.$('tic-tac-toe');
  const centres = await board.evaluate(({ shadowRoot }) => {
    let start;
    window.times = [];
    shadowRoot.addEventListener('click', () => (start = performance.now()), true);
    new MutationObserver(() => {
      if (start) window.times.push(performance.now() - start);
      start = 0;
    }).observe(shadowRoot.querySelector('[part~=board]'), { subtree: true, childList: true });
    return [...shadowRoot.querySelectorAll('[part~=cell]')]
      .map((cell) => cell.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  });
  for (let move = 0; move < 20; move++) {
    await page.mouse.click(...centres[(move * 37) % 225]);
    await sleep(300);
    if (mode === 'one-player') await board.evaluate((element) => element.undo());
  }
  const times = await page.evaluate('times');
  if (times.length !== 20) throw new Error(`20 clicks made ${times.length} marks.`);
  return times;
}

async function clicking(withPage, report) {
  for (const [name, mode] of [
    ['One player', 'one-player'],
    ['Two players', 'two-player'],
  ]) {
    const times = await withPage(OURS, async (page) => {
      await page.emulateCPUThrottling(4);
      return timeClicks(page, mode);
    });
    const most = quantile(times, 0.9);
    const figures = `median ${ms(median(times))}, 9 in 10 within ${ms(most)}, first click ${ms(times[0])}`;
    report(name, figures, '9 in 10 within 16 ms', most <= 16);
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
