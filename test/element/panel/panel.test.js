import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  choose,
  click,
  collectWarnings,
  field,
  listen,
  mount,
  mountPair,
  part,
  parts,
  playAll,
  statusOf,
} from '../../support/element.js';

const fields = (element) =>
  [...element.shadowRoot.querySelectorAll('[name]')].map(({ name }) => name);

describe('the settings panel', () => {
  const warnings = collectWarnings();

  for (const size of [3, 15]) {
    it(`opens without resizing a board of size ${size}`, async () => {
      const element = await mount(`controls="all" size="${size}"`);
      const widths = () => [element.offsetWidth, part(element, 'board').offsetWidth];
      const before = widths();
      await click(part(element, 'settings'));
      expect(part(element, 'panel').offsetWidth).to.equal(before[0]);
      expect(widths()).to.eql(before);
    });
  }

  it('shows only what applies', async () => {
    const element = await mount('controls="all"');
    await click(part(element, 'settings'));
    expect(fields(element)).to.eql([
      'mode',
      'humanMark',
      'firstPlayer',
      'variant',
      'size',
      'difficulty',
      'xName',
      'oName',
    ]);
    await choose(element, 'mode', 'two-player');
    await choose(element, 'size', '7');
    expect(fields(element)).to.eql([
      'mode',
      'firstPlayer',
      'variant',
      'size',
      'winLength',
      'xName',
      'oName',
    ]);
    expect(field(element, 'winLength').value).to.equal('5');
    element.position = 'X../.../...';
    await element.updateComplete;
    expect(fields(element)).to.eql(['mode', 'firstPlayer', 'xName', 'oName']);
  });

  it('works by keyboard, and tells the page of the player’s changes only', async () => {
    const element = await mount('controls="status settings"');
    const heard = listen(element, ['settings-change']);
    element.difficulty = 'hard';
    part(element, 'settings').focus();
    for (const press of ['Enter', 'Tab', 'ArrowDown', 'Tab', 'Tab', 'Tab', 'Tab'])
      await sendKeys({ press });
    await sendKeys({ type: 'Ann' });
    for (const press of ['Enter', 'Escape']) await sendKeys({ press });
    expect(heard).to.have.length(2);
    expect(heard[1].settings).to.eql({
      variant: 'classic',
      mode: 'two-player',
      difficulty: 'hard',
      adaptive: false,
      humanMark: 'X',
      firstPlayer: 'X',
      size: 3,
      winLength: 3,
      xName: 'Ann',
      oName: '',
    });
    expect([statusOf(element), parts(element, 'panel').length]).to.eql(['Ann to play', 0]);
    expect(element.shadowRoot.activeElement === part(element, 'settings')).to.equal(true);
  });

  it('keeps half-typed text through a render, and its keys from the page', async () => {
    const element = await mountPair('controls="all"');
    const heard = listen(element.parentNode, ['keydown', 'input']);
    await click(part(element, 'settings'));
    field(element, 'oName').focus();
    await sendKeys({ type: 'Bo' });
    await playAll(element, [0]);
    expect([field(element, 'oName').value, heard]).to.eql(['Bo', []]);
  });

  it('closes by its last button, and by Escape on Settings', async () => {
    const element = await mount('controls="all"');
    for (const close of [
      () => click([...part(element, 'panel').querySelectorAll('button')].at(-1)),
      () => sendKeys({ press: 'Escape' }),
    ]) {
      await click(part(element, 'settings'));
      part(element, 'settings').focus();
      await close();
      expect(parts(element, 'panel')).to.have.length(0);
      expect(element.shadowRoot.activeElement === part(element, 'settings')).to.equal(true);
    }
  });

  it('does not blame the page when a smaller board outgrows its win length', async () => {
    const element = await mount('controls="all" size="9" win-length="6"');
    await choose(element, 'size', '4');
    element.xName = 'Ann';
    expect([element.game.winLength, warnings]).to.eql([4, []]);
  });

  it('can be overruled by the page, even from a listener', async () => {
    const element = await mount('controls="all" difficulty="easy"');
    await choose(element, 'difficulty', 'hard');
    expect([element.difficulty, element.getAttribute('difficulty')]).to.eql(['hard', 'easy']);
    element.difficulty = 'easy';
    await element.updateComplete;
    expect(field(element, 'difficulty').value).to.equal('easy');
    element.addEventListener('settings-change', () => (element.difficulty = 'easy'));
    await choose(element, 'difficulty', 'medium');
    expect(field(element, 'difficulty').value).to.equal('easy');
  });
});
