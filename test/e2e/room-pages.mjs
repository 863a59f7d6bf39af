// Browsers on a page with a room, a real server behind it, and a network that a test can hold up.
// TEST_BROWSER=firefox|webkit picks another browser than Chrome.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, createServer as createRelay } from 'node:net';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { attachRooms } from '../../dist/lib/entries/server.js';
import { findBrowser } from '../../scripts/browser.mjs';
import { afterTest, listen, newFolder } from './rooms-support.mjs';
import { cell, htmlPage, part, ROOT } from './support.mjs';
import { launchWebKit } from './webkit.mjs';

const { TEST_BROWSER = 'chrome' } = process.env;

/** The options of a test that needs what only these browsers' drivers can do. */
export const onlyIn = (...names) => ({ skip: !names.includes(TEST_BROWSER) });

export const SCRIPT = '<script src="tic-tac-toe-room.js"></script>';
const TOUCH = TEST_BROWSER === 'chrome' && { hasTouch: true, isMobile: true };
export const PHONE = { width: 320, height: 568, ...TOUCH };

export const roomWith = (board = '', room = '') =>
  `${SCRIPT}<tic-tac-toe-room ${room}><tic-tac-toe ${board}></tic-tac-toe></tic-tac-toe-room>`;

let browser;
before(async () => {
  if (TEST_BROWSER === 'webkit') return void (browser = launchWebKit());
  const options = await findBrowser([TEST_BROWSER]);
  // Unlike 127.0.0.1, such a name on plain HTTP is no secure context, and is a site of its own.
  options.args?.push('--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server');
  browser = await puppeteer.launch(options);
});
after(() => browser.close());

/** A test fails if its pages log an error or a warning. */
const faults = [];
afterEach(() => assert.deepEqual(faults.splice(0), []));

/** Serves this markup, the built scripts, and rooms unless `rooms` is `false`. */
export async function site(body = roomWith(), { rooms = {}, headers, scripts = {} } = {}) {
  const served = { '/note-events.js': `(${noteEvents})()`, ...scripts };
  const server = createServer(({ url }, response) => {
    const file = join(ROOT, 'dist', url);
    const script = served[url] ?? (url.endsWith('.js') && existsSync(file) && readFileSync(file));
    const type = script ? 'text/javascript' : 'text/html';
    response.writeHead(200, { 'content-type': type, ...headers });
    response.end(script || htmlPage(`<script src="note-events.js"></script>${self.body}`));
  });
  const self = { body, cwd: newFolder(), ...(await listen(server)) };
  self.attach = async (options) => {
    const attached = await attachRooms(server, {
      database: join(self.cwd, 'rooms.db'),
      ...options,
    });
    afterTest(() => attached.close());
  };
  if (rooms) await self.attach(rooms);
  return self;
}

