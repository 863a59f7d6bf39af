import assert from 'node:assert/strict';
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSize, SIZE_LIMITS } from '../../scripts/size.mjs';
import {
  cell,
  htmlPage,
  part,
  playToTheEnd,
  read,
  ROOT,
  scratchFolder,
  SCRIPT,
  untilPersonToMove,
  useBrowser,
} from './support.mjs';

const { open, serve, show } = useBrowser();
const statusOf = (page) => page.$eval(part('status'), ({ innerText }) => innerText.trim());

it('is within its size limit', () => {
  const size = gzipSize(readFileSync(join(ROOT, 'dist/tic-tac-toe.js')));
  assert.ok(size <= SIZE_LIMITS.singleFile, `${size} bytes after gzip -9`);
});

it('is ASCII, as is every language file, so that no page encoding can garble it', () => {
  const languages = readdirSync(join(ROOT, 'dist/locales')).filter((file) => file.endsWith('.js'));
  assert.ok(languages.length);
  for (const file of ['tic-tac-toe.js', ...languages.map((name) => `locales/${name}`)]) {
    assert.ok(
      readFileSync(join(ROOT, 'dist', file)).every((byte) => byte < 128),
      file,
    );
  }
});

const WITHOUT_CHARSET = {
  'file://'(body) {
    const folder = scratchFolder();
    cpSync(join(ROOT, 'site'), folder, { recursive: true });
    writeFileSync(join(folder, 'page.html'), body);
    return open(pathToFileURL(join(folder, 'page.html')));
  },
  HTTP(body) {
    serve('/bare.html', body);
    return open('/bare.html');
  },
};

for (const [source, openPage] of Object.entries(WITHOUT_CHARSET)) {
  it(`plays the README’s two lines with the right text, from ${source} with no charset`, async () => {
    const [, twoLines] = readFileSync(join(ROOT, 'README.md'), 'utf8').match(/```html\n([^]*?)```/);
    const page = await openPage(twoLines);
    assert.notEqual(await page.evaluate('document.characterSet'), 'UTF-8');
    const seen = new Set();
    await playToTheEnd(page, async () => {
      await page.click(cell((await read(page, (element) => element.hint())).cell));
      seen.add(await statusOf(page));
    });
    assert.ok(seen.has('Computer is thinking…'));
    assert.equal(await statusOf(page), 'It’s a tie');
    await page.addScriptTag({ url: 'locales/ja.js' });
    await read(page, (element) => (element.lang = 'ja'));
    assert.match(await statusOf(page), /^引き分け/);
  });
}

const INPUTS = {
  mouse: (page) => playToTheEnd(page),
  async keyboard(page) {
    await page.keyboard.press('Tab');
    return playToTheEnd(page, async (button) => {
      const index = await button.evaluate(({ value }) => Number(value));
      const across = Array(index % 3).fill('ArrowRight');
      const down = Array(Math.floor(index / 3)).fill('ArrowDown');
      for (const key of ['PageUp', 'Home', ...across, ...down, index % 2 ? 'Enter' : 'Space']) {
        await page.keyboard.press(key);
      }
    });
  },
};

for (const mode of ['one-player', 'two-player']) {
  for (const [input, playGame] of Object.entries(INPUTS)) {
    it(`plays a ${mode} game from file:// by ${input}, with one game-over`, async () => {
      const folder = scratchFolder();
      const listener = `addEventListener('game-over', (event) => (window.heard ??= []).push(event.detail.result))`;
      const body = `${SCRIPT}<tic-tac-toe mode="${mode}"></tic-tac-toe><script>${listener}</script>`;
      copyFileSync(join(ROOT, 'dist/tic-tac-toe.js'), join(folder, 'tic-tac-toe.js'));
      writeFileSync(join(folder, 'page.html'), htmlPage(body));
      const page = await open(pathToFileURL(join(folder, 'page.html')));
      const result = await playGame(page);
      assert.deepEqual(await page.evaluate('heard'), [result]);
    });
  }
}

