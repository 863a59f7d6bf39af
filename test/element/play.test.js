import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  cells,
  cellsWith,
  click,
  focusedCell,
  listen,
  mount,
  mountPair,
  part,
  parts,
  playAll,
  statusOf,
  textOf,
  TIE,
  until,
  X_WINS,
} from '../support/element.js';

const locked = (element) =>
  cells(element).map((cell) => cell.getAttribute('aria-disabled') === 'true');

describe('playing', () => {
  it('goes from idle through both turns to a win, by mouse', async () => {
    const element = await mountPair();
    const states = [element.state];
    for (const cell of X_WINS) {
      await click(cells(element)[cell]);
      states.push(element.state);
    }
    expect(states).to.eql(['idle', 'oTurn', 'xTurn', 'oTurn', 'xTurn', 'won']);
    expect(statusOf(element)).to.equal('X wins!');
    expect(textOf(part(element, 'score'))).to.equal('X 1 Ties 0 O 0');
    const marked = ['x', 'o', 'last', 'winning'].map((name) => cellsWith(element, name));
    expect(marked).to.eql([[0, 1, 2], [3, 4], [2], [0, 1, 2]]);
    expect(parts(element, 'mark')).to.have.length(5);
    expect(locked(element)).not.to.contain(false);
  });

  it('plays with Enter and the arrow keys, and keeps the focus on a locked cell', async () => {
    const element = await mountPair();
    cells(element)[0].focus();
    for (const press of ['Enter', 'Enter', 'ArrowRight', 'ArrowDown', 'Enter']) {
      await sendKeys({ press });
    }
    expect(element.game.moves).to.eql([0, 4]);
    expect(focusedCell(element)).to.equal(4);
  });

  it('ties on a full board, but wins with the ninth move', async () => {
    const element = await mountPair();
    await playAll(element, TIE);
    expect([element.state, statusOf(element)]).to.eql(['tie', 'It’s a tie']);
    element.restart();
    await playAll(element, [0, 1, 2, 3, 4, 5, 7, 6, 8]);
    expect(element.state).to.equal('won');
    expect(element.score).to.eql({ X: 1, O: 0, ties: 1 });
    expect(parts(element, 'win-line')).to.have.length(1);
  });

  it('strokes each winning run', async () => {
    const element = await mountPair('position="XOX/O.O/XOX"');
    await playAll(element, [4]);
    expect(parts(element, 'win-line')).to.have.length(2);
  });

  it('locks a taken cell, no such cell and a finished game', async () => {
    const element = await mountPair();
    await playAll(element, [0]);
    const { game, score } = element;
    await click(cells(element)[0]);
    expect([0, 9, -1, 1.5, '1', undefined].map((cell) => element.play(cell))).not.to.contain(true);
    expect(element.game === game && element.score === score).to.equal(true);
    expect(locked(element)).to.eql([true, ...Array(8).fill(false)]);
    await playAll(element, X_WINS.slice(1));
    expect(element.play(8)).to.equal(false);
  });

  it('restarts from the button at any time, and keeps the score', async () => {
    const element = await mountPair();
    for (const moves of [[], [4], X_WINS]) {
      await playAll(element, moves);
      await click(part(element, 'restart'));
      expect([element.state, parts(element, 'mark').length]).to.eql(['idle', 0]);
    }
    expect(element.score.X).to.equal(1);
    element.resetScore();
    expect(element.score).to.eql({ X: 0, O: 0, ties: 0 });
  });

  it('passes the opening on after each finished game when players alternate', async () => {
    const element = await mountPair('first-player="alternate"');
    const openers = [];
    for (const moves of [[4], X_WINS, [4], TIE, []]) {
      openers.push(element.game.turn);
      await playAll(element, moves);
      element.restart();
    }
    expect(openers.join('')).to.equal('XXOOX');
  });

  it('shares nothing between two boards', async () => {
    const [first, second] = [await mountPair(), await mountPair()];
    const heard = listen(second);
    await playAll(first, X_WINS);
    expect([second.state, second.score.X, heard.length]).to.eql(['idle', 0, 0]);
  });

  it('plays a whole game against the computer', async () => {
    const element = await mount('difficulty="hard" reply-delay="0"');
    const ends = listen(element, ['game-over']);
    while (!ends.length) {
      await click(cells(element)[element.game.board.indexOf(null)]);
      await until(() => element.state !== 'oTurn');
    }
    expect(ends).to.have.length(1);
    expect(ends[0].outcome).to.be.oneOf(['loss', 'tie']);
  });

  it('takes no input while disabled, though methods work', async () => {
    const element = await mountPair('disabled controls="all"');
    await playAll(element, [0]);
    for (const node of [cells(element)[4], ...parts(element, 'button')]) await click(node);
    expect(element.game.moves).to.eql([0]);
    expect(parts(element, 'panel').length + parts(element, 'hinted').length).to.equal(0);
    expect(locked(element)).not.to.contain(false);
  });
});
