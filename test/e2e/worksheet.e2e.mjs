// The Puzzles example, opened from a disk on a phone. Judges that share no code with the engine prove each.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { play } from '../../dist/core.js';
import { solveGame } from '../support/solver.js';
import { threatJudge } from '../support/threats.js';
import { onDisk, PHONE, textOf } from './demo-support.mjs';
import { snippetsUnder } from './snippets.mjs';
import { useBrowser } from './support.mjs';

const { open, show } = useBrowser();
const THREATS = 5;

const openWorksheet = () =>
  open(onDisk('examples/puzzles.html'), (page) =>
    page.setViewport({ ...PHONE, hasTouch: true, isMobile: true }),
  );
const freeCells = ({ board }) => [...board.keys()].filter((cell) => !board[cell]);

/** Whether the move reaches the goal. On a large board, `hold` means that no run of threats wins. */
function isSolution(game, goal, cell) {
  if (game.size === 3) {
    const { outcome } = solveGame(game).find((move) => move.cell === cell);
    return outcome === 'win' || (goal === 'hold' && outcome === 'tie');
  }
  const next = play(game, cell);
  if (goal === 'hold') return !threatJudge(next, next.turn).winsWithin(THREATS);
  const judge = threatJudge(next, game.turn);
  return freeCells(next).every((reply) => judge.losesWithin(THREATS, reply));
}

it('has eight puzzles, each with a solution and a move that is none', async () => {
  const page = await openWorksheet();
  const puzzles = await page.$$eval('tic-tac-toe', (all) =>
    Promise.all(
      all.map(async (one) => ({ game: one.game, goal: one.goal, ...(await one.hint()) })),
    ),
  );
  assert.equal(puzzles.length, 8);
  for (const [index, { game, goal, cell }] of puzzles.entries()) {
    assert.ok(isSolution(game, goal, cell), `puzzle ${index + 1}`);
    const isWrong = (other) => !isSolution(game, goal, other);
    assert.ok(freeCells(game).reverse().some(isWrong), `puzzle ${index + 1}`);
  }
});

it('the manual’s large puzzle cannot be won after an idle move', async () => {
  const page = await show(snippetsUnder('puzzles.md', 'Puzzles')[0]);
  const game = await page.$eval('tic-tac-toe[solution]', ({ game }) => game);
  const idle = play(game, freeCells(game)[0]);
  assert.ok(threatJudge(idle, idle.turn).winsWithin(THREATS));
});

it('is got wrong, understood and solved by touch, and counts each puzzle once', async () => {
  const page = await openWorksheet();
  const boards = await page.$$('tic-tac-toe');
  const shown = (board, selector) =>
    page.waitForFunction(
      (node, inner) => node.shadowRoot.querySelector(inner),
      { polling: 10 },
      board,
      selector,
    );
  async function tap(board, name) {
    await (
      await shown(board, `[part~=${name}]`)
    ).evaluate((node) => node.scrollIntoView({ block: 'center' }));
    await (await board.$(`>>> [part~=${name}]`)).tap();
  }
  async function solve(board) {
    for (;;) {
      await shown(board, '[part=board].open, [part=status].win');
      if (await board.evaluate((node) => node.matches(':state(solved)'))) return;
      const { cell } = await board.evaluate((node) => node.hint());
      await tap(board, `cell-${cell}`);
      await shown(board, `[part~=cell-${cell}][aria-disabled=true]`);
    }
  }
  await page.$$eval('tic-tac-toe', (all) => all.forEach((one) => (one.replyDelay = 0)));

  await tap(boards[3], 'cell-2');
  await tap(boards[3], 'why');
  await shown(boards[3], '[part=win-line]');
  await tap(boards[3], 'try');
  // Until then, a tap on that spot of the screen counts as a double tap.
  await pause(450);
  for (const board of boards) await solve(board);
  await boards[0].evaluate((node) => node.restart());
  await solve(boards[0]);
  assert.equal(await textOf(page, 'output'), 'Solved: 8 of 8');
  await page.reload();
  await page.waitForSelector('output::-p-text(Solved: 8 of 8)');
});

it('calls the tempting moves of the last two puzzles wrong, and offers Why', async () => {
  const page = await openWorksheet();
  const boards = await page.$$('tic-tac-toe');
  for (const [board, cell] of [
    [boards[6], 33],
    [boards[7], 47],
  ]) {
    await board.evaluate((node, cell) => node.play(cell), cell);
    await page.waitForFunction((node) => node.matches(':state(wrong)'), { polling: 10 }, board);
    assert.ok(await board.$('>>> [part~=why]:not([aria-disabled=true])'));
  }
});
