import { expect } from '@open-wc/testing';
import { LocalStore } from '../../src/storage/local-store.ts';
import { keptOf, NEW_VISIT } from '../../src/storage/visit.ts';

const kept = (...moves) =>
  keptOf(NEW_VISIT, { opener: 'X', moves, score: { X: 0, O: 0, ties: 0 } });

describe('a store', () => {
  after(() => localStorage.clear());

  it('writes only over what it has read, and says whether it wrote', () => {
    localStorage.clear();
    const [first, second] = [new LocalStore('game'), new LocalStore('game')];
    expect([first.write(kept(4)), first.write(kept(4))]).to.eql([true, false]);
    expect([second.write(kept(0)), first.readChanges()]).to.eql([false, undefined]);
    expect(second.readChanges().matches[0].moves).to.eql([4]);
    expect(second.write(kept(4, 0))).to.equal(true);
  });
});
