import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from './support.mjs';

/** The commit whose `hard` is the one to beat. */
export const RELEASE = '2f915df';

/** The opponent as it was then, built from git history. */
async function buildRelease() {
  const folder = mkdtempSync(join(tmpdir(), 'tic-tac-toe-'));
  try {
    const cwd = join(import.meta.dirname, '..');
    const input = execFileSync('git', ['archive', RELEASE, 'src', 'tsconfig.json'], { cwd });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    const from = (file) => JSON.stringify(join(folder, 'src/opponent', file));
    const code = await bundle(
      `export * from ${from('choose-move.ts')}; export * from ${from('position.ts')};`,
      { format: 'esm', target: 'es2022' },
    );
    return await import(`data:text/javascript,${encodeURIComponent(code)}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { chooseMove, Position } = await buildRelease();

export const releasedHard = (game, seed) => chooseMove(game, { difficulty: 'hard', seed });
export { Position as ReleasedPosition };
