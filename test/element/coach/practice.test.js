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

  it('starts from its first move each time', async () => {
    const [element] = await reviewing(FORKED);
    for (let times = 0; times < 3; times++) await click(part(element, 'why'));
    expect(cellsWith(element, 'foreseen')).to.have.length(1);
  });

  it('numbers a cell that vanishing uses twice by its latest move', async () => {
    const [element] = await reviewing([4, 0, 2, 1, 6], 'variant="vanishing" mode="two-player"');
    await element.review(1);
    await element.updateComplete;
    await click(part(element, 'why'));
    await until(() => part(element, 'win-line'));
    const badges = cells(element).flatMap(({ dataset }) => +dataset.badge || []);
    expect(badges).to.have.members([8, 9, 10, 11, 12, 13]);
  });

  it('shows how a missed win goes, from before the move', async () => {
    const [element] = await reviewing([0, 1, 2, 4, 7, 3, 5, 8, 6], 'x-name="Ann"');
    await click(part(element, 'why'));
    expect([statusOf(element), shown(element)]).to.eql([
      'Ann can force a win from here, like this.',
      'xo.x.....',
    ]);
    await until(() => part(element, 'win-line'));
    expect(part(element, 'winning').part.contains('x')).to.equal(true);
    await click(part(element, 'why'));
    expect([shown(element), cellsWith(element, 'mistake')]).to.eql(['xox......', [2]]);
  });

  it('offers Why and Try again only on a move that they can help with', async () => {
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

  it('is not offered for the computer’s mistake', async () => {
    const [element] = await reviewing([0, 3, 1, 4, 2]);
    await element.review(2);
    await element.updateComplete;
    await click(part(element, 'try'));
    expect([part(element, 'try').ariaDisabled, shown(element)]).to.eql(['true', 'x..o.....']);
  });

  it('keeps the advice marked until the first move, and again after Undo', async () => {
    const [element] = await reviewing(LOST);
    const marked = [];
    for (const press of [() => part(element, 'try'), () => cells(element)[1]]) {
      await click(press());
      marked.push(cellsWith(element, 'advised'));
    }
    await click(part(element, 'undo'));
    expect([...marked, cellsWith(element, 'advised')]).to.eql([[1], [], [1]]);
    expect(part(element, 'undo').ariaDisabled).to.equal('true');
  });

  it('warns at its start where the defence is not proven', async () => {
    const [element] = await reviewing([0, 40, 2, 41, 4, 42, 6, 43, 8, 44], 'size="9"');
    await element.review(7);
    await element.updateComplete;
    await click(part(element, 'try'));
    expect(statusOf(element)).to.equal('Your turn. This game may be lost all the same.');
    expect(announced(element)).to.contain('may be lost');
    await click(part(element, 'advised'));
    await until(() => statusOf(element) === 'Your turn');
  });

  it('does not call a game lost where its own hint proves a quiet win', async () => {
    const [element] = await reviewing([112, 111, 113, 126, 97, 81, 127, 96, 98, 141], 'size="15"');
    expect(statusOf(element)).to.contain('loses, and missed a win in row 7, column 7.');
    await click(part(element, 'try'));
    expect(statusOf(element)).to.equal('Your turn');
    await click(part(element, 'hint'));
    await until(() => statusOf(element) === 'Row 7, column 7 starts a forced win.');
  });

  it('stands out only while the game could still be saved', async () => {
    const [element] = await reviewing(FORKED);
    const looks = () => [part(element, 'try').className, part(element, 'try').ariaDisabled];
    expect(looks()).to.eql(['prominent', 'false']);
    await element.review(5);
    await element.updateComplete;
    expect(looks()).to.eql(['', 'false']);
  });

  it('takes back only the player’s own move if that ended the practice', async () => {
    const [element] = await reviewing(LOST);
    await click(part(element, 'try'));
    for (const cell of [1, 3]) {
      await click(cells(element)[cell]);
      await until(() => statusOf(element) === 'Your turn');
    }
    const before = shown(element);
    await click(cells(element)[before.indexOf('.')]);
    expect(statusOf(element)).to.equal('It’s a tie');
    element.replyDelay = 100_000;
    await click(part(element, 'undo'));
    expect([shown(element), statusOf(element)]).to.eql([before, 'Your turn']);
  });

  it('can take back the move that lost the practice too', async () => {
    const [element] = await reviewing(LOST);
    await click(part(element, 'try'));
    await click(cells(element)[7]);
    await until(() => statusOf(element) === 'Computer wins!');
    await click(part(element, 'undo'));
    expect([shown(element), statusOf(element)]).to.eql(['o.o.x...x', 'Your turn']);
  });

  it('replies at the match’s strength and pace, and not while it is off the page', async () => {
    const [element] = await reviewing(FORKED, 'seed="1"');
    await click(part(element, 'try'));
    const { parentNode } = element;
    cells(element)[0].click();
    element.remove();
    await aTimeout(30);
    element.replyDelay = 100_000;
    parentNode.append(element);
    await aTimeout(30);
    expect([shown(element), statusOf(element)]).to.eql(['xx..o....', 'Computer is thinking…']);
    await click(part(element, 'undo'));
    element.replyDelay = 0;
    for (let seed = 0; seed < 6; seed++) {
      element.seed = seed;
      await click(cells(element)[0]);
      await until(() => statusOf(element) === 'Your turn');
      expect(shown(element)).to.equal('xxo.o....');
      await click(part(element, 'undo'));
    }
  });

  it('starts from the right position of a game that O opened, and Escape goes back', async () => {
    const [element] = await reviewing(FORKED, 'mode="two-player" first-player="O" x-name="Ann"');
    await click(part(element, 'try'));
    expect(shown(element)).to.equal('.o..x....');
    await click(cells(element)[0]);
    await until(() => announced(element).startsWith('Computer played'));
    await sendKeys({ press: 'Escape' });
    expect(cellsWith(element, 'mistake')).to.eql([7]);
  });

  it('goes on when the match’s score is reset from the panel', async () => {
    const element = await mount('controls="all"');
    element.load({ moves: FORKED, score: { X: 0, O: 1, ties: 0 } });
    await click(part(element, 'settings'));
    await element.review();
    await element.updateComplete;
    await click(part(element, 'try'));
    await click(part(element, 'panel').querySelector('button'));
    await click(parts(element, 'button').find(({ innerText }) => innerText.startsWith('Sure?')));
    expect([element.score.O, shown(element)]).to.eql([0, '.x..o....']);
    expect(part(element, 'review').innerText).to.equal('Back to review');
  });

  it('waits while the element is disabled, and ends with the game', async () => {
    const [element] = await reviewing(LOST);
    await click(part(element, 'try'));
    cells(element)[1].click();
    element.disabled = true;
    await aTimeout(30);
    await click(cells(element)[3]);
    expect(shown(element)).to.equal('oxo.x...x');
    element.disabled = false;
    await until(() => statusOf(element) === 'Your turn');
    element.disabled = true;
    await click(cells(element)[3]);
    expect(shown(element)).to.equal('oxo.x..ox');
    element.restart();
    await element.updateComplete;
    expect([shown(element), parts(element, 'try').length]).to.eql(['.........', 0]);
  });
});
