import { expect } from '@open-wc/testing';
import { sendMouse, setViewport } from '@web/test-runner-commands';
import { readRecord } from '../../../src/entries/core.ts';
import {
  cells,
  cellsWith,
  click,
  mount,
  part,
  parts,
  statusOf,
  until,
} from '../../support/element.js';
import { SLOW_LOSS } from '../../support/played.js';

const { moves } = readRecord(SLOW_LOSS);

async function loaded(count = moves.length, attributes = '') {
  const element = await mount(`size="15" controls="all" ${attributes}`);
  element.load({ moves: moves.slice(0, count) });
  await element.updateComplete;
  return element;
}

const progressOf = (element) => element.shadowRoot.querySelector('progress');
const marksShown = (element) => parts(element, 'mark').length;

describe('the review of a large board', () => {
  it('opens on a move with a better one, which is also the hint in Try again', async () => {
    const element = await loaded();
    await element.review();
    await element.updateComplete;
    const advised = cellsWith(element, 'advised');
    expect(statusOf(element)).to.match(/^X in .* (looks doubtful|loses); row/);
    expect(advised)
      .to.have.length(1)
      .and.not.include(moves[marksShown(element) - 1]);
    await click(part(element, 'try'));
    await click(part(element, 'hint'));
    await until(() => part(element, 'hinted'));
    expect(cellsWith(element, 'hinted')).to.eql(advised);
  });

  it('shows its progress and steps meanwhile, and then stays where the player went', async () => {
    const element = await loaded();
    const review = element.review();
    await until(() => progressOf(element));
    expect([marksShown(element), progressOf(element).value < 1]).to.eql([31, true]);
    part(element, 'previous').click();
    await element.updateComplete;
    expect([marksShown(element), !!progressOf(element)]).to.eql([30, true]);
    await review;
    await element.updateComplete;
    expect([marksShown(element), !!progressOf(element)]).to.eql([30, false]);
  });

  it('steps to where its graph is pressed', async () => {
    const element = await loaded(8, 'mode="two-player"');
    await element.review();
    await element.updateComplete;
    part(element, 'chances').scrollIntoView();
    const { x, y, width } = part(element, 'chances').getBoundingClientRect();
    const steps = [];
    for (const share of [0.03, 0.55, 0.97]) {
      await sendMouse({ type: 'click', position: [x + width * share, y + 9].map(Math.round) });
      steps.push(marksShown(element));
    }
    expect(steps).to.eql([1, 5, 8]);
  });

  it('takes an unfinished game, in which the board then plays no move until Done', async () => {
    const element = await loaded(4);
    expect(await element.review(3)).to.have.length(4);
    await element.updateComplete;
    await click(cells(element)[0]);
    expect([element.game.moves.length, part(element, 'try').ariaDisabled]).to.eql([4, 'false']);
    await click(part(element, 'review'));
    await click(cells(element)[0]);
    expect(element.game.moves[4]).to.equal(0);
  });

  it('gives way to a hint for its unfinished game, which is worded as an estimate', async () => {
    const element = await loaded(2);
    await element.review();
    await element.hint();
    await element.updateComplete;
    expect([parts(element, 'next'), parts(element, 'hinted').length]).to.eql([[], 1]);
    expect(statusOf(element)).to.contain('looks like a strong move');
  });

  it('takes a resigned game', async () => {
    const element = await loaded(6);
    element.resign('X');
    await element.updateComplete;
    await click(part(element, 'review'));
    await until(() => part(element, 'next') && !progressOf(element));
    await element.review(5);
    await element.updateComplete;
    await click(part(element, 'try'));
    expect([marksShown(element), statusOf(element)]).to.eql([4, 'Your turn']);
  });

  it('has its sentence in view together with its buttons on a low laptop screen', async () => {
    const before = { width: innerWidth, height: innerHeight };
    await setViewport({ width: 1366, height: 650 });
    const element = await loaded(4);
    await element.review();
    await element.updateComplete;
    part(element, 'next').scrollIntoView({ block: 'end' });
    const { top } = part(element, 'status').getBoundingClientRect();
    await setViewport(before);
    expect(top).to.be.at.least(0);
  });
});
