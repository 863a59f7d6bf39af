// It takes over a minute, which is too long for `npm test`. That has the other two variants.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { ROOT, scratchFolder } from './support.mjs';

it('a review agrees with the solver on every move of vanishing', async () => {
  const outfile = join(scratchFolder(), 'every-move.mjs');
  const entryPoints = [join(ROOT, 'test/support/every-move.js')];
  buildSync({ entryPoints, outfile, bundle: true, format: 'esm' });
  const { reviewEveryMove } = await import(pathToFileURL(outfile));
  assert.deepEqual(await reviewEveryMove('vanishing'), { positions: 66_682 });
});
