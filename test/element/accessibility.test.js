import { aTimeout, expect, fixture } from '@open-wc/testing';
import {
  announced,
  cells,
  click,
  manualOpponent,
  mount,
  mountPair,
  part,
  playAll,
  TIE,
  until,
  X_WINS,
} from '../support/element.js';

const THEMES = {
  light: 'background: #fff; color: #222',
  dark: 'background: #16181d; color: #e6e6e6',
};

async function ask(element, button) {
  await element.updateComplete;
  await click(part(element, button));
  await until(() => part(element, 'cancel'));
}

const STATES = {
  idle: () => {},
  thinking: (element) => element.play(0),
  failed: (element) => ((element.opponent = () => -1), element.play(0)),
  hinted: (element) => element.hint(),
  disabled: (element) => (element.disabled = true),
  won: (element) => playAll(Object.assign(element, { mode: 'two-player' }), X_WINS),
  tied: (element) => playAll(Object.assign(element, { mode: 'two-player' }), TIE),
  reviewed: (element) => (element.load({ moves: [0, 4, 1, 2, 8, 6] }), element.review()),
  practising: (element) =>
    STATES.reviewed(element)
      .then(() => aTimeout(0))
      .then(() => part(element, 'try').click()),
  async wrong(element) {
    Object.assign(element, { goal: 'hold', position: 'X../.O./..X' }).play(2);
    await until(() => part(element, 'why'));
  },
  solved: (element) => Object.assign(element, { goal: 'win', position: 'XX./OO./...' }).play(2),
  recorded: (element) => Object.assign(element, { record: 'h8 i9 j8 {Why not?}' }).updateComplete,
  graphed: (element) => Object.assign(element, { record: 'h8 a1 j8' }).review(2),
  resigned: (element) => (element.play(0), element.resign('X')),
  levelled: (element) => (element.adaptive = true),
  async 'asking about Restart'(element) {
    Object.assign(element, { size: 9 }).load({ moves: [...Array(12).keys()] });
    await ask(element, 'restart');
  },
  async 'asking about Reset score'(element) {
    element.load({ moves: [], score: { X: 1, O: 0, ties: 0 } });
    await ask(element, 'reset');
  },
  large: (element) => Object.assign(element, { size: 9, style: 'width: 200px' }).play(80),
};

describe('axe', () => {
  for (const [theme, style] of Object.entries(THEMES)) {
    for (const [state, reach] of Object.entries(STATES)) {
      it(`finds nothing when ${state}, ${theme}, with the panel open or shut`, async () => {
        const game = '<tic-tac-toe controls="all" reply-delay="100000"></tic-tac-toe>';
        const page = await fixture(`<div style="${style}">${game}</div>`);
        const element = page.firstChild;
        await element.updateComplete;
        await click(part(element, 'settings'));
        await reach(element);
        await aTimeout(0);
        await expect(page).to.be.accessible();
        element.controls = 'status score restart undo hint';
        await element.updateComplete;
        await expect(page).to.be.accessible();
      });
    }
  }
});

describe('for a screen reader', () => {
  it('each cell names its place and its mark', async () => {
    const element = await mountPair();
    await playAll(element, X_WINS);
    expect([2, 3, 8].map((cell) => cells(element)[cell].getAttribute('aria-label'))).to.eql([
      'Row 1, column 3: X, in the winning line',
      'Row 2, column 1: O',
      'Row 3, column 3: empty',
    ]);
  });

  it('one live region tells each change once, even with no controls', async () => {
    const element = await mount('controls="none"');
    const requests = manualOpponent(element);
    const regions = element.shadowRoot.querySelectorAll('[aria-live], [role=status], [role=alert]');
    expect(regions.length).to.equal(1);
    const heard = [];
    new MutationObserver(() => heard.push(announced(element))).observe(regions[0], {
      childList: true,
      characterData: true,
      subtree: true,
    });
    for (const step of [
      () => element.play(0),
      () => requests[0].answer(4),
      () => cells(element)[8].focus(),
      () => (element.messages = {}),
      () => element.play(1),
      () => element.undo(),
      () => element.undo(),
    ]) {
      step();
      await aTimeout(0);
    }
    expect(heard).to.eql([
      'X.',
      'Computer played row 2, column 2. Your turn',
      'X.',
      'Move taken back. Your turn',
      'Move taken back. Your turn',
    ]);
  });
});
