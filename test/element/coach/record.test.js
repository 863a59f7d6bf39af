import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { readRecord, reviewGame } from '../../../src/entries/core.ts';
import {
  announced,
  cells,
  cellsWith,
  click,
  collectWarnings,
  focusedCell,
  listen,
  mount,
  part,
  parts,
  statusOf,
  textOf,
  until,
} from '../../support/element.js';

const OPENING = '{An opening.} h8 i9 {The <b>usual</b> answer.} j8 i8';
const WON = 'h8 a1 i8 a3 j8 a5 k8 a7 l8';

const numbers = (element) => parts(element, 'number').map((number) => +textOf(number));
const buttons = (element) =>
  parts(element, 'button').flatMap(({ hidden, part }) => (hidden ? [] : part[1]));

describe('a record', () => {
  const warnings = collectWarnings();
  afterEach(() => localStorage.clear());

  it('is shown at its end with numbered marks, in silence', async () => {
    const element = await mount(`record="${OPENING}"`);
    expect(element.game).to.eql(readRecord(OPENING));
    expect([numbers(element), buttons(element)]).to.eql([
      [2, 1, 4, 3],
      ['previous', 'next', 'review'],
    ]);
    expect([statusOf(element), announced(element)]).to.eql(['O in i8.', '']);
    expect(cells(element)[112].ariaLabel).to.equal('h8: X, move 1');
  });

  it('gives the result of a finished game', async () => {
    const element = await mount(`record="${WON}" x-name="Ann"`);
    expect([statusOf(element), element.state, element.score.X]).to.eql(['Ann wins!', 'won', 0]);
  });

  it('is opened by O if the page says so', async () => {
    const element = await mount(`record="${WON}" first-player="O"`);
    expect([statusOf(element), element.game.board[112]]).to.eql(['O wins!', 'O']);
  });

  it('shows and speaks each comment at its move, as text, and nothing moves', async () => {
    const element = await mount(`record="${OPENING}" style="width: 304px"`);
    const heard = listen(element, ['review-change']);
    const { height } = element.getBoundingClientRect();
    const comments = [];
    for (let step = 3; step >= 0; step--) {
      await click(part(element, 'previous'));
      comments.push(textOf(part(element, 'comment')));
      expect(element.getBoundingClientRect().height).to.equal(height);
      if (step === 2)
        expect(announced(element)).to.equal('Move 2 of 4. O in i9. The <b>usual</b> answer.');
    }
    expect(comments).to.eql(['', 'The <b>usual</b> answer.', '', 'An opening.']);
    expect(heard.map(({ step }) => step)).to.eql([3, 2, 1, 0]);
  });

  it('steps by the arrow keys from the board, where Shift moves the focus instead', async () => {
    const element = await mount(`record="${OPENING}"`);
    await click(cells(element)[20]);
    const seen = [];
    for (const keys of ['ArrowLeft', 'ArrowLeft', 'ArrowRight', 'Shift+ArrowRight', 'Escape']) {
      for (const down of keys.split('+')) await sendKeys({ down });
      for (const up of keys.split('+')) await sendKeys({ up });
      seen.push(`${numbers(element).length} ${focusedCell(element)}`);
    }
    expect(seen).to.eql(['3 20', '2 20', '3 20', '3 21', '3 21']);
  });

  it('lets nobody move, and stores and fires nothing', async () => {
    const element = await mount(
      `record="${OPENING}" controls="all" human-mark="O" reply-delay="0" storage-key="game"`,
    );
    const [{ game }, heard] = [element, listen(element)];
    await click(cells(element)[0]);
    element.restart();
    element.load({ moves: [0] });
    const answers = [element.play(0), element.undo(), element.resign('X'), await element.hint()];
    await aTimeout(20);
    expect(answers).to.eql([false, false, false, null]);
    expect([element.game === game, heard, localStorage.length]).to.eql([true, [], 0]);
    expect(buttons(element)).to.eql(['previous', 'next', 'review']);
    expect(warnings).to.eql(['<tic-tac-toe>: load() does nothing while a record is shown.']);
  });

  it('is judged only once Review is pressed, and Done goes back to the plain record', async () => {
    const element = await mount(`record="${WON}"`);
    // Any search looks at the clock.
    let reads = 0;
    performance.now = () => (reads++, Performance.prototype.now.call(performance));
    await aTimeout(50);
    delete performance.now;
    expect([reads, parts(element, 'chances')]).to.eql([0, []]);
    await click(part(element, 'review'));
    await until(() => part(element, 'chances') && !element.shadowRoot.querySelector('progress'));
    const shown = numbers(element);
    expect(cellsWith(element, 'mistake')).to.have.length(1);
    await click(part(element, 'review'));
    expect([numbers(element), cellsWith(element, 'mistake')]).to.eql([shown, []]);
    expect(buttons(element)).to.eql(['previous', 'next', 'review']);
  });

  it('can be reviewed straight after it is set, and practised without changing it', async () => {
    const element = await mount('size="3" reply-delay="0" difficulty="hard"');
    element.record = 'b2 b3 a1';
    expect(await element.review(2)).to.eql(await reviewGame(element.game));
    await element.updateComplete;
    await click(part(element, 'try'));
    await click(cells(element)[0]);
    await until(() => cellsWith(element, 'x').length === 2);
    expect([cellsWith(element, 'o'), element.game.moves]).to.eql([[0], [4, 1, 6]]);
  });

  it('gives way to another record, and then to the match that was there', async () => {
    const element = await mount('mode="two-player" storage-key="game"');
    element.play(4);
    const stored = localStorage.game;
    const seen = [];
    for (const record of [OPENING, '(;SZ[9];B[aa])', '']) {
      element.record = record;
      await element.updateComplete;
      seen.push([cells(element).length, numbers(element).length, element.game.moves.length]);
    }
    expect(seen).to.eql([
      [225, 4, 4],
      [81, 1, 1],
      [9, 0, 1],
    ]);
    expect([localStorage.game, buttons(element)]).to.eql([stored, ['restart']]);
  });

  it('steps though it offers no review', async () => {
    const element = await mount(`record="${OPENING}" controls="status"`);
    expect(buttons(element)).to.eql(['previous', 'next']);
  });

  it('is a bare diagram with no controls', async () => {
    const element = await mount(`record="${OPENING}" controls="none"`);
    expect([numbers(element).length, buttons(element)]).to.eql([4, []]);
  });

  it('is the position of a puzzle with a goal', async () => {
    const element = await mount('goal="win" size="3" record="a3 a2 b3 b2"');
    expect([element.position, element.game.turn, element.game.moves]).to.eql([
      'XX./OO./...',
      'X',
      [],
    ]);
    await click(cells(element)[2]);
    await until(() => statusOf(element) === 'Solved!');
  });

  it('warns once with the cause if it is bad, and leaves an ordinary game', async () => {
    const element = await mount('record="h8 i9 h8"');
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('Move 3: "h8" is on a cell that is already taken.');
    expect([element.record, element.play(0)]).to.eql(['', true]);
  });
});
