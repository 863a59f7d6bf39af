import { aTimeout, expect, fixture } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { registry } from '../../../src/locales/registry.ts';
import { cells, click, field, mount, mountPair, part, playAll } from '../../support/element.js';

const TicTacToeElement = customElements.get('tic-tac-toe');

async function emptyFrame() {
  const frame = await fixture('<iframe width="500" height="600"></iframe>');
  await aTimeout(50);
  return frame.contentDocument;
}

describe('the actor', () => {
  it('is the same one for the element’s life, and can be watched', async () => {
    const element = await mountPair();
    const { actor, parentNode } = element;
    const seen = [];
    actor.subscribe(({ context }) => seen.push(context.game.size));
    element.remove();
    parentNode.append(element);
    await element.updateComplete;
    seen.length = 0;
    Object.assign(element, { size: 4, difficulty: 'hard', disabled: true });
    await element.updateComplete;
    expect([element.actor === actor, seen]).to.eql([true, [4]]);
    expect(actor.getSnapshot().can({ type: 'PLAY', cell: 0 })).to.equal(false);
  });
});

describe('a subclass', () => {
  it('obeys the attributes over its constructor, created, parsed or upgraded', async () => {
    const early = await fixture('<big-game size="9"></big-game>');
    customElements.define(
      'big-game',
      class extends TicTacToeElement {
        constructor() {
          super();
          this.size = 15;
        }
      },
    );
    const [parsed, plain] = [
      await fixture('<big-game size="9"></big-game>'),
      document.createElement('big-game'),
    ];
    expect([early, parsed, plain].map(({ game }) => game.size)).to.eql([9, 9, 15]);
  });

  it('sees no attribute read by the constructor, and no listener run inside an update', async () => {
    const faults = [];
    let isUpdating = false;
    let isConstructed = false;
    customElements.define(
      'watched-game',
      class extends TicTacToeElement {
        done = (isConstructed = true);
        getAttribute(name) {
          if (!isConstructed) faults.push(name);
          return super.getAttribute(name);
        }
        performUpdate() {
          isUpdating = true;
          super.performUpdate();
          isUpdating = false;
        }
      },
    );
    const element = await fixture('<watched-game mode="two-player" controls="all"></watched-game>');
    const heard = [];
    for (const type of ['game-change', 'settings-change']) {
      element.addEventListener(type, () => (isUpdating ? faults : heard).push(type));
    }
    element.requestUpdate();
    element.size = 4;
    await element.updateComplete;
    await click(part(element, 'settings'));
    // Taking away a field that is being typed in makes it report its change.
    field(element, 'xName').focus();
    await sendKeys({ type: 'Ann' });
    element.controls = 'status';
    await aTimeout(0);
    expect([faults, heard[0], element.xName]).to.eql([[], 'game-change', 'Ann']);
  });

  it('keeps its own style sheet in another document', async () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[part=status] { color: rgb(1, 2, 3) }');
    customElements.define(
      'styled-game',
      class extends TicTacToeElement {
        static styles = [TicTacToeElement.styles, sheet];
      },
    );
    const element = await fixture('<styled-game></styled-game>');
    const home = element.parentNode;
    for (const parent of [(await emptyFrame()).body, home]) {
      parent.append(element);
      expect([
        getComputedStyle(part(element, 'status')).color,
        part(element, 'board').offsetWidth,
      ]).to.eql(['rgb(1, 2, 3)', 320]);
    }
  });

  it('may take the element’s internals for itself', async () => {
    customElements.define(
      'form-game',
      class extends TicTacToeElement {
        internals = this.attachInternals();
      },
    );
    expect(cells(await fixture('<form-game></form-game>'))).to.have.length(9);
  });
});

describe('the element', () => {
  it('plays when it is first attached in a frame', async () => {
    const element = Object.assign(document.createElement('tic-tac-toe'), { mode: 'two-player' });
    (await emptyFrame()).body.append(element);
    await playAll(element, [4]);
    expect([part(element, 'board').offsetHeight, !!part(element, 'mark')]).to.eql([320, true]);
  });

  it('stops listening for languages when it is removed', async () => {
    const before = registry.listeners.size;
    const element = await mount();
    expect(registry.listeners.size).to.equal(before + 1);
    element.remove();
    expect(registry.listeners.size).to.equal(before);
  });

  it('shows as a popover only while open', async () => {
    const element = await mount('popover');
    expect(element.offsetHeight).to.equal(0);
    element.showPopover();
    expect(part(element, 'board').offsetHeight).to.equal(320);
  });

  it('keeps Space and Enter on a button from the page', async () => {
    const element = await mountPair();
    const heard = [];
    element.parentNode.addEventListener('keydown', ({ key }) => heard.push(key));
    part(element, 'restart').focus();
    for (const press of [' ', 'Enter', 'k']) await sendKeys({ press });
    expect(heard).to.eql(['k']);
  });
});
