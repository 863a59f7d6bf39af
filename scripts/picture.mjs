// Makes the README's picture from the built game: npm run build && node scripts/picture.mjs
import puppeteer from 'puppeteer-core';
import { findBrowser } from './browser.mjs';

const LOST_GAME = [49, 40, 41, 50, 33, 57, 30, 32, 25, 17, 21, 48, 24, 58, 42, 56, 64, 55, 54, 59];

const BOARD = '<tic-tac-toe size="9" controls="all"></tic-tac-toe>';
const PAGE = `<!doctype html>
  <style>
    body { display: flex; width: max-content; margin: 0; font-family: 'Noto Sans', system-ui }
    tic-tac-toe { width: 320px; padding: 16px 20px; background: #fff }
    tic-tac-toe:last-of-type { background: #17181c; color: #e9eaee }
  </style>
  ${BOARD.repeat(3)}`;

const browser = await puppeteer.launch(await findBrowser(['chrome']));
const page = await browser.newPage();
await page.setViewport({ width: 1080, height: 700, deviceScaleFactor: 4 / 3 });
await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
await page.setContent(PAGE);
await page.addScriptTag({ path: 'dist/tic-tac-toe.js' });

const boards = await page.$$('tic-tac-toe');
for (const board of boards) {
  await board.evaluate((element, moves) => (element.load({ moves }), element.review()), LOST_GAME);
}
const [, why, practice] = boards;
await (await practice.$('>>> [part~=try]')).click();
await (await why.$('>>> [part~=why]')).click();
await page.waitForFunction(
  ({ shadowRoot }) => shadowRoot.querySelector('[part=win-line]'),
  {},
  why,
);
await page.mouse.move(0, 0);
await (await page.$('body')).screenshot({ path: 'docs/game.png' });
await browser.close();
