import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import fc from 'fast-check';
import { reviewGame } from '../../../src/entries/core.ts';
import {
  announced,
  cells,
  cellsWith,
  click,
  listen,
  mount,
  mountPair,
  part,
  parts,
  playAll,
  statusOf,
  textOf,
  until,
  X_WINS,
} from '../../support/element.js';

// X's third move, in the corner, lets O complete the diagonal.
const LOST = [0, 4, 1, 2, 8, 6];
const FLAWLESS = [4, 0, 2, 6, 3, 5, 1, 7, 8];

async function finished(moves, attributes = '') {
  const element = await mount(`controls="all" ${attributes}`);
  element.load({ moves });
  await element.updateComplete;
  return element;
}

async function pressReview(element) {
  await click(part(element, 'review'));
  await until(() => part(element, 'next') && !element.shadowRoot.querySelector('progress'));
}

const marksShown = (element) => parts(element, 'mark').length;

describe('the end of a game', () => {
  it('offers to play again, in the page’s own word if it has one', async () => {
    const element = await mountPair();
    const words = [textOf(part(element, 'restart'))];
    await playAll(element, X_WINS);
    for (const messages of [null, { restart: 'Anew' }, { restart: 'Anew', playAgain: 'More' }]) {
      element.messages = messages;
      await element.updateComplete;
      words.push(textOf(part(element, 'restart')));
    }
    expect([words, parts(element, 'review')]).to.eql([
      ['Restart', 'Play again', 'Anew', 'More'],
      [],
    ]);
  });
});

