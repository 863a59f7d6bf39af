import { aTimeout, expect } from '@open-wc/testing';
import { listen, mount, mountPair } from '../../support/element.js';

/** Runs `act` inside the next step of the element's actor, which a move in cell 0 starts. */
function inStep(element, act) {
  let answers;
  const { unsubscribe } = element.actor.subscribe(() => {
    unsubscribe();
    answers = act();
  });
  element.play(0);
  return answers;
}

describe('a subscriber of the element’s actor', () => {
  it('is told truly which of its moves will be made', async () => {
    const element = await mountPair();
    const answers = inStep(element, () => [4, 4, 0, 5].map((cell) => element.play(cell)));
    expect([answers, element.game.moves]).to.eql([
      [true, false, false, true],
      [0, 4, 5],
    ]);
  });

  it('gets answers that count its own load and its own change of size', async () => {
    const [loaded, resized] = [await mountPair(), await mountPair()];
    expect(
      inStep(loaded, () => (loaded.load({ moves: [4] }), [loaded.play(4), loaded.play(0)])),
    ).to.eql([false, true]);
    expect(inStep(resized, () => ((resized.size = 5), resized.play(20)))).to.equal(true);
    expect([loaded.game.moves, resized.game.moves]).to.eql([[4, 0], [20]]);
  });

  it('has its calls made before the page hears of either move', async () => {
    const element = await mountPair();
    const seen = [];
    element.addEventListener('game-move', ({ detail }) =>
      seen.push([detail.cell, element.game.moves.length]),
    );
    inStep(element, () => element.play(4));
    expect(seen).to.eql([
      [0, 2],
      [4, 2],
    ]);
  });

  it('may act on the computer’s move, for which nobody has called', async () => {
    const element = await mount();
    element.opponent = () => 8;
    element.actor.subscribe(({ context }) => context.game.moves.length === 2 && element.undo());
    const heard = listen(element, ['game-change']);
    element.play(0);
    await aTimeout(0);
    expect(heard.map(({ reason }) => reason)).to.eql(['move', 'move', 'undo']);
  });
});

describe('an inspector of the element’s actor', () => {
  it('sees one event for each change, named for what happened', async () => {
    const element = await mountPair();
    const seen = [];
    element.actor.system.inspect(
      ({ type, event }) => type === '@xstate.event' && seen.push(event.type),
    );
    const writes = [
      { size: 4 },
      { difficulty: 'hard' },
      { disabled: true },
      { disabled: false },
      { seat: 'X' },
      { xName: 'Ann' },
      { size: 5, disabled: true },
    ];
    for (const values of writes) await Object.assign(element, values).updateComplete;
    element.load({ moves: [4] });
    expect(seen).to.eql([
      'NEW_MATCH',
      'SET_COMPUTER',
      'DISABLE',
      'ENABLE',
      'SET_SEAT',
      'CONFIGURE',
      'NEW_MATCH',
    ]);
  });
});