it('can be loaded twice, once as a module, with languages before and after', async () => {
  const page = await show(`<script src="locales/ja.js"></script>${SCRIPT}
    <script type="module" src="tic-tac-toe.js"></script>
    <tic-tac-toe lang="ja" reply-delay="0"></tic-tac-toe><script src="locales/fr.js"></script>`);
  assert.equal(await statusOf(page), 'あなたの番です');
  await read(page, (element) => (element.lang = 'fr-CA'));
  assert.equal(await statusOf(page), 'À vous de jouer');
  assert.notEqual(await playToTheEnd(page), 'None');
});

it('carries on after a reload with the same game, score and settings', async () => {
  // The parser hands these over one at a time, in an order where each needs the next.
  const attributes = 'storage-key="game" win-length="4" size="5" controls="all"';
  const page = await show(`${SCRIPT}<tic-tac-toe ${attributes}></tic-tac-toe>`);
  await page.click(part('settings'));
  await page.select('tic-tac-toe >>> [name=mode]', 'two-player');
  await page.type('tic-tac-toe >>> [name=oName]', 'Bo\n');
  await playToTheEnd(page);
  for (const target of [part('restart'), cell(12), cell(13), part('undo')])
    await page.click(target);
  const before = await read(page, (element) => element.save());
  await page.reload();
  assert.deepEqual(await read(page, (element) => element.save()), before);
  assert.deepEqual([before.moves, before.score.X + before.score.O], [[12], 1]);
  assert.match(await statusOf(page), /Bo\s+to play/);
});

it('breaks no strict Content-Security-Policy, and makes no request', async () => {
  const requests = [];
  const page = await show(`${SCRIPT}<tic-tac-toe controls="all" reply-delay="0"></tic-tac-toe>`, {
    headers: {
      'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
    },
    prepare: (page) =>
      page.on('request', (request) => requests.push(new URL(request.url()).pathname)),
  });
  await page.click(part('settings'));
  await playToTheEnd(page);
  for (let size = 4; size <= 15; size++) {
    await page.select('tic-tac-toe >>> [name=size]', String(size));
    await page.click(part('hint'));
    await page.waitForFunction(() =>
      document.querySelector('tic-tac-toe').shadowRoot.querySelector('[part~=hinted]'),
    );
    await page.click(part('hinted'));
    await untilPersonToMove(page, await page.$('tic-tac-toe'));
    await page.click(part('undo'));
  }
  assert.equal(await read(page, ({ offsetWidth }) => offsetWidth), 540);
  assert.deepEqual(
    requests.filter((path) => path !== '/favicon.ico'),
    ['/test.html', '/tic-tac-toe.js'],
  );
});

it('leaves no board, timer, listener or style behind', async () => {
  const page = await show(SCRIPT, {
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        const { setTimeout: set, clearTimeout: clear } = window;
        window.timers = new Set();
        window.setTimeout = (callback, delay) => {
          const id = set(() => (window.timers.delete(id), callback()), delay);
          window.timers.add(id);
          return id;
        };
        window.clearTimeout = (id) => (window.timers.delete(id), clear(id));
      }),
  });
  const session = await page.createCDPSession();
  await page.evaluate(async () => {
    window.boards = [];
    for (const size of [3, 3, 9, 15]) {
      const element = document.body.appendChild(document.createElement('tic-tac-toe'));
      Object.assign(element, { size, difficulty: 'hard', replyDelay: 1e6, storageKey: `${size}` });
      element.play(4);
      await new Promise((resolve) => setTimeout(resolve, 20));
      element.remove();
      window.boards.push(new WeakRef(element));
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)));
  });
  await session.send('HeapProfiler.collectGarbage');
  const leftovers = await page.evaluate(() => [
    window.boards.filter((board) => board.deref()).length,
    window.timers.size,
    document.styleSheets.length + document.adoptedStyleSheets.length,
  ]);
  assert.deepEqual(leftovers, [0, 0, 0]);
  for (const expression of ['window', 'document', 'document.body']) {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', result);
    assert.deepEqual(listeners, []);
  }
});
