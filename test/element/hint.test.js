import { aTimeout, expect } from '@open-wc/testing';
import {
  announced,
  cellsWith,
  click,
  mount,
  mountPair,
  part,
  statusOf,
  until,
} from '../support/element.js';

describe('hints', () => {
  it('mark the cell and say why, until the position changes', async () => {
    const element = await mount('position="XO./.X./..O" controls="all"');
    await click(part(element, 'hint'));
    await until(() => part(element, 'hinted'));
    const [cell] = cellsWith(element, 'hinted');
    expect(await element.hint()).to.eql({ cell, reason: 'fork' });
    expect(statusOf(element)).to.equal(`Row ${cell / 3 + 1}, column 1 makes two threats at once.`);
    expect(announced(element)).to.equal(statusOf(element));
    element.play(cell);
    element.restart();
    await element.updateComplete;
    expect([cellsWith(element, 'hinted'), statusOf(element)]).to.eql([[], 'Your turn']);
  });

  it('go with a restart, also of an untouched puzzle', async () => {
    const element = await mount('position="XO./.X./..O"');
    await element.hint();
    await click(part(element, 'restart'));
    expect([cellsWith(element, 'hinted'), statusOf(element)]).to.eql([[], 'Your turn']);
  });

  it('are null when no person is to move', async () => {
    expect(await (await mount('human-mark="O"')).hint()).to.equal(null);
    expect(await (await mount('position="XXX/OO./..."')).hint()).to.equal(null);
  });

  it('are null when the position changes meanwhile', async () => {
    for (const change of [(element) => element.play(0), (element) => (element.size = 9)]) {
      const element = await mountPair('size="15"');
      element.play(112);
      const hint = element.hint();
      await aTimeout(0);
      change(element);
      expect(await hint).to.equal(null);
      await element.updateComplete;
      expect(cellsWith(element, 'hinted')).to.eql([]);
    }
  });

  it('can be asked for inside a listener', async () => {
    const element = await mountPair();
    const hint = new Promise((resolve) =>
      element.addEventListener('game-move', () => resolve(element.hint())),
    );
    element.play(0);
    expect(await hint).to.eql({ cell: 4, reason: 'best' });
  });
});
