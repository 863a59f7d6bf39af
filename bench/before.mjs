// The computer of an earlier commit, as a rival and a yardstick.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';

/** The last commit with a hand-tuned estimate in place of the network. */
export const BEFORE = 'b083a30';

const folder = mkdtempSync(join(tmpdir(), 'tic-tac-toe-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

const input = execFileSync('git', ['archive', BEFORE, 'src/opponent', 'src/rules'], {
  cwd: join(import.meta.dirname, '..'),
});
execFileSync('tar', ['-x'], { cwd: folder, input });
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
// File by file, as in dist/lib. A bundle would turn its constants into variables, which are slower.
buildSync({
  absWorkingDir: folder,
  entryPoints: readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts')),
  outdir: 'lib',
  target: 'es2022',
});

/** The module that exports its `chooseMove`. */
export const BEFORE_URL = pathToFileURL(join(folder, 'lib/opponent/choose-move.js')).href;
const { chooseMove } = await import(BEFORE_URL);

export const hardBefore = (game, seed) => chooseMove(game, { difficulty: 'hard', seed });
