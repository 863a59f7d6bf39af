// Phones that play in a room.
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../scripts/browser.mjs';
import { afterTest, until } from './rooms-support.mjs';
import { cell, read } from './support.mjs';

export const roomPart = (name) => `tic-tac-toe-room >>> [part~=${name}]`;

export const untilState = (page, wanted) =>
  until(() => page.$eval('tic-tac-toe-room', ({ state }, wanted) => state === wanted, wanted));

/** Gives `phone(url)`, which opens a page in a browser that has never been there. */
export function usePhones() {
  let browser;
  before(async () => (browser = await puppeteer.launch(await findBrowser(['chrome']))));
  after(() => browser.close());

  return async function phone(url, { language = 'en', cookie } = {}) {
    const context = await browser.createBrowserContext();
    const faults = [];
    afterTest(async () => (await context.close(), assert.deepEqual(faults, [])));
    if (cookie) await context.setCookie({ domain: '127.0.0.1', httpOnly: true, ...cookie });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    await page.setViewport({ width: 320, height: 640, isMobile: true, hasTouch: true });
    const session = await page.createCDPSession();
    await session.send('Emulation.setUserAgentOverride', {
      userAgent: await browser.userAgent(),
      acceptLanguage: language,
    });
    await page.goto(url);
    await until(() => page.$(cell(0)));
    return page;
  };
}

/** Presses "Play a friend", and gives the link. */
export async function invite(page) {
  await page.locator(roomPart('invite')).click();
  await untilState(page, 'waiting');
  return page.$eval(roomPart('link'), ({ value }) => value);
}

export async function accept(page) {
  await untilState(page, 'invited');
  await page.locator(roomPart('join')).click();
  await untilState(page, 'playing');
  return page;
}

/** The two press these cells in turn, and each move must reach the other. */
export async function pressInTurn([mover, other], cells) {
  for (const index of cells) {
    await mover.locator(`${cell(index)}[aria-disabled=false]`).click();
    await until(() => read(other, ({ game }, index) => game.moves.at(-1) === index, index));
    [mover, other] = [other, mover];
  }
}
