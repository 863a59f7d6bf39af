import { expect } from '@open-wc/testing';
import { findLanguage } from '../../src/locales/registry.ts';
import en from '../../src/locales/room/en.ts';
import { wordingOf } from '../../src/online/client/wording.ts';
import { messagesOf, TRANSLATIONS } from '../support/languages.js';

const blanksOf = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

describe('the room’s words', () => {
  for (const language of TRANSLATIONS) {
    it(`come with the board’s in ${language}, with every message and every blank`, async () => {
      await messagesOf(language);
      const { default: messages } = await import(`/src/locales/room/${language}.ts`);
      const words = wordingOf(null, findLanguage(language));
      expect(Object.keys(messages)).to.eql(Object.keys(en));
      for (const [key, english] of Object.entries(en)) {
        expect(words.text(key)).to.equal(messages[key]);
        expect(blanksOf(messages[key]), key).to.eql(blanksOf(english));
      }
    });
  }

  it('are the page’s own, else the language’s, else English marked as English', async () => {
    await import('../../src/locales/de.ts');
    const own = wordingOf({ join: 'Los', leave: 7 }, findLanguage('de-AT'));
    expect([own.text('join'), own.text('leave'), own.lang]).to.eql(['Los', 'Verlassen', undefined]);
    const fallback = wordingOf(null, findLanguage('tlh'));
    expect([fallback.text('join'), fallback.lang]).to.eql(['Join', 'en']);
  });
});
