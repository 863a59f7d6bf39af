import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../scripts/browser.mjs';

export const ROOT = join(import.meta.dirname, '../..');
export const SCRIPT = '<script src="tic-tac-toe.js"></script>';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

export const htmlPage = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>
  <meta name="viewport" content="width=device-width">${body}`;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tic-tac-toe-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function run(command, args, cwd = ROOT) {
  try {
    return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe', timeout: 600_000 });
  } catch (error) {
    throw new Error(`${command} failed:\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

/** A project outside the checkout, with the packed package and these others installed. */
export function installPacked(...others) {
  const folder = scratchFolder();
  run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const tarball = join(folder, `${name}-${version}.tgz`);
  install(folder, '--ignore-scripts', tarball, ...others);
  return { folder, tarball };
}

export function install(folder, ...args) {
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...args], folder);
}

export function typeCheck(folder, files) {
  const options = '--noEmit --strict --jsx react-jsx --module nodenext --target es2022'.split(' ');
  run(join(ROOT, 'node_modules/.bin/tsc'), [...options, ...files], folder);
}

/**
 * Chrome, and a server for the built site. A test fails if its pages log an error or a warning.
 * `open(path)` opens a file of the site; `show(body)` a page of that markup.
 */
export function useBrowser() {
  const served = new Map();
  const faults = [];
  let browser, context;
  const server = createServer(({ url }, response) => {
    const file = join(ROOT, 'site', url);
    const { body, headers } = served.get(url) ?? { body: existsSync(file) && readFileSync(file) };
    const status = body ? 200 : url === '/favicon.ico' ? 204 : 404;
    response.writeHead(status, { 'content-type': TYPES[extname(url)] ?? 'text/plain', ...headers });
    response.end(body || undefined);
  });

  before(async () => {
    browser = await puppeteer.launch(await findBrowser(['chrome']));
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterEach(async () => {
    await context?.close();
    context = undefined;
    assert.deepEqual(faults.splice(0), []);
  });
  after(async () => {
    await browser.close();
    server.close();
  });

  async function open(path, prepare) {
    context ??= await browser.createBrowserContext();
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (log) => /error|warn/.test(log.type()) && faults.push(log.text()));
    await prepare?.(page);
    await page.goto(new URL(path, `http://127.0.0.1:${server.address().port}`).href);
    return page;
  }
  const serve = (path, body, headers) => served.set(path, { body, headers });
  function show(body, { headers, prepare } = {}) {
    serve('/test.html', htmlPage(body), headers);
    return open('/test.html', prepare);
  }
  return { open, show, serve };
}

export const part = (name) => `tic-tac-toe >>> [part~=${name}]`;
export const cell = (index) => `${part('cell')}[value="${index}"]`;
export const read = (page, reader, ...args) => page.$eval('tic-tac-toe', reader, ...args);

/** `waitForSelector` waits for a change in the document, and misses those in a shadow root. */
export const untilShown = (page, selector) =>
  page.waitForFunction(
    (inner) => document.querySelector('tic-tac-toe').shadowRoot.querySelector(inner),
    { polling: 10 },
    selector.split('>>>')[1],
  );

export const untilPersonToMove = (page, board) =>
  page.waitForFunction(
    (element) => !element.game.turn || element.shadowRoot.querySelector('[part=board].open'),
    { polling: 10 },
    board,
  );

/** Plays the first free cell until the game is over. `act` takes the cell's button. */
export async function playToTheEnd(
  page,
  act = (button) => button.click(),
  selector = 'tic-tac-toe',
) {
  const board = await page.waitForSelector(selector);
  for (;;) {
    await untilPersonToMove(page, board);
    const result = await board.evaluate(({ game }) => game.result);
    if (result !== 'None') return result;
    const button = await board.$('>>> [part~=cell][aria-disabled=false]');
    const before = await board.evaluate(({ game }) => game.moves.length);
    await act(button);
    await page.waitForFunction(({ game }, count) => game.moves.length > count, {}, board, before);
  }
}

/** Real touches. Each carries the time at which it was meant, however busy this machine is. */
export async function tapAt(page, spot, time = Date.now()) {
  const session = await page.createCDPSession();
  for (const [type, touchPoints] of Object.entries({ touchStart: [spot], touchEnd: [] })) {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: time / 1000 });
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
}
