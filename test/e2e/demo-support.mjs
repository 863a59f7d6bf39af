import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ROOT } from './support.mjs';

export const PHONE = { width: 320, height: 640 };

export async function assertFitsAndPassesAxe(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await page.addScriptTag({ path: join(ROOT, 'node_modules/axe-core/axe.min.js') });
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map(({ finished }) => finished)),
    );
    const { violations } = await page.evaluate('axe.run()');
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}
