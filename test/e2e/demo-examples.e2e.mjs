// Each example is tested as a reader has it: the source that it shows, saved beside the script.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { analyse, createGame, play } from '../../dist/core.js';
import { assertFitsAndPassesAxe, copyWith, PHONE, textOf } from './demo-support.mjs';
import {
  cell,
  part,
  playToTheEnd,
  read,
  ROOT,
  scratchFolder,
  untilShown,
  useBrowser,
} from './support.mjs';

const { open } = useBrowser();
const disk = scratchFolder();
const sourceOf = (name) => readFileSync(join(ROOT, 'demo/examples', name), 'utf8');
const scriptOf = (name) => (name === 'friend.html' ? 'tic-tac-toe-room.js' : 'tic-tac-toe.js');

/** The address of an example in a folder with nothing else but these downloads. */
function save(name, downloads = [scriptOf(name)]) {
  const folder = mkdtempSync(join(disk, 'saved-'));
  for (const file of downloads)
    cpSync(join(ROOT, 'site/examples', file), join(folder, file), { recursive: true });
  writeFileSync(join(folder, name), sourceOf(name));
  return pathToFileURL(join(folder, name)).href;
}

const until = (page, condition, ...args) =>
  page.waitForFunction(condition, { polling: 10 }, ...args);
const says = (page, selector, text) =>
  until(
    page,
    (selector, text) => document.querySelector(selector).textContent.includes(text),
    selector,
    text,
  );
const sees = (page, moves) =>
  until(
    page,
    (moves) => `${document.querySelector('tic-tac-toe').game.moves}` === moves,
    `${moves}`,
  );

async function click(page, selector) {
  await page.bringToFront();
  await page.click(selector);
}

async function followHints(page, board) {
  const isJudged = (element) =>
    element.matches(':state(solved)') || element.game.turn === element.humanMark;
  while (await board.evaluate((element) => !element.matches(':state(solved)'))) {
    await board.evaluate(async (element) => element.play((await element.hint()).cell));
    await until(page, isJudged, board);
  }
}

for (const name of readdirSync(join(ROOT, 'demo/examples'))) {
  it(`${name} shows and offers its source, fits a phone and passes axe`, async () => {
    const page = await open(`examples/${name}`, (page) => page.setViewport(PHONE));
    assert.equal(await textOf(page, '.code code'), sourceOf(name));
    const [source, script] = await page.$$eval('a[download]', (links) =>
      Promise.all(links.map(async ({ href }) => (await fetch(href)).text())),
    );
    assert.equal(source, sourceOf(name));
    assert.ok(script === readFileSync(join(ROOT, 'dist', scriptOf(name)), 'utf8'));
    await assertFitsAndPassesAxe(page);
  });

  it(`${name} plays on every open board when saved beside the script`, async () => {
    const page = await open(save(name));
    await page.waitForSelector(part('board'));
    for (const board of await page.$$('tic-tac-toe:not([disabled])')) {
      const before = await board.evaluate(({ game }) => game.moves.length);
      await (await board.$('>>> [part~=cell][aria-disabled=false]')).click();
      assert.ok((await board.evaluate(({ game }) => game.moves.length)) > before);
    }
  });
}

it('every example says what is missing when it is opened where it lies', async () => {
  for (const name of readdirSync(join(ROOT, 'demo/examples'))) {
    const { href } = pathToFileURL(join(ROOT, 'demo/examples', name));
    const page = await open(href, (page) =>
      page.removeAllListeners('console').removeAllListeners('pageerror'),
    );
    assert.ok(
      (await page.evaluate('document.body.innerText')).startsWith(`${scriptOf(name)} is missing`),
      name,
    );
    await page.close();
  }
});

it('the lesson values each cell as analyse does', async () => {
  const page = await open(save('lesson.html'));
  const { game, labels } = await page.$eval('#values', ({ game, labels }) => ({ game, labels }));
  const outcomes = analyse(game).map(({ cell, outcome }) => [cell, outcome]);
  assert.deepEqual(labels, Object.fromEntries(outcomes));
});

