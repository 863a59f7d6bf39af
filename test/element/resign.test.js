import { expect } from '@open-wc/testing';
import {
  announced,
  listen,
  mount,
  mountPair,
  parts,
  playAll,
  statusOf,
  X_WINS,
} from '../support/element.js';

describe('resigning', () => {
  beforeEach(() => localStorage.clear());

  it('wins the game for the other side, once, and leaves the marks', async () => {
    const element = await mountPair('o-name="Bo"');
    await playAll(element, [4, 0]);
    const heard = listen(element);
    expect([element.resign('O'), element.resign('O'), element.play(1)]).to.eql([
      true,
      false,
      false,
    ]);
    await element.updateComplete;
    expect(heard.map(({ type }) => type)).to.eql(['game-over', 'game-change']);
    expect(heard[0]).to.deep.include({
      result: 'X wins',
      resigned: true,
      lines: [],
      score: { X: 1, O: 0, ties: 0 },
    });
    expect([element.state, parts(element, 'mark').length]).to.eql(['won', 2]);
    expect(statusOf(element)).to.equal('X wins! Bo resigned.');
    expect(announced(element)).to.match(/^Bo resigned. X wins!/);
  });

  it('is refused before the first move and after the last', async () => {
    const element = await mountPair();
    const answers = [element.resign('X')];
    await playAll(element, X_WINS);
    expect([...answers, element.resign('X'), element.score.O]).to.eql([false, false, 0]);
  });

  it('stops the computer’s reply, and is there after a reload', async () => {
    const first = await mount('storage-key="game"');
    first.play(4);
    first.resign('X');
    const second = await mount('storage-key="game"');
    expect([second.game, second.score.O]).to.eql([first.game, 1]);
    expect(statusOf(second)).to.equal('Computer wins! You resigned.');
    expect(await second.review()).to.have.length(1);
  });
});
