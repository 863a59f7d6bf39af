// The demo's front page.
import assert from 'node:assert/strict';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { assertFitsAndPassesAxe, copyWith, onDisk, PHONE, textOf } from './demo-support.mjs';
import {
  cell,
  part,
  playToTheEnd,
  read,
  ROOT,
  SCRIPT,
  scratchFolder,
  useBrowser,
} from './support.mjs';

const { open } = useBrowser();
const folder = scratchFolder();
copyFileSync(join(ROOT, 'site/tic-tac-toe.js'), join(folder, 'tic-tac-toe.js'));

/** What a person might put in each field, wrong values too. */
const FORM = {
  variant: ['', '', 'vanishing', 'misere'],
  position: ['', 'XO./.X./..O', 'x... .o.. .... ....', 'XO'],
  size: ['', '3', '7', ' 15', '16'],
  'win-length': ['', '3', '5', '6', 'two'],
  mode: ['', 'two-player'],
  'human-mark': ['', 'O'],
  'first-player': ['', 'O', 'alternate'],
  difficulty: ['', 'easy', 'hard'],
  strength: ['', '0', '0.5', '2'],
  adaptive: ['', 'true'],
  goal: ['', '', 'hold'],
  record: ['', '', '', 'b2 a1', 'b2 b2'],
  solution: ['', '', 'zz'],
  coordinates: ['', 'true'],
  'x-name': ['', `A"&lt;'<b>`],
  'o-name': ['', 'Zoë'],
  'x-symbol': ['', '🦊', 'far too long for a mark'],
  'o-symbol': ['', '0'],
  seat: ['', 'O'],
  labels: ['', '{"4": "A"}', '{"20":1}', '{'],
  controls: ['all', 'Settings, hint', 'every'],
  disabled: ['', '', 'true'],
  'reply-delay': ['', '0', '400', '-1'],
  seed: ['', '0', '1.5'],
  'storage-key': ['', 'a', 'b'],
};
const PANEL = {
  variant: ['classic', 'vanishing'],
  mode: ['one-player', 'two-player'],
  humanMark: ['X', 'O'],
  size: ['3', '7', '15'],
  winLength: ['3', '4', '6'],
  difficulty: ['medium', 'hard'],
  xName: ['', 'Al'],
};

const field = (name) => `form [name=${name}]`;
const tagOf = async (page) => (await textOf(page, '#snippet code')).split('\n').at(-1);
const litStates = (page) =>
  page.$$eval('#statechart .active', (all) => all.map(({ dataset }) => dataset.state));

async function openPlayground(prepare) {
  const page = await open(onDisk('index.html'), prepare);
  await page.click('#attributes summary');
  return page;
}

/** Sets a field as a person would, if it is there to be set. */
async function fill(page, selector, value) {
  const control = await page.$(`${selector}:enabled`);
  if (!control) return;
  if (await control.evaluate(({ options }) => Boolean(options))) {
    if (await control.$(`[value="${value}"]`)) await control.select(value);
    return;
  }
  await control.evaluate((input) => (input.focus(), input.select()));
  await page.keyboard.press('Backspace');
  await page.keyboard.type(value);
  await page.keyboard.press('Tab');
}

async function choose(page, name, value) {
  if (!(await page.$(part('panel')))) await (await page.$(part('settings')))?.click();
  await fill(page, `${part('panel')} [name=${name}]`, value);
}

const settingsOf = (page) =>
  read(
    page,
    (game, names) =>
      names.map((name) => [name, game[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())]]),
    Object.keys(FORM),
  );

/** Saves the snippet as it stands beside the script, and compares that page with the demo. */
async function assertAgreement(page) {
  writeFileSync(join(folder, 'pasted.html'), await textOf(page, '#snippet code'));
  // As a new visitor has it: a stored choice would hold over the markup.
  const pasted = await open(pathToFileURL(join(folder, 'pasted.html')).href, (page) =>
    page.evaluateOnNewDocument(() => void (Storage.prototype.getItem = () => null)),
  );
  assert.deepEqual(await settingsOf(pasted), await settingsOf(page));

  const { attributes, needless } = await read(
    pasted,
    (game, names) => {
      const effectOf = (element) =>
        JSON.stringify(
          names.map((name) => element[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())]),
        );
      const without = (name) => {
        const copy = game.cloneNode();
        copy.removeAttribute(name);
        return copy;
      };
      return {
        attributes: Object.fromEntries(
          [...game.attributes].map(({ name, value }) => [name, value || 'true']),
        ),
        needless: game
          .getAttributeNames()
          .filter((name) => effectOf(without(name)) === effectOf(game)),
      };
    },
    Object.keys(FORM),
  );
  assert.deepEqual(needless, []);
  await pasted.close();

  await page.bringToFront();
  await page.evaluate(() => document.activeElement.blur());
  const filledIn = await page.$$eval('form [aria-invalid=false]', (all) =>
    all.filter(({ value }) => value).map(({ name, value }) => [name, value]),
  );
  assert.deepEqual(Object.fromEntries(filledIn), attributes);
}

