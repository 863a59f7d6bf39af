import { aTimeout, expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { cells, click, field, focusedCell, mountPair, part } from '../../support/element.js';

async function pressWith(modifier, press) {
  await sendKeys({ down: modifier });
  await sendKeys({ press });
  await sendKeys({ up: modifier });
}

describe('the keyboard', () => {
  for (const dir of ['ltr', 'rtl']) {
    it(`moves about the board and stops at its edges (${dir})`, async () => {
      const element = await mountPair(`size="5" dir="${dir}"`);
      cells(element)[12].focus();
      const steps = [
        ['ArrowLeft', 11],
        ['ArrowUp', 6],
        ['PageUp', 1],
        ['ArrowUp', 1],
        ['Home', 0],
        ['ArrowLeft', 0],
        ['ArrowDown', 5],
        ['ArrowRight', 6],
        ['End', 9],
        ['ArrowRight', 9],
        ['PageDown', 24],
        ['ArrowDown', 24],
      ];
      for (const [press, cell] of steps) {
        await sendKeys({ press });
        expect(focusedCell(element), press).to.equal(cell);
      }
      await pressWith('Control', 'Home');
      expect(focusedCell(element)).to.equal(0);
      await pressWith('Control', 'End');
      expect(focusedCell(element)).to.equal(24);
      const [first, second] = cells(element).map((cell) => cell.getBoundingClientRect().left);
      expect(first).to.be.below(second);
    });
  }

  it('has one tab stop on the board, which remembers its cell', async () => {
    const page = await fixture('<div><input><tic-tac-toe mode="two-player"></tic-tac-toe></div>');
    const element = page.lastChild;
    page.firstChild.focus();
    for (const press of ['Tab', 'ArrowRight', ' ', 'Tab']) await sendKeys({ press });
    expect(element.game.moves).to.eql([1]);
    expect(element.shadowRoot.activeElement === part(element, 'restart')).to.equal(true);
    await pressWith('Shift', 'Tab');
    expect(focusedCell(element)).to.equal(1);
  });

  it('keeps the keys that it uses from the page, and no others', async () => {
    const element = await mountPair();
    const heard = [];
    element.parentNode.addEventListener('keydown', ({ key }) => heard.push(key));
    cells(element)[0].focus();
    for (const press of ['ArrowRight', ' ', 'Enter', 'k']) await sendKeys({ press });
    await pressWith('Shift', 'ArrowDown');
    expect(heard).to.eql(['k', 'Shift', 'ArrowDown']);
  });

  it('keeps the editing of a name from the page', async () => {
    const element = await mountPair('controls="all"');
    await click(part(element, 'settings'));
    const heard = [];
    element.parentNode.addEventListener('keydown', ({ key }) => heard.push(key));
    field(element, 'xName').focus();
    for (const press of ['a', 'b', 'ArrowLeft', 'Backspace', 'Tab']) await sendKeys({ press });
    expect([heard, element.xName]).to.eql([['Tab'], 'b']);
  });

  it('keeps the tab stop under the focus when the board grows', async () => {
    const element = await mountPair();
    cells(element)[4].focus();
    element.size = 5;
    await element.updateComplete;
    expect([focusedCell(element), cells(element)[6].tabIndex]).to.eql([6, 0]);
  });

  it('keeps the focus on its button when another is added', async () => {
    const element = await mountPair('controls="undo hint"');
    part(element, 'undo').focus();
    element.controls = 'all';
    await element.updateComplete;
    expect(element.shadowRoot.activeElement.part.value).to.equal('button undo');
  });

  it('moves the focus to the board when its field is disabled', async () => {
    const element = await mountPair('controls="all"');
    await click(part(element, 'settings'));
    field(element, 'xName').focus();
    element.disabled = true;
    await aTimeout(0);
    expect(focusedCell(element)).to.equal(0);
  });

  it('keeps the focus on the board when the board shrinks', async () => {
    const element = await mountPair('size="7"');
    cells(element)[48].focus();
    element.size = 3;
    await aTimeout(0);
    expect(focusedCell(element)).to.equal(0);
    expect(cells(element).filter((cell) => cell.tabIndex === 0)).to.have.length(1);
  });
});
