import { aTimeout, expect, fixture } from '@open-wc/testing';
import '../../../src/locales/es.ts';
import { cells, mount, part, statusOf } from '../../support/element.js';

describe('languages', () => {
  it('follow the nearest lang, through shadow roots and as it changes', async () => {
    const page = await fixture('<div lang="tlh"><p lang="es-MX"></p></div>');
    page.firstChild.attachShadow({ mode: 'open' }).innerHTML = '<b><tic-tac-toe></tic-tac-toe></b>';
    const element = page.firstChild.shadowRoot.querySelector('tic-tac-toe');
    const statusAfter = async (change) => {
      change();
      await aTimeout(0);
      return statusOf(element);
    };
    expect(await statusAfter(() => {})).to.equal('Te toca');
    expect(await statusAfter(() => page.firstChild.removeAttribute('lang'))).to.equal('Your turn');
    expect(part(element, 'status').closest('[lang]').lang).to.equal('en');
    expect(await statusAfter(() => (element.parentNode.lang = 'ES'))).to.equal('Te toca');
    expect(await statusAfter(() => page.append(element))).to.equal('Your turn');
  });

  it('apply when they are loaded later', async () => {
    const element = await mount('lang="de"');
    expect(statusOf(element)).to.equal('Your turn');
    await import('../../../src/locales/de.ts');
    await element.updateComplete;
    expect(statusOf(element)).to.equal('Du bist am Zug');
  });

  it('give way to messages, one string at a time', async () => {
    const element = await mount('lang="es"');
    element.messages = {
      yourTurn: '<b>Go</b>, {mark} {constructor}',
      restart: undefined,
      emptyCell: '{column}/{row}',
    };
    await element.updateComplete;
    expect(statusOf(element)).to.equal('<b>Go</b>, X {constructor}');
    expect(part(element, 'restart').textContent).to.equal('Reiniciar');
    expect(cells(element)[1].getAttribute('aria-label')).to.equal('2/1');
  });
});