it('fits a phone and passes axe, with everything open and a wrong value', async () => {
  const page = await openPlayground((page) => page.setViewport(PHONE));
  await page.click('#events summary');
  await page.click(cell(0));
  await fill(page, field('position'), 'XO');
  await assertFitsAndPassesAxe(page);
});

it('links every example, and has a field with its help for every attribute', async () => {
  const page = await open('index.html');
  const links = await page.$$eval('.cards [href^=examples]', (all) =>
    all.map((link) => link.getAttribute('href')),
  );
  assert.deepEqual(
    links.sort(),
    readdirSync(join(ROOT, 'demo/examples')).map((file) => `examples/${file}`),
  );
  const fields = await page.$eval('form', (form) => [...form].map(({ name }) => name));
  assert.deepEqual(fields.sort(), Object.keys(FORM).sort());
  assert.deepEqual(
    fields,
    (await read(page, (game) => game.constructor.observedAttributes)).sort(),
  );
  const manifest = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  for (const { name, description } of manifest.modules[0].declarations[0].attributes) {
    assert.equal(await textOf(page, `#${name}-help`), description.replaceAll('`', ''));
  }
});

it('tries each kind of game in one press, and its buttons stay where they are', async () => {
  const page = await openPlayground((page) => page.setViewport(PHONE));
  await fill(page, field('disabled'), 'true');
  const top = () =>
    page.$eval(part('status'), (node) => node.getBoundingClientRect().top + scrollY);
  const before = await top();
  for (const [name, attributes] of [
    ['Vanishing', 'variant="vanishing" '],
    ['Misère', 'variant="misere" '],
    ['Five in a row', 'size="15" '],
    ['Puzzle', 'goal="win" position="XO./.X./..O" '],
    ['Emoji', 'x-symbol="🦊" o-symbol="🐸" '],
    ['Classic', ''],
  ]) {
    await page.click(`#kinds ::-p-text(${name})`);
    assert.equal(await tagOf(page), `<tic-tac-toe ${attributes}controls="all"></tic-tac-toe>`);
    assert.equal(await textOf(page, '[aria-pressed=true]'), name);
    assert.equal(await top(), before);
    await assertAgreement(page);
    await read(page, (game) => game.restart());
    await page.click(cell(2));
    assert.equal(await read(page, ({ game }) => game.moves[0]), 2);
  }
});

it('keeps names, level and mode through a kind, and claims no puzzle for the wrong side', async () => {
  const page = await openPlayground();
  await choose(page, 'difficulty', 'easy');
  await choose(page, 'xName', 'Al');
  await page.click('#kinds ::-p-text(Puzzle)');
  assert.deepEqual(await read(page, ({ difficulty, xName }) => [difficulty, xName]), [
    'easy',
    'Al',
  ]);
  await fill(page, field('goal'), '');
  await choose(page, 'humanMark', 'O');
  assert.equal(await textOf(page, '#about'), 'A game of your own.');

  await choose(page, 'mode', 'two-player');
  await page.click('#kinds ::-p-text(Misère)');
  assert.equal(await read(page, ({ mode }) => mode), 'two-player');
  assert.equal(await textOf(page, '#about'), 'Make the other side finish a line.');
});

it('keeps each kind’s score, and its game when it is pressed again', async () => {
  const page = await openPlayground();
  await fill(page, field('mode'), 'two-player');
  await read(page, (game) => game.load({ moves: [], score: { X: 3, O: 1, ties: 0 } }));
  await page.click(cell(4));
  for (const name of ['Classic', 'Vanishing', 'Classic'])
    await page.click(`#kinds ::-p-text(${name})`);
  assert.deepEqual(await read(page, ({ score, game }) => [score.X, score.O, game.moves]), [
    3,
    1,
    [4],
  ]);
});

