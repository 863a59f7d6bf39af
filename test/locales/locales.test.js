import { expect } from '@open-wc/testing';
import en from '../../src/locales/en.ts';
import { findLanguage } from '../../src/locales/registry.ts';
import { messagesOf, TRANSLATIONS } from '../support/languages.js';

const blanks = (messages) =>
  Object.entries(messages).map(([key, text]) => [
    key,
    (text.replace('{Cell}', '{cell}').match(/\{\w+\}/g) ?? []).sort(),
  ]);

describe('the languages', () => {
  for (const language of TRANSLATIONS) {
    it(`${language} registers itself, with every message and every blank`, async () => {
      const messages = await messagesOf(language);
      expect(findLanguage(`${language.toUpperCase()}-001`)).to.equal(messages);
      expect(blanks(messages)).to.eql(blanks(en));
    });
  }

  it('are picked by script, also where the tag only implies it', () => {
    const tags = [
      'zh-TW',
      'zh_hk',
      'zh-MO',
      'zh-Hant-CN',
      'zh',
      'zh-SG',
      'zh-Hans-HK',
      'zh-not a tag',
    ];
    expect(tags.map((tag) => findLanguage(tag).computer).join(' ')).to.equal(
      '電腦 電腦 電腦 電腦 电脑 电脑 电脑 电脑',
    );
    expect(['', '!', 'tlh'].map(findLanguage)).to.eql([undefined, undefined, undefined]);
  });
});
