import { readFileSync } from 'node:fs';
import { gzipSize, SINGLE_FILE_TARGET, SIZE_LIMITS } from '../scripts/size.mjs';
import { bundle, PEERS } from './support.mjs';

const bytes = (count) => `${count.toLocaleString('en')} bytes after gzip -9`;
const fromCore = (names) => bundle(`export ${names} from '../dist/lib/core.js'`, { format: 'esm' });

export default async function size(report) {
  const whole = gzipSize(readFileSync(new URL('../dist/tic-tac-toe.js', import.meta.url)));
  report(
    'dist/tic-tac-toe.js',
    bytes(whole),
    `at most ${SINGLE_FILE_TARGET}`,
    whole <= SINGLE_FILE_TARGET,
  );
  for (const [name, path] of Object.entries(PEERS)) {
    report(name, bytes(gzipSize(await bundle(`import '${path}'`))));
  }
  report(
    'dist/core.js',
    bytes(gzipSize(readFileSync(new URL('../dist/core.js', import.meta.url)))),
  );
  const core = await fromCore('*');
  report('the core entry', bytes(gzipSize(core)), 'no Lit', !/lit-html|litElement/.test(core));
  const alone = gzipSize(await fromCore('{ checkGameWinner }'));
  report(
    'checkGameWinner alone',
    bytes(alone),
    `under ${SIZE_LIMITS.checkGameWinner}`,
    alone < SIZE_LIMITS.checkGameWinner,
  );
}