it('keeps the panel’s set-up in the snippet when the key changes', async () => {
  const page = await openPlayground();
  await choose(page, 'size', '7');
  for (const key of ['a', 'b', '']) {
    await choose(page, 'xName', `Al${key}`);
    await fill(page, field('storage-key'), key);
    assert.match(await tagOf(page), new RegExp(`size="7" x-name="Al${key}"`));
  }
});

it('keeps the set-up in the address, through a reload and for a link', async () => {
  const page = await openPlayground();
  assert.equal(new URL(page.url()).search, '');
  await choose(page, 'size', '7');
  for (const name of ['x-name', 'labels', 'disabled'])
    await fill(page, field(name), FORM[name].find(Boolean));
  await fill(page, field('controls'), '');
  const settings = await settingsOf(page);
  await page.reload();
  assert.deepEqual(await settingsOf(page), settings);
  await assertAgreement(page);
  assert.deepEqual(await settingsOf(await open(page.url())), settings);
});

it('takes an address as people type it, and names what is wrong in it', async () => {
  const page = await open(onDisk('index.html?mode=Two-Player&disabled&size=99&from=mail'));
  assert.equal(
    await tagOf(page),
    '<tic-tac-toe mode="two-player" controls="all" disabled></tic-tac-toe>',
  );
  assert.match(await textOf(page, '[open] #size-problem'), /"99".*3 to 15/);
});

it('drops a wrong value once a kind or the panel sets the game up', async () => {
  const page = await openPlayground();
  for (const setUp of [
    () => page.click('#kinds ::-p-text(Classic)'),
    () => choose(page, 'difficulty', 'hard'),
  ]) {
    await fill(page, field('size'), '16');
    assert.match(await textOf(page, '#size-problem'), /3 to 15/);
    await setUp();
    assert.equal(await textOf(page, '#size-problem'), '');
    assert.equal(await page.$eval(field('size'), ({ value }) => value), '');
  }
});

it('plays five in a row on both pages after Hard in the panel and size 15 in the form', async () => {
  const page = await openPlayground();
  await choose(page, 'difficulty', 'hard');
  await fill(page, field('size'), '15');
  assert.equal(
    await tagOf(page),
    '<tic-tac-toe size="15" difficulty="hard" controls="all"></tic-tac-toe>',
  );
  assert.equal(await read(page, ({ game }) => game.winLength), 5);
  await assertAgreement(page);
});

it('agrees after a stored choice comes back with its key, and after Back to an uncached page', async () => {
  const page = await openPlayground((page) =>
    page.evaluateOnNewDocument(() =>
      navigator.locks?.request('uncached', () => new Promise(() => {})),
    ),
  );
  await fill(page, field('storage-key'), 'a');
  await choose(page, 'size', '7');
  await fill(page, field('storage-key'), 'b');
  await assertAgreement(page);
  await fill(page, field('storage-key'), 'a');
  assert.match(await tagOf(page), /size="7"/);
  await assertAgreement(page);

  await fill(page, field('difficulty'), 'hard');
  await page.evaluate('window.isCached = true');
  await Promise.all([page.waitForNavigation(), page.click('.cards a')]);
  await page.goBack();
  assert.equal(await page.evaluate('window.isCached'), undefined);
  await assertAgreement(page);
});

const stepsOf = (place, values) =>
  fc.constantFrom(
    ...Object.entries(values).flatMap(([name, all]) => all.map((value) => [place, name, value])),
  );
const step = fc.oneof(stepsOf('form', FORM), stepsOf('panel', PANEL));
const mixes = fc.sample(fc.array(step, { minLength: 16, maxLength: 16 }), {
  seed: 13,
  numRuns: Number(process.env.MIXES ?? 8),
});

for (const [index, steps] of mixes.entries()) {
  it(`form, snippet and game agree through mix ${index + 1} of form and panel changes`, async () => {
    const page = await openPlayground();
    for (const [count, [place, name, value]] of steps.entries()) {
      if (place === 'form') await fill(page, field(name), value);
      else await choose(page, name, value);
      if (count % 4 === 3) await assertAgreement(page);
    }
  });
}