describe('the review', () => {
  it('opens on the person’s mistake, and marks what would have held', async () => {
    const element = await finished(LOST);
    await pressReview(element);
    const sentence = 'X in row 3, column 3 loses; row 3, column 1 would have held.';
    expect([statusOf(element), announced(element)]).to.eql([sentence, `Move 5 of 6. ${sentence}`]);
    expect([
      cellsWith(element, 'mistake'),
      cellsWith(element, 'better'),
      marksShown(element),
    ]).to.eql([[8], [6], 5]);
    expect([8, 6].map((cell) => cells(element)[cell].ariaLabel)).to.eql([
      'Row 3, column 3: X, mistake',
      'Row 3, column 1: empty, better move',
    ]);
  });

  it('passes over the computer’s mistakes, and names a missed win', async () => {
    const element = await finished([0, 1, 2, 4, 7, 3, 5, 8, 6]);
    await pressReview(element);
    expect(statusOf(element)).to.equal('X in row 1, column 3 missed a win in row 2, column 1.');
  });

  for (const [attributes, moves, sentence] of [
    ['', FLAWLESS, 'You made no mistakes.'],
    ['mode="two-player"', FLAWLESS, 'No mistakes in this game.'],
    ['size="9"', [40, 0, 41, 2, 42, 4, 43, 6, 44], 'No clear mistake was found.'],
  ]) {
    it(`says "${sentence}"`, async () => {
      const element = await finished(moves, attributes);
      await pressReview(element);
      expect([statusOf(element), marksShown(element)]).to.eql([sentence, moves.length]);
    });
  }

  for (const [attributes, moves, step, sentence] of [
    [
      'size="4" win-length="3"',
      [8, 10, 4, 0, 12],
      2,
      /^O in row 3, column 3.* (already lost|no defence was found)/,
    ],
    ['variant="misere"', [0, 3, 1, 5, 2], 5, /^X in row 1, column 3: the game was already lost/],
    [
      '',
      [0, 5, 8, 4, 1, 3],
      undefined,
      /^X in row 1, column 2 loses; row 2, column 1 would have held/,
    ],
    ['', [0, 3, 1, 4, 8, 5], undefined, /loses, and missed a win in row 1, column 3\.$/],
    ['variant="vanishing"', [4, 0, 2, 1, 6], 1, /missed a win .* It takes up to 13 moves\.$/],
    ['variant="misere"', [0, 8, 1, 6, 2], 2, /It takes up to 8 moves\.$/],
    ['', [8, 5, 7, 2, 0, 1, 6], 5, /but could have won at once in row 3, column 1\.$/],
    ['x-name="Ann" o-name="Bo"', [0, 3, 1, 4, 2], 2, /^Bo in row 2, column 1 loses/],
    ['size="9"', [40, 0, 41, 2, 42, 4, 43, 6, 44], 1, /^X in row 5, column 5\.$/],
    ['size="9"', [40, 0, 41, 2, 42, 4, 43, 6, 44], 6, /would have stopped that attack\.$/],
    ['size="9"', [40, 0, 41, 2, 42, 4, 43, 6, 44], 2, /looks doubtful; .* seems better\.$/],
  ]) {
    it(`claims no more than is proven: ${sentence.source}`, async () => {
      const element = await finished(moves, `mode="two-player" ${attributes}`);
      await element.review(step);
      await element.updateComplete;
      expect(statusOf(element)).to.match(sentence);
    });
  }

  it('tells the page as it opens, steps and closes', async () => {
    const element = await finished(LOST);
    const heard = listen(element.parentNode, ['review-change']);
    await pressReview(element);
    for (const name of ['why', 'next', 'next', 'review']) await click(part(element, name));
    await element.review(0);
    element.restart();
    expect(heard.map(({ step }) => step)).to.eql([5, 6, null, 0, null]);
  });

  it('steps by buttons and keys without moving the board, and Escape leaves it', async () => {
    const element = await finished(LOST, 'style="width: 304px"');
    const place = () => part(element, 'board').getBoundingClientRect().toJSON();
    const before = place();
    await pressReview(element);
    const steps = [];
    for (const step of [
      'next',
      'next',
      'previous',
      'ArrowLeft',
      'Home',
      'p',
      'n',
      'ArrowRight',
      'End',
      'Home',
    ]) {
      await (part(element, step) ? click(part(element, step)) : sendKeys({ press: step }));
      steps.push(marksShown(element));
      expect(place()).to.eql(before);
    }
    expect(steps).to.eql([6, 6, 5, 4, 0, 0, 1, 2, 6, 0]);
    await sendKeys({ press: 'Escape' });
    expect([statusOf(element), marksShown(element)]).to.eql(['Computer wins!', 6]);
    expect(element.shadowRoot.activeElement === part(element, 'review')).to.equal(true);
  });

  it('is a method too, for any game that has moves', async () => {
    const element = await mountPair();
    expect(await element.review()).to.equal(null);
    await playAll(element, X_WINS);
    for (const [step, marks] of [
      [2, 2],
      ['3', 3],
      [0, 0],
      [99, 5],
      [-1, 0],
    ]) {
      expect(await element.review(step)).to.eql(await reviewGame(element.game));
      await element.updateComplete;
      expect(marksShown(element)).to.equal(marks);
    }
    element.restart();
    await element.updateComplete;
    expect(statusOf(element)).to.equal('X to play');
  });

  it('opens on the step that was asked for last, while it is still being made', async () => {
    const element = await finished(LOST);
    await Promise.all([element.review(1), element.review(3)]);
    await element.updateComplete;
    expect(marksShown(element)).to.equal(3);
  });

  it('gives null if the game changes before it is ready', async () => {
    const element = await finished(LOST);
    const review = element.review();
    element.size = 4;
    expect(await review).to.equal(null);
  });

  it('leaves the match, the storage and the listeners alone, in any mix with hints', async () => {
    const press = (name) => (element) => part(element, name)?.click();
    const step = fc.oneof(
      fc.constantFrom(
        ...['review', 'previous', 'next', 'why', 'try', 'hint', 'settings'].map(press),
      ),
      fc
        .option(fc.integer({ min: -1, max: 9 }), { nil: undefined })
        .map((at) => (element) => element.review(at)),
      fc.constantFrom(
        (element) => element.hint(),
        (element) => element.load(element.save()),
        (element) => element.parentNode.append(element),
        (element) => cells(element)[element.game.turn ? element.game.moves.at(-1) : 3].click(),
        (element) => (element.labels = { 3: 'A' }),
      ),
    );
    let reviewsSeen = 0;
    async function run(moves, steps) {
      localStorage.clear();
      const element = await finished(moves, 'mode="two-player" storage-key="game"');
      const match = () => [element.state, element.save(), JSON.stringify(localStorage)];
      const [before, { game }, heard] = [match(), element, listen(element)];
      for (const [act, waits] of steps) {
        act(element);
        await (waits ? aTimeout(0) : element.updateComplete);
        if (part(element, 'next')) reviewsSeen++;
        expect([match(), heard, element.game === game]).to.eql([before, [], true]);
      }
      element.remove();
    }
    const steps = fc.array(fc.tuple(step, fc.boolean()), { minLength: 10, maxLength: 25 });
    await fc.assert(fc.asyncProperty(fc.constantFrom(LOST, FLAWLESS, [4, 1]), steps, run), {
      seed: 6,
      numRuns: 25,
    });
    expect(reviewsSeen).to.be.above(20);
  });
});

describe('a hint in a lost position', () => {
  it('says that the game is lost', async () => {
    const element = await mountPair('position="XO./.../X.." first-player="O"');
    element.load({ moves: [3, 4] });
    const { reason } = await element.hint();
    await element.updateComplete;
    expect(statusOf(element)).to.contain('This game is lost').and.not.to.contain('strong');
    expect(reason).to.be.oneOf(['best', 'block']);
  });
});