/** A way to a server whose traffic can be held, in either direction, and then let through. */
export async function line(target) {
  const held = { up: null, down: null };
  const sockets = new Set();
  const relay = createRelay((near) => {
    const far = connect(new URL(target.url).port, '127.0.0.1');
    for (const [way, from, to] of [
      ['up', near, far],
      ['down', far, near],
    ]) {
      const pass = (act) => (held[way] ? held[way].push(act) : act());
      sockets.add(from);
      from.on('data', (data) => pass(() => to.write(data)));
      from.on('close', () => pass(() => to.end())).on('error', () => {});
    }
  });
  function release() {
    const waiting = Object.values(held).flatMap((acts) => acts ?? []);
    held.up = held.down = null;
    for (const act of waiting) act();
  }
  return {
    ...(await listen(relay)),
    hold: (...ways) => ways.forEach((way) => (held[way] ??= [])),
    release,
    /** Loses all that is held, and ends every connection. */
    cut() {
      held.up = held.down = null;
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Runs in each page: notes the events that reach the window. */
function noteEvents() {
  if (window.heard) return;
  window.heard = [];
  for (const type of ['game-move', 'game-over', 'game-change', 'room-change', 'room-attention']) {
    addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
  }
}

/** A visitor with a browser of their own, or with `beside` another tab in someone's. */
export async function visit(url, { beside, viewport, prepare, inFrame } = {}) {
  const context = beside?.page.browserContext() ?? (await browser.createBrowserContext());
  const page = await context.newPage();
  // Browsers log each connection that fails, and a page cannot stop it.
  const note = (text, url) => /[?&]EIO=4/.test(text + url) || faults.push(text);
  page.on('pageerror', (error) => note(error.message));
  page.on(
    'console',
    (log) => /error|warn/.test(log.type()) && note(log.text(), log.location().url),
  );
  if (!beside) afterTest(() => context.close());
  if (viewport) await page.setViewport(viewport);
  // For pages that `site` does not serve.
  await page.evaluateOnNewDocument?.(noteEvents);
  await prepare?.(page);
  await page.goto(url);
  return visitorOn(page, () => (inFrame ? page.mainFrame().childFrames()[0] : page));
}

function visitorOn(page, frame) {
  const room = (read, ...args) => frame().$eval('tic-tac-toe-room', read, ...args);
  const board = (read, ...args) => frame().$eval('tic-tac-toe', read, ...args);
  const control = (name) => `tic-tac-toe-room >>>> [part~=${name}]`;
  const hit = (selector) => frame()[page.viewport()?.hasTouch ? 'tap' : 'click'](selector);

  /** Waits for a value, and fails with the last one that it saw. */
  async function reaches(read, expected, isMet = (value) => `${value}` === `${expected}`) {
    const deadline = Date.now() + 30_000;
    for (let value; !isMet((value = await read().catch((error) => error)));) {
      assert.ok(Date.now() < deadline, `Expected ${expected}, but it is ${value}.`);
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
  }
  const self = {
    page,
    room,
    board,
    control,
    reaches,
    id: () => room(({ room }) => room),
    state: () => room(({ state }) => state),
    link: () => frame().$eval(control('link'), ({ value }) => value),
    note: () => frame().$eval(control('note'), ({ textContent }) => textContent.trim()),
    moves: () => board(({ game }) => game.moves),
    /** The parts that are offered, apart from the note. */
    parts: () =>
      room(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll('a, button, input')].map(({ part }) => [...part].at(-1)),
      ),
    /** What a part says. */
    texts: (name) =>
      room(
        ({ shadowRoot }, name) =>
          [...shadowRoot.querySelectorAll(`[part~=${name}]`)].map(({ textContent }) =>
            textContent.replace(/\s+/g, ' ').trim(),
          ),
        name,
      ),
    status: () => frame().$eval(part('status'), ({ innerText }) => innerText.replace(/\s+/g, ' ')),
    heard: (type, field) =>
      frame().evaluate(
        (type, field) => window.heard.filter((it) => it.type === type).map((it) => it[field]),
        type,
        field,
      ),
    is: (state) => reaches(self.state, state),
    sees: (moves) => reaches(self.moves, moves),
    says: (text) => reaches(self.note, text, text.test && ((note) => text.test(note))),
    shows: (name) => reaches(() => frame().$eval(part(name), (it) => !!it), true),
    offers: (parts) => reaches(self.parts, parts.split(' ')),
    async press(name) {
      await reaches(self.parts, name, (parts) => parts.includes?.(name));
      // A finger is not taken at once on a spot where another button stood.
      if (page.viewport()?.hasTouch) await new Promise((resolve) => setTimeout(resolve, 450));
      await hit(control(name));
    },
    async resign() {
      await self.press('resign');
      await self.says(/^Do you give this game up/);
      await self.press('resign');
    },
    type: (text) => frame().type(control('name'), text),
    async play(index) {
      const mayPlay = ({ game, seat, disabled }) => game.turn === seat && !disabled;
      await reaches(() => board(mayPlay), true);
      await hit(cell(index));
    },
  };
  return self;
}

export const linkAt = ({ url }, id) => `${url}/?room=${id}`;

export async function invite(url, options) {
  const host = await visit(url, options);
  await host.press('invite');
  await host.is('waiting');
  return host;
}

export async function accept(link, name, options) {
  const guest = await visit(link, options);
  await guest.is('invited');
  await guest.room(({ shadowRoot }) => shadowRoot.querySelector('input').select());
  await guest.type(name);
  await guest.press('join');
  await guest.is('playing');
  return guest;
}

/** X and Bo in a new room. X connects by `way`. */
export async function twoPlayers(server, way = server, options) {
  const x = await invite(way.url, options);
  const o = await accept(linkAt(server, await x.id()), 'Bo', options);
  await x.is('playing');
  return [x, o];
}

/** The two take these cells in turn, and each move must reach the other. */
export async function takeTurns([mover, other], cells) {
  for (const index of cells) {
    const moves = [...(await mover.moves()), index];
    await mover.play(index);
    await other.sees(moves);
    [mover, other] = [other, mover];
  }
}
