import { aTimeout, expect } from '@open-wc/testing';
import { click, mount, mountPair, part, playAll, X_WINS } from '../../support/element.js';

describe('undo', () => {
  it('takes back one move between two people, down to the starting position', async () => {
    const element = await mountPair('controls="undo" position="X../.../..."');
    expect(part(element, 'undo').getAttribute('aria-disabled')).to.equal('true');
    await playAll(element, [4, 8]);
    await click(part(element, 'undo'));
    expect([element.state, element.game.moves]).to.eql(['xTurn', [4]]);
    expect([element.undo(), element.undo(), element.game.board[0]]).to.eql([true, false, 'X']);
  });

  it('takes back the reply too, but never the computer’s opening', async () => {
    const element = await mount('human-mark="O"');
    element.opponent = ({ board }) => board.indexOf(null);
    await aTimeout(0);
    expect(element.undo()).to.equal(false);
    element.play(4);
    await aTimeout(0);
    expect(element.game.moves).to.eql([0, 4, 1]);
    expect([element.undo(), element.state, element.game.moves]).to.eql([true, 'oTurn', [0]]);
  });

  it('leaves a finished game alone', async () => {
    const element = await mountPair();
    await playAll(element, X_WINS);
    expect([element.undo(), element.state]).to.eql([false, 'won']);
  });
});
