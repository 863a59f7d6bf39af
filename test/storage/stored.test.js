import { expect } from '@open-wc/testing';
import { resolveSettings } from '../../src/settings/table.ts';
import { writeSave } from '../../src/storage/save.ts';
import { readStored, stepsToStore, writeStored } from '../../src/storage/stored.ts';

const save = (values, replaced = {}) =>
  writeSave(resolveSettings(values).settings, replaced, {
    opener: 'X',
    moves: [0],
    score: { X: 1, O: 0, ties: 0 },
  });
const textsOf = (...values) => values.map((value) => value && JSON.stringify(value));
const [small, large] = [save({}), save({ size: 7 }, { size: '' })];
const choice = { slot: 'size', setting: 'size', value: '5', replaced: '' };

describe('the stored texts', () => {
  it('read back as they were written', () => {
    const kept = { matches: [small, large], choices: [choice] };
    expect(readStored(writeStored(kept, readStored([null, null, null])))).to.deep.include(kept);
  });

  for (const bad of [null, 7, 'text', [], { ...large, version: 4 }, { ...large, moves: [0, 0] }]) {
    it(`skip the entry ${JSON.stringify(bad).slice(0, 14)}, and write it back`, () => {
      const stored = readStored(textsOf(small, [bad, large], [bad, choice]));
      expect([stored.matches, stored.choices]).to.eql([[small, large], [choice]]);
      expect(stored.errors).to.have.length(2);
      expect(writeStored({ matches: [large], choices: [] }, stored)).to.eql(
        textsOf(large, [bad], [bad]),
      );
    });
  }

  for (const bad of ['{', '{}', 'null', '"text"', '']) {
    it(`leave ${bad || 'nothing'} in place of a list as it is`, () => {
      const stored = readStored([JSON.stringify(large), bad, bad]);
      expect([stored.matches, stored.choices[0].value]).to.eql([[large], '7']);
      const texts = writeStored({ matches: [small, large], choices: [choice] }, stored);
      expect(texts).to.eql([JSON.stringify(small), bad, bad]);
    });
  }

  it('give the other matches when the key is unreadable, and none when it is gone', () => {
    const texts = textsOf({ theme: 'dark' }, [large], [choice]);
    const stored = readStored(texts);
    expect([stored.matches, writeStored(stored, stored)]).to.eql([[large], texts]);
    expect(readStored([null, ...texts.slice(1)])).to.deep.include({ matches: [], choices: [] });
  });

  it('take an older save’s choice unless the latest shows that it was withdrawn', () => {
    const chosen = (latest) => readStored(textsOf(latest, [large], null)).choices.length;
    expect([save({ variant: 'misere' }), save({ size: 15 }), small].map(chosen)).to.eql([1, 1, 0]);
  });

  it('take an older save’s name for another slot, and a choice that is still in force', () => {
    const values = (latest, older) =>
      readStored(textsOf(latest, [older], null)).choices.map(({ value }) => value);
    const friend = save({ mode: 'two-player', oName: 'Bo' }, { oName: '' });
    expect(values(small, friend)).to.eql(['Bo']);
    expect(values(save({ variant: 'misere' }), large)).to.eql(['7']);
    const renamed = save({ mode: 'two-player', oName: 'Cy' }, { oName: '' });
    expect(values(renamed, friend)).to.eql(['Cy']);
  });

  for (const [what, fault] of Object.entries({
    'no panel field': { setting: 'seed' },
    'an endless value': { value: 'A'.repeat(10_001) },
  })) {
    it(`skip a choice with ${what}`, () => {
      expect(readStored(textsOf(small, null, [{ ...choice, ...fault }])).choices).to.eql([]);
    });
  }

  it('hold every match after each write, while two change places', () => {
    const texts = textsOf(small, [large], null);
    const kept = { matches: [large, small], choices: [choice] };
    const stored = readStored([...texts]);
    for (const [item, text] of stepsToStore(kept, stored)) {
      texts[item] = text;
      expect(readStored(texts).matches).to.deep.include.members([small, large]);
    }
    expect(texts).to.eql(writeStored(kept, stored));
  });

  it('never show a removed key’s choices beside the next match', () => {
    const texts = textsOf(null, [large], [choice]);
    const kept = { matches: [small], choices: [] };
    for (const [item, text] of stepsToStore(kept, readStored([...texts]))) {
      texts[item] = text;
      const { matches, choices } = readStored(texts);
      expect([choices, matches.filter(({ settings }) => settings.size === 7)]).to.eql([[], []]);
    }
  });

  it('cut a name at a space too', () => {
    const long = { ...small, settings: { ...small.settings, xName: 'AAAA '.repeat(3000) } };
    expect(readStored(textsOf(long, null, null)).matches).to.have.length(1);
  });

  it('cut an endless name short, and keep its match', () => {
    const long = { ...small, settings: { ...small.settings, xName: 'A'.repeat(50_000) } };
    const [{ settings, score }] = readStored(textsOf(long, null, null)).matches;
    expect([settings.xName.length, score.X]).to.eql([10_000, 1]);
  });
});
