import { aTimeout, expect } from '@open-wc/testing';
import {
  cells,
  click,
  focusedCell,
  listen,
  manualOpponent,
  mount,
  part,
  parts,
  statusOf,
  until,
} from '../support/element.js';

async function awaitingReply(attributes) {
  const element = await mount(attributes);
  const requests = manualOpponent(element);
  element.play(0);
  await aTimeout(0);
  return { element, requests };
}

describe('the computer', () => {
  it('opens when it has the first move', async () => {
    const element = await mount('human-mark="O" reply-delay="0"');
    const moves = listen(element, ['game-move']);
    await until(() => element.state === 'oTurn');
    expect(moves.map(({ mark, by }) => [mark, by])).to.eql([['X', 'computer']]);
  });

  it('pauses before it replies, and takes no move meanwhile', async () => {
    const element = await mount('reply-delay="100000"');
    await click(cells(element)[0]);
    await click(cells(element)[1]);
    expect(element.play(2)).to.equal(false);
    await aTimeout(50);
    expect(element.game.moves).to.eql([0]);
    expect(statusOf(element)).to.equal('Computer is thinking…');
  });

  it('gives the same replies for the same seed, also after an undo', async () => {
    const element = await mount('size="9" difficulty="easy" reply-delay="0"');
    const replies = [];
    for (const seed of [1, 2, 3, 4, 1, 2, 3, 4]) {
      element.seed = seed;
      element.play(40);
      await until(() => element.state === 'xTurn');
      replies.push(element.game.moves[1]);
      element.undo();
    }
    expect(replies.slice(4)).to.eql(replies.slice(0, 4));
    expect(new Set(replies).size).to.be.above(1);
  });

  const interruptions = {
    'a restart': (element) => element.restart(),
    'an undo': (element) => element.undo(),
    'a change of mode': (element) => (element.mode = 'two-player'),
    'a change of size': (element) => (element.size = 4),
    'a load': (element) => element.load({ ...element.save(), moves: [] }),
    'being disabled': (element) => (element.disabled = true),
    'being detached': (element) => element.remove(),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    it(`drops the built-in reply after ${name}`, async () => {
      const element = await mount('reply-delay="10"');
      element.play(0);
      interrupt(element);
      const moves = listen(element, ['game-move']);
      await aTimeout(40);
      expect(moves).to.eql([]);
    });

    it(`aborts an opponent after ${name}, and ignores its late answer`, async () => {
      const { element, requests } = await awaitingReply();
      const heard = listen(element, ['game-move', 'game-error']);
      interrupt(element);
      requests[0].answer(4);
      await aTimeout(0);
      expect(requests.map(({ signal }) => signal.aborted)).to.eql([true]);
      expect(heard).to.eql([]);
    });
  }

  it('does not take an old answer for a new request', async () => {
    const { element, requests } = await awaitingReply();
    element.restart();
    element.play(0);
    await aTimeout(0);
    requests[0].answer(4);
    requests[1].answer(8);
    await aTimeout(0);
    expect(element.game.moves).to.eql([0, 8]);
  });

  it('replies exactly once after being moved, or disabled and enabled', async () => {
    const element = await mount('reply-delay="10"');
    const parent = element.parentNode;
    element.play(0);
    parent.append(element);
    element.remove();
    await aTimeout(0);
    parent.append(element);
    element.disabled = true;
    await element.updateComplete;
    element.disabled = false;
    await until(() => element.state === 'xTurn');
    await aTimeout(40);
    expect(element.game.moves).to.have.length(2);
  });
});

describe('an opponent of the page', () => {
  it('is swapped from the next request', async () => {
    const { element, requests } = await awaitingReply();
    const later = manualOpponent(element);
    await aTimeout(0);
    requests[0].answer(4);
    await aTimeout(0);
    element.play(1);
    await aTimeout(0);
    expect(requests.length).to.equal(1);
    expect(later.map(({ game }) => game.moves)).to.eql([[0, 4, 1]]);
  });

  it('takes over at once from the built-in computer, without its pause', async () => {
    const element = await mount('human-mark="O" reply-delay="100000"');
    element.opponent = () => 7;
    await aTimeout(0);
    expect(element.game.moves).to.eql([7]);
  });

  it('may call the element', async () => {
    const element = await mount();
    const seen = [];
    element.opponent = () => seen.push(element.undo(), element.game.moves.length);
    element.play(0);
    await aTimeout(0);
    expect([seen, element.game.moves]).to.eql([[true, 0], []]);
  });

  it('leaves the page alive when a listener restarts on each failure', async () => {
    const element = await mount('human-mark="O"');
    let failures = 0;
    element.addEventListener('game-error', () => ++failures < 500 && element.restart());
    element.opponent = () => JSON.parse('');
    await until(() => failures > 1);
    expect(failures).to.be.below(500);
  });

  for (const [name, misbehave, message] of [
    ['throws', ({ fail }) => fail(new Error('offline')), 'offline'],
    ['names a taken cell', ({ answer }) => answer(0), 'is taken'],
    ['names no cell', ({ answer }) => answer(undefined), 'undefined is not one of'],
  ]) {
    it(`offers Retry when it ${name}`, async () => {
      const { element, requests } = await awaitingReply('controls="none"');
      const errors = listen(element, ['game-error']);
      misbehave(requests[0]);
      await aTimeout(0);
      expect(errors.map(({ error }) => error.message).join()).to.contain(message);
      expect([element.state, element.play(1)]).to.eql(['oTurn', false]);
      part(element, 'retry').focus();
      await click(part(element, 'retry'));
      requests[1].answer(4);
      await aTimeout(0);
      expect(element.game.moves).to.eql([0, 4]);
      expect([errors.length, parts(element, 'retry').length, focusedCell(element)]).to.eql([
        1, 0, 0,
      ]);
    });
  }
});
