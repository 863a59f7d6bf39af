import { aTimeout, expect } from '@open-wc/testing';
import {
  announced,
  cellsWith,
  click,
  listen,
  mount,
  mountPair,
  part,
  playAll,
  statusOf,
  textOf,
  until,
} from '../../support/element.js';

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

  for (const [attributes, moves, sentence] of [
    ['', [0, 1], /starts a forced win\.$/],
    ['mode="two-player"', [0], /^Row 2, column 2 is the only defence that was found\.$/],
    ['variant="misere"', [0, 1], /gives you the best chance\.$/],
    ['variant="misere" strength="1"', [0, 1], /^This game is lost against best play/],
    ['variant="misere"', [], /^Row 2, column 2 is the only move that does not lose\.$/],
    ['size="15"', [0, 111, 14, 112, 210, 113], /defends against an attack\.$/],
    ['size="15"', [112, 0, 113, 14, 97, 210, 82, 224], /forced win|two threats/],
  ]) {
    it(`say what was found: ${sentence.source}`, async () => {
      const element = await mount(attributes);
      element.load({ moves });
      await element.hint();
      await element.updateComplete;
      expect(statusOf(element)).to.match(sentence);
    });
  }

  it('show that they are working, tell the page, and number a large board without moving it', async () => {
    const element = await mountPair('size="15"');
    await playAll(element, [112, 113, 97]);
    const heard = listen(element.parentNode, ['game-hint']);
    const look = () => [
      part(element, 'board').getBoundingClientRect().toJSON(),
      [...element.shadowRoot.querySelectorAll('.numbers .named')].map(textOf),
    ];
    const [place] = look();
    const asked = element.hint();
    await element.updateComplete;
    expect([statusOf(element), heard]).to.eql(['Looking for a move…', []]);
    expect(announced(element)).to.equal('Looking for a move…');
    const hint = await asked;
    await element.updateComplete;
    expect(heard).to.eql([{ type: 'game-hint', ...hint }]);
    expect(look()).to.eql([place, statusOf(element).match(/\d+/g)]);
    await playAll(element, [hint.cell]);
    expect(look()).to.eql([place, []]);
  });

  it('bring their styles, and leave a sheet that the page added in force', async () => {
    const element = await mount();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[part~=hinted] { outline-width: 5px }');
    element.shadowRoot.adoptedStyleSheets.push(sheet);
    await element.hint();
    await element.updateComplete;
    const { outlineStyle, outlineWidth } = getComputedStyle(part(element, 'hinted'));
    expect([outlineStyle, outlineWidth]).to.eql(['dashed', '5px']);
  });

  it('are told again when they are asked for again', async () => {
    const element = await mount();
    const heard = listen(element, ['game-hint']);
    for (let times = 0; times < 2; times++) await element.hint();
    expect(heard).to.have.length(2);
  });

  it('do not call a game lost against a page’s opponent, which may slip', async () => {
    const element = await mount('variant="misere" difficulty="hard"');
    element.opponent = () => 8;
    element.load({ moves: [0, 1] });
    await element.hint();
    await element.updateComplete;
    expect(statusOf(element)).to.contain('best chance');
  });

  it('stop when the element is removed', async () => {
    const element = await mountPair('size="15"');
    await playAll(element, [112, 113, 97]);
    const hint = element.hint();
    element.remove();
    expect(await hint).to.equal(null);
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
