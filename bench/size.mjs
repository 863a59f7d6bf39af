import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import { gzipSize, SIZE_LIMITS } from '../scripts/size.mjs';
import { bundle, PEERS } from './support.mjs';

const built = (file) => readFileSync(new URL(`../dist/${file}`, import.meta.url));
const fromCore = (names) =>
  bundle(`export ${names} from '../dist/lib/entries/core.js'`, { format: 'esm' });
const bytes = (count) => count.toLocaleString('en');
const sizes = (code) =>
  `gzip -9 ${bytes(gzipSize(code))}, Brotli ${bytes(brotliCompressSync(code).length)}`;

export default async function size(report) {
  const { split, room, checkGameWinner } = SIZE_LIMITS;
  for (const [file, limit] of [
    ['tic-tac-toe.js', 68_000],
    ['split/tic-tac-toe.js', split],
    ['tic-tac-toe-room.js', room],
  ]) {
    const whole = built(file);
    report(`dist/${file}`, sizes(whole), `gzip at most ${bytes(limit)}`, gzipSize(whole) <= limit);
  }
  for (const file of readdirSync(new URL('../dist/split', import.meta.url))) {
    if (/^(?!tic).*\.js$/.test(file)) report(`  then ${file}`, sizes(built(`split/${file}`)));
  }
  const element = "import '../dist/lib/entries/index.js'";
  report('The element, bundled by esbuild', sizes(await bundle(element, { format: 'esm' })));
  report(
    'The same, without Lit and XState',
    sizes(await bundle(element, { format: 'esm', packages: 'external' })),
  );
  for (const [name, path] of Object.entries(PEERS)) {
    report(name, sizes(await bundle(`import '${path}'`)));
  }
  const core = await fromCore('*');
  report('The core entry, with XState', sizes(core), 'no Lit', !/lit-html|litElement/.test(core));
  report('dist/core.js', sizes(built('core.js')));
  const alone = await fromCore('{ checkGameWinner }');
  report(
    'checkGameWinner alone',
    sizes(alone),
    `gzip under ${bytes(checkGameWinner)}`,
    gzipSize(alone) < checkGameWinner,
  );
}