it('explains a wrong value beside its field, and leaves it out until it is right', async () => {
  const page = await openPlayground();
  await fill(page, field('size'), '16');
  await fill(page, field('win-length'), '6');
  assert.match(await textOf(page, '#size-problem'), /3 to 15/);
  assert.match(await textOf(page, '#win-length-problem'), /3 to 3/);
  assert.equal(await page.$eval(field('size'), ({ value }) => value), '16');
  assert.equal(await tagOf(page), '<tic-tac-toe controls="all"></tic-tac-toe>');

  await fill(page, field('size'), '9');
  assert.equal(await page.$('[aria-invalid=true]'), null);
  assert.equal(
    await tagOf(page),
    '<tic-tac-toe size="9" win-length="6" controls="all"></tic-tac-toe>',
  );
});

it('keeps what is being typed while the computer moves', async () => {
  const page = await openPlayground();
  await page.type(field('x-name'), 'Mary ');
  await read(page, (game) => game.play(0));
  await page.waitForSelector('#game >>> [part~=o]', { visible: true });
  await page.keyboard.type('Ann');
  assert.equal(await read(page, ({ xName }) => xName), 'Mary Ann');
});

it('takes the first click on the download link after typing in any field', async () => {
  const page = await openPlayground((page) => page.setViewport(PHONE));
  await page.$eval('a[download]', (link) => {
    window.clicks = 0;
    link.onclick = () => (window.clicks++, false);
  });
  const typed = { size: '15', controls: 'x', 'o-name': 'Bo '.repeat(30), 'storage-key': 'key' };
  for (const [name, text] of Object.entries(typed)) {
    await page.type(field(name), text);
    await page.click('a[download]', { delay: 50 });
  }
  assert.equal(await page.evaluate('clicks'), 4);
});

it('lights the chart from the actor, in view together with the board on a phone', async () => {
  const page = await openPlayground((page) => page.setViewport(PHONE));
  assert.deepEqual(await litStates(page), ['idle']);
  const board = await (await page.$(part('board'))).boundingBox();
  const chart = await (await page.$('#statechart')).boundingBox();
  assert.ok(chart.y + chart.height - board.y <= PHONE.height);

  await read(
    page,
    (game) => void (game.opponent = () => new Promise((_, fail) => (window.fail = fail))),
  );
  await page.click(cell(0));
  assert.deepEqual(await litStates(page), ['oTurn', 'oTurn.thinking']);
  await page.evaluate('fail()');
  await page.waitForSelector(part('retry'), { visible: true });
  assert.deepEqual(await litStates(page), ['oTurn', 'oTurn.failed']);

  await fill(page, field('mode'), 'two-player');
  await playToTheEnd(page);
  assert.deepEqual(await litStates(page), ['won']);
  assert.match(await textOf(page, '#log .game-over'), /X wins/);
});

it('keeps the chart’s labels inside it, and clear of its arrows and boxes', async () => {
  const page = await open('index.html');
  const labels = await page.$eval('#statechart', (chart) => {
    const points = [...chart.querySelectorAll('.edge path, .state > rect')].flatMap((shape) =>
      Array.from({ length: shape.getTotalLength() }, (_, at) => shape.getPointAtLength(at)),
    );
    const holds = (box, { x, y }) =>
      x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
    return [...chart.querySelectorAll('.edge text')].map((label) => {
      const box = label.getBBox();
      const corners = [box, { x: box.x + box.width, y: box.y + box.height }];
      const isInside = corners.every((corner) => holds(chart.viewBox.baseVal, corner));
      return {
        text: label.textContent,
        isClear: isInside && !points.some((point) => holds(box, point)),
      };
    });
  });
  const boxesFit = await page.$eval('#statechart', (chart) =>
    [...chart.querySelectorAll('.state')].every((state) => {
      const { y, height } = state.getBBox();
      return y >= 0 && y + height <= chart.viewBox.baseVal.height;
    }),
  );
  assert.ok(boxesFit);
  assert.match(labels.map(({ text }) => text).join(' '), /RESTART.* START .*PLAY.*\[isWon\]/);
  assert.deepEqual(
    labels.filter(({ isClear }) => !isClear),
    [],
  );
});

it('copies the snippet', async () => {
  assert.equal(
    await copyWith(await open('index.html'), '#snippet button'),
    `<meta name="viewport" content="width=device-width">\n${SCRIPT}\n<tic-tac-toe controls="all"></tic-tac-toe>`,
  );
});
