import { expect } from '@open-wc/testing';
import en from '../../src/locales/en.ts';
import { findLanguage } from '../../src/locales/registry.ts';

const blanks = (messages) =>
  Object.entries(messages).map(([key, text]) => [key, (text.match(/\{\w+\}/g) ?? []).sort()]);

describe('the languages', () => {
  for (const language of ['es', 'fr', 'de', 'pt', 'zh', 'ja', 'ar']) {
    it(`${language} registers itself, with every message and every blank`, async () => {
      const { default: messages } = await import(`/src/locales/${language}.ts`);
      expect(findLanguage(`${language.toUpperCase()}-Latn-001`)).to.equal(messages);
      expect(blanks(messages)).to.eql(blanks(en));
    });
  }
});
