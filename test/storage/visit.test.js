// Single changes of a visit. visits.test.js runs them in any order.
import { expect } from '@open-wc/testing';
import { readStored } from '../../src/storage/stored.ts';
import * as visits from '../../src/storage/visit.ts';

const EMPTY = { opener: 'X', moves: [], score: { X: 0, O: 0, ties: 0 } };
const WON = { ...EMPTY, score: { X: 1, O: 0, ties: 0 } };

const write = (visit, values, { onBoard = EMPTY, ...more } = {}) =>
  visits.afterWrites(visit, { values, hasActed: false, ...more }, onBoard);
const open = (values, stored) =>
  write(visits.NEW_VISIT, { controls: 'all', ...values }, { stored });
const asStored = ({ matches: [latest, ...others], choices }) =>
  readStored([latest, others, choices].map((item) => JSON.stringify(item)));
const scoresKept = (visit) => visits.keptOf(visit, EMPTY).matches.map(({ score }) => score.X);
const KEY = { storageKey: 'a' };
const chosenFive = () => visits.keptOf(visits.afterChoice(open(KEY), 'size', '5', EMPTY), EMPTY);

describe('a visit', () => {
  it('keeps the match that a script leaves only if there is a key, before or after', () => {
    const leave = (page, values) =>
      scoresKept(write(open(page), { size: 4, ...values }, { onBoard: WON }));
    expect([leave({}), leave(KEY), leave({}, KEY), leave(KEY, { storageKey: '' })]).to.eql([
      [0],
      [0, 1],
      [0, 1],
      [0, 1],
    ]);
    const saved = visits.saveOf(open({ size: 4 }), EMPTY);
    const load = (page) => scoresKept(visits.afterLoad(open(page), saved, WON));
    expect([load({}), load(KEY)]).to.eql([[0], [0, 1]]);
  });

  it('stores no unused match but the one on the board', () => {
    const stored = visits.keptOf(open({ size: 4 }), EMPTY);
    expect(scoresKept(open(KEY, stored))).to.eql([0]);
  });

  it('lets a button that also changes the key beat that key’s choice', () => {
    const sizeWith = (hasActed) =>
      write(open({ storageKey: 'b' }), { ...KEY, size: '' }, { hasActed, stored: chosenFive() })
        .settings.size;
    expect([false, true].map(sizeWith)).to.eql([5, 3]);
  });

  it('carries the page’s latest write to another key, also after a choice', () => {
    const pressed = write(visits.afterChoice(open(KEY), 'size', '5', EMPTY), { size: 4 });
    expect(write(pressed, { storageKey: 'b' }).settings.size).to.equal(4);
  });

  it('stores an undo, a restart and a reset, and takes later writes as overrides', () => {
    const after = (reason) => {
      const next = visits.afterGameEvent(open(KEY, chosenFive()), {
        type: 'game-change',
        detail: { reason },
      });
      return [!!next.mayStore, write(next, { size: '' }).settings.size];
    };
    for (const reason of ['undo', 'restart', 'score']) expect(after(reason)).to.eql([true, 3]);
    for (const reason of ['load', 'settings']) expect(after(reason)).to.eql([false, 5]);
  });

  it('stores a command that changes nothing only if the page has ended a choice', () => {
    const visit = open(KEY, chosenFive());
    const pressed = write(visit, { size: 3 }, { hasActed: true });
    const caughtUp = visits.afterStorageChange(pressed, asStored(chosenFive()), EMPTY);
    const stores = (before) => !!visits.afterCommand(before).mayStore;
    expect([visit, pressed, caughtUp].map(stores)).to.eql([false, true, false]);
  });

  it('sets aside the stored copy of its match, and not its own stale one', () => {
    const later = { ...WON, score: { X: 2, O: 0, ties: 0 } };
    const stored = visits.keptOf(visits.afterChoice(open(KEY), 'size', '5', later), EMPTY);
    const lateKey = write(open({}), KEY, { stored, onBoard: WON });
    expect(scoresKept(lateKey)).to.eql([0, 2]);
  });

  it('opens the played one of two stored matches with the same rules', () => {
    const matches = [EMPTY, WON].map((progress) => visits.saveOf(open({}), progress));
    expect(open(KEY, { matches, choices: [] }).match.progress.score.X).to.equal(1);
  });

  it('plays on when someone else’s data takes the key', () => {
    const foreign = readStored(['{"theme":"dark"}', null, null]);
    expect(visits.afterStorageChange(open(KEY), foreign, WON).match.progress).to.eql(WON);
  });

  it('sets nothing of its own aside when the key was removed and then used again', () => {
    const named = visits.afterChoice(open(KEY), 'xName', 'Ann', EMPTY);
    const asO = visits.afterChoice(named, 'humanMark', 'O', EMPTY);
    const afresh = asStored(visits.keptOf(open(KEY), EMPTY));
    expect(visits.afterStorageChange(asO, afresh, { ...EMPTY, moves: [4] }).setAside).to.eql([]);
  });

  it('follows another board’s match even if it is unused, since that says who opens', () => {
    const page = { ...KEY, firstPlayer: 'alternate' };
    const stored = visits.keptOf(open(page), { ...EMPTY, opener: 'O' });
    const next = visits.afterStorageChange(open(page), asStored(stored), WON);
    expect(next.match.progress.opener).to.equal('O');
  });
});
