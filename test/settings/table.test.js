import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { replay } from '../../src/machine/context.ts';
import { resolveSettings, matchRulesOf, SETTING_NAMES } from '../../src/settings/table.ts';

const defaults = resolveSettings({}).settings;

describe('resolving settings', () => {
  it('takes null, undefined and the empty string for the default', () => {
    for (const value of [null, undefined, '']) {
      const requested = Object.fromEntries(SETTING_NAMES.map((name) => [name, value]));
      expect(resolveSettings(requested)).to.eql({ settings: defaults, problems: {} });
    }
    expect(resolveSettings({ size: 0, winLength: 0 })).to.eql({ settings: defaults, problems: {} });
  });

  it('ignores case and outer spaces, and keeps a real zero', () => {
    const { settings, problems } = resolveSettings({
      mode: ' Two-Player ',
      humanMark: 'o',
      size: ' 7 ',
      controls: 'Undo  HINT',
      disabled: ' FALSE',
      seed: '0',
      replyDelay: 0,
    });
    expect(problems).to.eql({});
    expect(settings).to.include({ mode: 'two-player', humanMark: 'O', size: 7, winLength: 5 });
    expect(settings).to.include({ controls: 'undo hint', disabled: false, seed: 0, replyDelay: 0 });
  });

  it('lets a position set the size, and judges it by the win length', () => {
    const position = 'xxx./ooo./..../....';
    expect(resolveSettings({ position, size: 9 }).settings).to.include({
      position: position.toUpperCase(),
      size: 4,
    });
    expect(resolveSettings({ position, winLength: 3 }).problems.position).to.contain('Both');
  });

  it('turns any values at all into a playable game', () => {
    const value = fc.oneof(fc.anything({ withBigInt: true, withNullPrototype: true }), fc.nat(16));
    const requested = fc.dictionary(fc.constantFrom(...SETTING_NAMES), value);
    const isPlayable = (values) =>
      replay(matchRulesOf(resolveSettings(values).settings), 'X', []).size >= 3;
    fc.assert(fc.property(requested, isPlayable), { seed: 3, numRuns: 500 });
  });
});
