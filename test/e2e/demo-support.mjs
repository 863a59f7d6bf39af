import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './support.mjs';

export const PHONE = { width: 320, height: 640 };

/** The site works from a disk too. */
export const onDisk = (path) => new URL(path, pathToFileURL(join(ROOT, 'site/'))).href;

export const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

/** Presses a Copy button, and gives what the clipboard then holds. */
export async function copyWith(page, button) {
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
  await page.click(button);
  await page.waitForSelector(`${button}::-p-text(Copied)`);
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function assertFitsAndPassesAxe(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await page.addScriptTag({ path: join(ROOT, 'node_modules/axe-core/axe.min.js') });
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
    const { violations } = await page.evaluate('axe.run({ iframes: false, preload: false })');
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}
