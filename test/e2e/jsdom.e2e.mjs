import assert from 'node:assert/strict';
import { afterEach, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { withPackage, withSingleFile } from '../hosts/jsdom-page.mjs';
import { runOnServer } from '../hosts/tools.mjs';
import { snippetsUnder } from './snippets.mjs';

const faults = [];
const partOf = (game, name) => game.shadowRoot.querySelector(`[part~=${name}]`);

async function until(isTrue) {
  for (let tries = 0; !isTrue(); tries++) {
    assert.ok(tries < 2000 && !faults.length, `Gave up on ${isTrue}. ${faults}`);
    await sleep(10);
  }
}

async function press(game, name) {
  partOf(game, name).focus();
  partOf(game, name).click();
  await game.updateComplete;
}

async function playToTheEnd(game) {
  while (game.game.turn) {
    await press(game, `cell-${game.game.board.indexOf(null)}`);
    await until(() => game.game.turn !== 'O');
  }
  await game.updateComplete;
}

for (const load of [withSingleFile, withPackage]) {
  describe(`jsdom, ${load.name}`, () => {
    let window;
    before(async () => {
      window = await load(faults);
      window.addEventListener('game-error', ({ detail }) => faults.push(detail.error));
    });
    afterEach(() => {
      window.document.body.replaceChildren();
      assert.deepEqual(faults.splice(0), []);
    });

    async function mount(attributes) {
      const { body } = window.document;
      body.innerHTML = `<tic-tac-toe controls="all" reply-delay="0" seed="1" ${attributes}></tic-tac-toe>`;
      await body.firstChild.updateComplete;
      return body.firstChild;
    }

    for (const rules of ['size="3"', 'size="9"', 'variant="vanishing"']) {
      it(`gives a hint, plays a whole game and reviews it, with ${rules}`, async () => {
        const game = await mount(`difficulty="hard" ${rules}`);
        const winners = [];
        game.addEventListener('game-over', ({ detail }) => winners.push(detail.winner));
        await press(game, 'hint');
        await until(() => partOf(game, 'hinted'));

        await playToTheEnd(game);
        assert.deepEqual(winners, ['O']);
        assert.match(partOf(game, 'status').textContent, /Computer wins!/);

        await press(game, 'review');
        await until(() => /row \d, column \d|No clear/.test(partOf(game, 'status').textContent));
        await press(game, 'next');
        assert.equal((await game.review()).length, game.game.moves.length);
        await press(game, 'restart');
        assert.deepEqual([game.state, game.score.O], ['idle', 1]);
      });
    }

    it('runs the test in docs/frameworks.md', async () => {
      const [code] = snippetsUnder('frameworks.md', 'Unit tests in jsdom');
      const body = code.replace(/^import .*/, '');
      const printed = [];
      const AsyncFunction = mount.constructor;
      await AsyncFunction(
        'document',
        'console',
        body,
      )(window.document, { log: (text) => printed.push(text) });
      assert.deepEqual(printed, ['oTurn']);
    });

    it('takes a choice from the panel, and stores it', async () => {
      const game = await mount('storage-key="match"');
      await press(game, 'settings');
      const select = game.shadowRoot.querySelector('[name=size]');
      select.value = '4';
      select.dispatchEvent(new window.Event('change', { bubbles: true }));
      await press(game, 'cell-0');
      await until(() => game.game.moves.length === 2);

      const again = await mount('storage-key="match"');
      assert.equal(again.shadowRoot.querySelectorAll('[part~=cell]').length, 16);
      assert.deepEqual([...again.game.moves], [...game.game.moves]);
    });
  });
}

it('finishes a long search although timers were faked before the import', async () => {
  const output = await runOnServer(`
    import { mock } from 'node:test';
    mock.timers.enable();
    const { chooseMove, createGame, play } = await import('tic-tac-toe-element/core');
    const game = [112, 113, 97].reduce(play, createGame({ size: 15 }));
    const whileFaked = await chooseMove(game, { difficulty: 'hard', seed: 1 });
    mock.timers.reset();
    console.log(whileFaked === (await chooseMove(game, { difficulty: 'hard', seed: 1 })));`);
  assert.equal(output, 'true\n');
});
