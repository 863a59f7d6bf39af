import { aTimeout, expect, fixture, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  announced,
  cells,
  click,
  field,
  focusedCell,
  mount,
  mountPair,
  part,
  parts,
  playAll,
  statusOf,
  textOf,
  until,
} from '../../support/element.js';

const rectOf = (node) => node.getBoundingClientRect();
const frames = async () => [await nextFrame(), await nextFrame()];

async function mountIn(markup) {
  const page = await fixture(markup);
  const element = page.querySelector('tic-tac-toe');
  await element.updateComplete;
  return [element, page];
}

describe('registering', () => {
  const TicTacToeElement = customElements.get('tic-tac-toe');

  it('works twice, and under another name', async () => {
    TicTacToeElement.define();
    TicTacToeElement.define('noughts-and-crosses');
    const element = await fixture('<noughts-and-crosses size="4"></noughts-and-crosses>');
    expect([element instanceof TicTacToeElement, cells(element).length]).to.eql([true, 16]);
    expect(() => TicTacToeElement.define('nohyphen')).to.throw();
  });

  it('honours properties set before the upgrade, over attributes and at once', async () => {
    const element = await fixture('<early-game size="4" mode="two-player"></early-game>');
    Object.assign(element, { size: 5, messages: { turn: 'Go' } });
    TicTacToeElement.define('early-game');
    expect(element.play(24)).to.equal(true);
    element.size = 6;
    await element.updateComplete;
    expect([cells(element).length, statusOf(element)]).to.eql([36, 'Go']);
  });
});

describe('layout', () => {
  for (const [name, style] of Object.entries({
    block: '',
    flex: 'display: flex',
    'flex column': 'display: flex; flex-direction: column; align-items: center',
    grid: 'display: grid; grid-template-columns: 1fr',
    'hostile text': 'white-space: pre; text-indent: 9em; line-height: 0',
  })) {
    it(`fits a narrow ${name} parent, square`, async () => {
      const game = '<div><tic-tac-toe controls="all"></tic-tac-toe></div>';
      const [element, page] = await mountIn(`<div style="width: 180px; ${style}">${game}</div>`);
      await click(part(element, 'settings'));
      const { width, height } = rectOf(part(element, 'board'));
      expect([Math.round(width), Math.round(height), element.scrollWidth]).to.eql([180, 180, 180]);
      expect(rectOf(element).right).to.be.at.most(rectOf(page).right + 0.1);
    });
  }

  it('has a width of its own, and takes the page’s if given one', async () => {
    const widthOf = async (style) => rectOf(part(await mount(`style="${style}"`), 'board')).width;
    expect([await widthOf(''), await widthOf('width: 500px')]).to.eql([320, 500]);
  });

  it('survives a heavy reset', async () => {
    const reset = '<style>.reset * { all: unset } .reset style { display: none }</style>';
    const [element] = await mountIn(
      `<div class="reset" style="width: 300px">${reset}<tic-tac-toe></tic-tac-toe></div>`,
    );
    await click(cells(element)[4]);
    expect([element.game.moves, rectOf(cells(element)[4].parentNode).height]).to.eql([[4], 100]);
  });

  it('obeys hidden, even when the page sets a display', async () => {
    expect(rectOf(await mount('hidden style="display: flex"')).height).to.equal(0);
  });

  it('keeps its looks when moved to another document', async () => {
    const element = await mountPair();
    const frame = await fixture('<iframe width="500" height="600"></iframe>');
    await aTimeout(50);
    frame.contentDocument.body.append(element);
    await playAll(element, [4]);
    expect([
      Math.round(rectOf(part(element, 'board')).height),
      parts(element, 'mark').length,
    ]).to.eql([320, 1]);
  });
});

describe('as a guest', () => {
  it('neither submits nor joins a form', async () => {
    const [element, form] = await mountIn(
      '<form><tic-tac-toe name="game" controls="all"></tic-tac-toe></form>',
    );
    let submits = 0;
    form.addEventListener('submit', (event) => (submits++, event.preventDefault()));
    for (const node of [cells(element)[0], ...parts(element, 'button')]) await click(node);
    field(element, 'xName').focus();
    await sendKeys({ press: 'Enter' });
    expect([submits, form.elements.length, [...new FormData(form)]]).to.eql([0, 0, []]);
  });

  it('passes focus() to the board’s tab stop, also before it is drawn', async () => {
    const page = await fixture('<div><input></div>');
    const element = page.appendChild(document.createElement('tic-tac-toe'));
    element.focus();
    await aTimeout(0);
    await sendKeys({ press: 'ArrowDown' });
    page.firstChild.focus();
    element.focus();
    expect(focusedCell(element)).to.equal(3);
  });

  it('never takes the focus', async () => {
    const input = await fixture('<input>');
    input.focus();
    const element = await mount('human-mark="O" reply-delay="0" controls="all"');
    await until(() => element.state === 'oTurn');
    await element.hint();
    element.size = 5;
    element.restart();
    await frames();
    expect(document.activeElement === input).to.equal(true);
  });

  it('goes on updating after a translator replaced its text', async () => {
    const element = await mountPair();
    const walker = document.createTreeWalker(element.shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    }
    await playAll(element, [0, 3, 1, 4, 2]);
    expect([statusOf(element), textOf(part(element, 'score'))]).to.eql([
      'X wins!',
      'X 1 Ties 0 O 0',
    ]);
    expect(announced(element)).to.contain('X wins!');
  });
});
