// Writes the front page, the review page, the manual and the examples to site/, which any static host can serve.
// It follows pack.mjs, which builds the package and leaves its tarball there.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import { examplePages } from './pages/examples.mjs';
import { frontPage } from './pages/front.mjs';
import { layOut } from './pages/layout.mjs';
import { manualPages } from './pages/manual.mjs';
import { reviewPage } from './pages/review.mjs';

// Examples and snippets look for the script beside them, as they will on a reader's disk.
for (const folder of ['site', 'site/examples', 'site/docs']) {
  cpSync('dist', folder, { recursive: true, filter: (path) => !/(lib|\.d\.ts)$/.test(path) });
}
cpSync('LICENSE', 'site/LICENSE.txt');
await build({
  entryPoints: ['site', 'front', 'review'].flatMap((name) => [
    `demo/${name}.css`,
    `demo/${name}.ts`,
  ]),
  outdir: 'site',
  bundle: true,
});

for (const page of [frontPage(), reviewPage(), ...examplePages(), ...manualPages()]) {
  const file = `site/${page.path}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, page.bytes ?? layOut(page));
}