it('the lesson’s rules never lose, and its ticks are the replies that hold', async () => {
  const page = await open(save('lesson.html'));
  const rules = await page.$$eval('li b', (all) => all.map(({ textContent }) => textContent));
  const free = ({ board }) => [...board.keys()].filter((cell) => !board[cell]);
  const wins = (game, turn = game.turn) =>
    free(game).filter((cell) => play({ ...game, turn }, cell).winner);
  const other = ({ turn }) => (turn === 'X' ? 'O' : 'X');
  const isFork = (game) => game.turn && !wins(game).length && wins(game, other(game)).length > 1;
  const allowsFork = (game) => game.turn && free(game).some((cell) => isFork(play(game, cell)));
  const RULES = {
    'Win.': wins,
    'Block.': (game) => wins(game, other(game)),
    'Start in the centre.': ({ moves, board }) => (moves.length < 2 && !board[4] ? [4] : []),
    'Answer a centre opening in a corner.': ({ moves }) => (moves.length === 1 ? [0, 2, 6, 8] : []),
    'Allow no fork.': (game) => free(game).filter((cell) => !allowsFork(play(game, cell))),
  };
  const byTheRules = (game) => rules.map((rule) => RULES[rule](game)).find((cells) => cells.length);
  const canLose = (game, side) =>
    game.turn
      ? (game.turn === side ? byTheRules : free)(game).some((cell) =>
          canLose(play(game, cell), side),
        )
      : game.winner && game.winner !== side;
  for (const side of 'XO') assert.equal(canLose(createGame(), side), false);

  const diagrams = await page.$$eval('.pair > *', (all) =>
    all.map(({ game, labels }) => ({ game, labels })),
  );
  assert.equal(diagrams.length, 2);
  for (const { game, labels } of diagrams) {
    const holding = analyse(game).filter(({ outcome }) => outcome !== 'loss');
    assert.deepEqual(Object.keys(labels), holding.map(({ cell }) => `${cell}`).sort());
  }
});

it('the lesson replays a game, and its puzzles tell wrong from right', async () => {
  const page = await open(save('lesson.html'));
  await page.focus('[type=range]');
  await page.keyboard.press('End');
  assert.equal(await page.$eval('#replay', ({ game }) => game.result), 'X wins');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await page.$eval('#replay', ({ game }) => game.moves.length), 6);
  assert.match(await textOf(page, '#comment'), /only one threat/);

  const puzzles = await page.$$('[goal]');
  assert.equal(puzzles.length, 2);
  for (const board of puzzles) {
    const until = (state) =>
      page.waitForFunction((node, state) => node.matches(`:state(${state})`), {}, board, state);
    await (await board.$('>>> [part~=cell-2]')).click();
    await until('wrong');
    await (await board.$('>>> [part~=try]')).click();
    await followHints(page, board);
    await until('solved');
  }
});

it('the themes open with both marks on each board', async () => {
  const page = await open(save('themes.html'));
  const marks = await page.$$eval('tic-tac-toe', (all) =>
    all.map(({ game }) => game.board.join('')),
  );
  assert.deepEqual(marks, ['XOOX', 'XOOX', 'XOOX', 'XOOXXO']);
});

it('the menu offers every language, and agrees with the game after a reload', async () => {
  const page = await open(save('languages.html', ['tic-tac-toe.js', 'locales']));
  const offered = await page.$$eval('option', (all) => all.map(({ value }) => `${value}.js`));
  const built = readdirSync(join(ROOT, 'dist/locales')).filter((name) => name.endsWith('.js'));
  assert.deepEqual(offered.sort(), [...built, 'en.js'].sort());

  await page.select('select', 'ar');
  await until(page, () => location.hash === '#ar');
  await page.reload();
  await until(
    page,
    (status) => /\p{sc=Arabic}/u.test(status.textContent),
    await page.$(part('status')),
  );
  assert.equal(await page.$eval('select', ({ value }) => value), 'ar');
  assert.equal(await read(page, ({ dir }) => dir), 'rtl');
});

it('two tabs keep their seats and their game, and a third watches', async () => {
  const address = save('two-tabs.html');
  const enter = async (role) => {
    const page = await open(address);
    await says(page, '#role', role);
    return page;
  };
  const x = await enter('X');
  await click(x, cell(0));
  await click(x, cell(8));
  const o = await enter('O');
  const watcher = await enter('watching');
  await click(watcher, cell(8));
  for (const [page, role] of [
    [o, 'O'],
    [x, 'X'],
    [watcher, 'watching'],
  ]) {
    await page.reload();
    await says(page, '#role', role);
    await sees(page, [0]);
  }

  for (const page of [x, o]) assert.equal(await page.$(part('restart')), null);

  const moves = [0];
  for (const index of [3, 1, 4, 2]) {
    await click(moves.length % 2 ? o : x, cell(index));
    moves.push(index);
    for (const page of [x, o, watcher]) await sees(page, moves);
  }
  assert.equal(await watcher.$(part('restart')), null);
  await click(o, part('restart'));
  for (const page of [x, o, watcher]) {
    await sees(page, []);
    assert.deepEqual(await read(page, ({ game, score }) => [game.turn, score.X]), ['O', 1]);
  }

  // A newcomer may sit in while a player is away, but gets up when the player is back.
  await x.goto('about:blank');
  const newcomer = await enter('X');
  await x.goto(address);
  await says(x, '#role', 'X');
  await says(newcomer, '#role', 'watching');

  await x.close();
  await o.reload();
  await says(o, '#role', 'O');
  await enter('X');
});

