import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  announced,
  cells,
  cellsWith,
  click,
  focusedCell,
  listen,
  mount,
  part,
  parts,
  statusOf,
  until,
} from '../../support/element.js';

// X's second move, in a corner, loses to a fork.
const LOST = [4, 0, 8, 2, 3, 1];
const FORKED = [1, 4, 7, 0, 8, 6, 2, 3];

async function reviewing(moves, attributes = '') {
  const element = await mount(`controls="all" difficulty="hard" reply-delay="0" ${attributes}`);
  element.load({ moves, score: { X: 1, O: 2, ties: 0 } });
  const reviews = await element.review();
  await element.updateComplete;
  return [element, reviews];
}

const shown = (element) =>
  cells(element)
    .map(({ part }) => ['x', 'o'].find((mark) => part.contains(mark)) ?? '.')
    .join('');

describe('Why', () => {
  it('plays the line out, numbered, and goes back to the move', async () => {
    const [element, reviews] = await reviewing(FORKED);
    const { line } = reviews[2];
    const before = shown(element);
    await click(part(element, 'why'));
    expect([statusOf(element), cellsWith(element, 'foreseen')]).to.eql([
      'O can force a win from here, like this.',
      [line[0]],
    ]);
    expect(announced(element).match(/Row \d, column \d: [XO]/g)).to.have.length(line.length);
    await until(() => part(element, 'win-line'));
    expect(line.map((cell) => +cells(element)[cell].dataset.badge)).to.eql([1, 2, 3, 4, 5]);
    expect(cells(element)[line[1]].ariaLabel).to.contain('move 2 of what could follow');
    await sendKeys({ press: 'Escape' });
    expect([shown(element), cellsWith(element, 'mistake')]).to.eql([before, [7]]);
  });

  it('and Try again wait for a move that they can help with', async () => {
    const [element] = await reviewing(FORKED);
    await click(part(element, 'previous'));
    for (const name of ['why', 'try']) await click(part(element, name));
    expect(['why', 'try'].map((name) => part(element, name).ariaDisabled)).to.eql(['true', 'true']);
    expect(shown(element)).to.equal('.x..o....');
  });
});

describe('Try again', () => {
  afterEach(() => localStorage.clear());

  it('plays on from before the mistake, with hints and undo, and touches no match', async () => {
    const [element] = await reviewing(LOST, 'storage-key="game"');
    element.opponent = () => expect.fail('The page’s opponent was asked.');
    const match = () => [element.state, element.game, element.save(), { ...localStorage }];
    const before = match();
    const heard = listen(element, [
      'game-move',
      'game-over',
      'game-change',
      'game-hint',
      'game-error',
    ]);
    await click(part(element, 'try'));
    expect([shown(element), focusedCell(element), announced(element)]).to.eql([
      'o.o.x...x',
      1,
      'Practice: the score stays as it is. Your turn',
    ]);
    const answer = () => until(() => !/thinking/.test(statusOf(element)));
    await sendKeys({ press: 'Enter' });
    await answer();
    expect(shown(element)).to.equal('oxo.x..ox');
    for (let times = 0; times < 2; times++) await click(part(element, 'undo'));
    expect(shown(element)).to.equal('o.o.x...x');
    while (shown(element).includes('.')) {
      await click(part(element, 'hint'));
      await until(() => part(element, 'hinted'));
      await click(part(element, 'hinted'));
      await answer();
      expect(parts(element, 'hinted')).to.have.length(0);
    }
    expect([statusOf(element), match(), heard]).to.eql(['It’s a tie', before, []]);
    await click(part(element, 'try'));
    expect(shown(element)).to.equal('o.o.x...x');
    await click(part(element, 'review'));
    expect([cellsWith(element, 'mistake'), announced(element)]).to.eql([
      [3],
      `Move 5 of 6. ${statusOf(element)}`,
    ]);
  });

  it('gives either of two players the computer to practise with, under no friend’s name', async () => {
    const [element] = await reviewing(
      [0, 3, 1, 4, 2],
      'mode="two-player" x-name="Ann" o-name="Bo"',
    );
    await click(part(element, 'try'));
    expect([shown(element), statusOf(element)]).to.eql(['x........', 'Bo to play']);
    await click(cells(element)[4]);
    await until(() => announced(element).startsWith('Computer played'));
  });

  it('can take back the move that lost the practice too', async () => {
    const [element] = await reviewing(LOST);
    await click(part(element, 'try'));
    await click(cells(element)[7]);
    await until(() => statusOf(element) === 'Computer wins!');
    await click(part(element, 'undo'));
    expect([shown(element), statusOf(element)]).to.eql(['o.o.x...x', 'Your turn']);
  });

  it('waits while the element is disabled, and ends with the game', async () => {
    const [element] = await reviewing(LOST);
    await click(part(element, 'try'));
    cells(element)[1].click();
    element.disabled = true;
    await aTimeout(30);
    await click(cells(element)[3]);
    expect(shown(element)).to.equal('oxo.x...x');
    element.restart();
    await element.updateComplete;
    expect([shown(element), parts(element, 'try').length]).to.eql(['.........', 0]);
  });
});
