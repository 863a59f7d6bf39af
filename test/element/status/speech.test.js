import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  announced,
  cells,
  focusedCell,
  manualOpponent,
  mount,
  mountPair,
  part,
  playAll,
  statusOf,
  until,
  X_WINS,
} from '../../support/element.js';

const region = (element) => element.shadowRoot.querySelector('[aria-live]');

describe('what is spoken', () => {
  it('is nothing until the board is used', async () => {
    const element = await mount('human-mark="O" reply-delay="0"');
    element.size = 4;
    await until(() => element.game.moves.length);
    await element.updateComplete;
    expect([announced(element), region(element).role]).to.eql(['', null]);
  });

  it('includes the player’s mark, but a disabled diagram has no player', async () => {
    const element = await mount('human-mark="O" first-player="O"');
    expect(part(element, 'board').ariaLabel).to.match(/ You play O\.$/);
    element.disabled = true;
    await element.updateComplete;
    expect([statusOf(element), part(element, 'board').ariaLabel]).to.eql([
      'O to play',
      'Tic-tac-toe, 3 by 3. 3 in a row wins.',
    ]);
  });

  it('says why a move is refused', async () => {
    const element = await mountPair();
    cells(element)[0].focus();
    for (const press of ['Enter', 'Enter']) await sendKeys({ press });
    expect(announced(element)).to.equal('That cell is taken.');
    await playAll(element, X_WINS.slice(1));
    await sendKeys({ press: 'Enter' });
    expect(announced(element)).to.equal('The game is over. X wins!');
  });

  it('differs when the same hint is asked for again', async () => {
    const element = await mount();
    const texts = [];
    for (let times = 0; times < 3; times++) {
      await element.hint();
      await element.updateComplete;
      texts.push(region(element).textContent);
    }
    expect(texts).to.eql([texts[0], `${texts[0]}\u00a0`, texts[0]]);
  });

  it('does not repeat the move for a new name, and tells of a reset during a hint', async () => {
    const element = await mountPair();
    element.load({ moves: [4], score: { X: 1, O: 0, ties: 0 } });
    await element.updateComplete;
    element.oName = 'Bo';
    await element.updateComplete;
    expect(announced(element)).to.equal('Bo to play');
    await element.hint();
    element.resetScore();
    await element.updateComplete;
    expect(announced(element)).to.equal('Score reset. Bo to play');
  });

  it('answers L with the last move, and S with the runs around', async () => {
    const element = await mountPair('size="7"');
    cells(element)[24].focus();
    const answers = [];
    const ask = async (press) => (await sendKeys({ press }), answers.push(announced(element)));
    for (const key of ['l', 's']) await ask(key);
    await playAll(element, [23, 25, 22, 18, 0, 12]);
    await ask('S');
    await sendKeys({ press: 'l' });
    expect(focusedCell(element)).to.equal(12);
    await ask('l');
    expect(answers).to.eql([
      'No move yet.',
      'No marks next to this cell.',
      '2 X left. 1 O right. 2 O up right.',
      'Row 2, column 6: O',
    ]);
  });

  it('is not drowned: a turn on 15×15 makes at most 60 DOM changes', async () => {
    const element = await mount('size="15" controls="all"');
    const requests = manualOpponent(element);
    cells(element)[112].focus();
    element.load({ moves: [30, 0, 32, 1, 34, 2] });
    await element.updateComplete;
    // The second reply ends the game.
    for (const [turn, reply] of [3, 4].entries()) {
      let changes = 0;
      const observer = new MutationObserver((records) => (changes += records.length));
      observer.observe(element.shadowRoot, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
      for (const press of ['ArrowUp', 'Enter']) await sendKeys({ press });
      requests[turn].answer(reply);
      await aTimeout(0);
      observer.disconnect();
      expect(announced(element)).to.contain('Computer played');
      expect(changes).to.be.within(1, 60);
    }
  });
});