it('the sound recipe plays a note for each move, and none while muted', async () => {
  const page = await open(save('sound.html'));
  await page.evaluate(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await page.click('#mute');
  await playToTheEnd(page);
  assert.deepEqual(await page.evaluate('notes'), []);
  await page.click('#mute');
  await page.click(part('restart'));
  await playToTheEnd(page);
  const notes = await page.evaluate('notes');
  assert.deepEqual(notes.slice(0, 2), [440, 330]);
  assert.ok(notes.length > (await read(page, ({ game }) => game.moves.length)));
});

it('best of five has no way out of a game, ends at three wins, and then starts afresh', async () => {
  const page = await open(save('best-of-five.html'));
  await read(
    page,
    (game) => void (game.opponent = ({ board }) => [8, 7, 5, 3].find((cell) => !board[cell])),
  );
  await page.click(cell(0));
  assert.equal(await page.$(part('restart')), null);
  for (let wins = 0; wins < 3; wins++) {
    assert.match(await textOf(page, '[role=status]'), /First to three/);
    assert.equal(await playToTheEnd(page), 'X wins');
    if (wins < 2) await page.click(part('restart'));
  }
  assert.equal(await textOf(page, '[role=status]'), 'You win the match, 3 to 0.');
  await page.click(part('restart'));
  assert.deepEqual(await read(page, ({ score }) => score), { X: 0, O: 0, ties: 0 });
  assert.match(await textOf(page, '[role=status]'), /First to three/);
});

it('the ladder opens a stronger level for each win, and remembers it', async () => {
  const page = await open(save('ladder.html'));
  const seen = async () => [
    await textOf(page, '[role=status]'),
    (await page.$$('#levels :enabled')).length,
    await read(page, ({ strength }) => strength),
  ];
  async function finish(moves, last) {
    await read(page, (game, moves) => game.load({ moves }), moves);
    await page.click(cell(last));
    await until(page, ({ game }) => game.winner, await page.$('tic-tac-toe'));
  }
  const win = () => finish([0, 30, 1, 31, 2, 32, 3, 33], 4);
  async function comeBackWith(stored) {
    await page.evaluate((stored) => {
      localStorage.clear();
      localStorage.setItem('ladder', stored);
    }, stored);
    await page.reload();
  }

  assert.deepEqual(await seen(), ['Level 1 of 10', 1, 0]);
  await win();
  await page.click(`${part('restart')}::-p-text(Next level)`);
  assert.deepEqual(await seen(), ['Level 2 of 10', 2, 1 / 9]);
  await page.click('#levels button');
  await page.reload();
  assert.deepEqual(await seen(), ['Level 1 of 10', 2, 0]);

  await comeBackWith('8');
  await finish([0, 31, 2, 32, 4, 33, 6, 34], 8);
  await page.click(part('restart'));
  assert.deepEqual(await seen(), ['Level 9 of 10', 9, 8 / 9]);
  await comeBackWith('99');
  await win();
  assert.deepEqual(await seen(), ['You have reached the top!', 10, 1]);
  await comeBackWith('nonsense');
  assert.deepEqual(await seen(), ['Level 1 of 10', 1, 0]);
});

it('a share link opens its game, and a broken one says why not', async () => {
  const address = save('share.html');
  const page = await open(address);
  for (const index of [4, 0, 8]) await page.click(cell(index));
  assert.equal(await page.$eval('#link', ({ value }) => value), page.url());
  await sees(await open(page.url()), [4, 0, 8]);
  for (const tail of ['.', ').', '。']) await sees(await open(page.url() + tail), [4, 0, 8]);
  for (const hash of ['#b2-b2', '#b2-nine', '#b2-d1']) {
    const broken = await open(address + hash, (page) => page.removeAllListeners('console'));
    assert.match(await textOf(broken, '[role=alert]'), /not a game/);
    await broken.click(cell(1));
    await sees(broken, [1]);
  }
});

it('a share link shows a finished game as a record, and leads to a new game', async () => {
  const page = await open(`${save('share.html')}#a3-a2-b3-b2-c3.`);
  await sees(page, [0, 3, 1, 4, 2]);
  await untilShown(page, part('previous'));
  await page.click('#fresh button');
  await sees(page, []);
  await page.click(cell(4));
  assert.match(page.url(), /#b2$/);
});

it('the share link is copied by its button', async () => {
  const page = await open('examples/share.html#b2');
  await page.click(cell(0));
  assert.equal(await copyWith(page, '#copy'), page.url().replace(/#.*/, '#b2-a3'));
});

it('the computers play each other at once and until paused, and go on to the next game', async () => {
  const page = await open(save('computers.html'));
  const board = await page.$('tic-tac-toe');
  assert.ok(await read(page, ({ game }) => game.moves.length));
  await read(page, (game) => (game.size = 3));
  await until(page, ({ score, game }) => score.ties === 1 && game.moves.length === 1, board);
  await page.click('#pause');
  assert.equal(await page.evaluate('timer'), null);
});
