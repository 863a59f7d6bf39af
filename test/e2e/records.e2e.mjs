// The manual's recipe that shows a room's result.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { snippetsUnder } from './snippets.mjs';
import { read, ROOT, SCRIPT, useBrowser } from './support.mjs';

const { show } = useBrowser();
const core = pathToFileURL(join(ROOT, 'dist/core.js')).href;
const recipe = snippetsUnder('records.md', 'In code')[0].replace('tic-tac-toe-element/core', core);
const { tagFor } = await import(`data:text/javascript,${encodeURIComponent(recipe)}`);

for (const [rules, moves, winner] of [
  [{ variant: 'classic', size: 7, winLength: 3 }, [0, 7, 1, 8, 2], 'O'],
  [{ variant: 'misere', size: 3, winLength: 3 }, [0, 3, 1, 4, 2], 'X'],
]) {
  it(`shows a room’s ${rules.variant} game that O opened, with the same winner`, async () => {
    const page = await show(SCRIPT + tagFor({ rules, opener: 'O', moves }));
    assert.deepEqual(await read(page, ({ game }) => [game.moves, game.winner]), [moves, winner]);
  });
}
