import { expect } from '@open-wc/testing';
import { choicesIn } from '../../src/settings/choices.ts';
import {
  mayChooseVariant,
  NO_LAYERS,
  replacedIn,
  resolve,
  withChoice,
  withNamesFixed,
  withSave,
  withWrites,
} from '../../src/settings/layers.ts';
import { readSave, writeSave } from '../../src/storage/save.ts';
import { PANEL_SETTINGS, pickFrom } from '../../src/settings/table.ts';

const settingsOf = (layers) => resolve(layers).settings;
const open = (values, earlier = NO_LAYERS) =>
  withWrites({ ...NO_LAYERS, choices: earlier.choices }, { controls: 'all', ...values }, false);
/** Makes choices, each as `setting=value`. */
const choose = (layers, picks) =>
  picks.split(' ').reduce((before, pick) => withChoice(before, ...pick.split('=')), layers);
const saveOf = (layers) =>
  writeSave(settingsOf(layers), replacedIn(layers, settingsOf(layers)), {
    opener: 'X',
    moves: [],
    score: { X: 0, O: 0, ties: 0 },
  });

describe('the layers of settings', () => {
  it('let a choice hold over the default that it replaced, where there is a panel', () => {
    const first = choose(open({ size: 4 }), 'size=5');
    const both = choose(open({ size: 15 }, first), 'size=9');
    const pages = [{ size: 4 }, { size: 15 }, { size: 6 }, { size: 4, controls: 'status' }];
    expect(pages.map((page) => settingsOf(open(page, both)).size)).to.eql([5, 9, 6, 4]);
  });

  it('keep a chosen variant from a page with its own position or opponent', () => {
    const chosen = choose(open({}), 'variant=misere');
    const pages = [{}, { position: 'X../.../...' }, { opponent: () => 0 }];
    expect(pages.map((page) => settingsOf(open(page, chosen)).variant)).to.eql([
      'misere',
      'classic',
      'classic',
    ]);
  });

  it('take the default again as nothing new, until a person acts', () => {
    const layers = open({ size: 3 }, choose(open({ size: 3 }), 'size=5'));
    const sizeAfter = (hasActed) => settingsOf(withWrites(layers, { size: '3' }, hasActed)).size;
    expect([false, true].map(sizeAfter)).to.eql([5, 3]);
  });

  it('keep an override for the visit, or until the player chooses', () => {
    const pressed = withWrites(open({}, choose(open({}), 'size=5')), { size: 4 }, true);
    const all = [pressed, choose(pressed, 'size=6'), open({}, pressed)];
    expect(all.map((layers) => settingsOf(layers).size)).to.eql([4, 6, 5]);
  });

  it('are left alone by an echo', () => {
    const pressed = withWrites(open({}), { size: 7 }, true);
    const layers = choose(pressed, 'xName=Ann humanMark=O variant=misere');
    const echo = pickFrom(settingsOf(layers), PANEL_SETTINGS);
    expect(withWrites(layers, echo, true)).to.deep.include({
      overrides: layers.overrides,
      choices: layers.choices,
    });
  });

  it('put a save in force, give it back whole, and keep the player’s own choices', () => {
    const own = choose(open({}), 'mode=two-player xName=Ann');
    const saved = saveOf(choose(open({ mode: 'two-player' }), 'xName=Cy oName=Di size=5'));
    const loaded = withSave(own, saved);
    expect(saveOf(loaded)).to.eql(saved);
    expect(settingsOf(choose(loaded, 'mode=one-player')).oName).to.equal('');
    expect(settingsOf(open({}, loaded))).to.include({ xName: 'Ann', oName: 'Di', size: 5 });
  });

  it('store a choice that is made after a load once', () => {
    const loaded = withSave(open({}), saveOf(open({})));
    expect(choose(loaded, 'size=5').choices).to.have.length(1);
  });

  it('keep a chosen variant from a position that was loaded', () => {
    const puzzle = saveOf(open({ position: 'X../.../...' }));
    expect(mayChooseVariant(withSave(open({}), puzzle))).to.equal(false);
  });

  it('let a save beat the player’s choices, and a later choice beat the save', () => {
    const own = choose(open({}), 'size=4 variant=misere');
    const loaded = withSave(own, saveOf(choose(open({}), 'size=5')));
    expect(settingsOf(loaded)).to.include({ variant: 'classic', size: 5 });
    expect(saveOf(choose(loaded, 'difficulty=hard')).replaced).to.eql({ size: '', difficulty: '' });
    const followsSize = choose(
      withSave(open({}), saveOf(choose(open({}), 'size=7 winLength=6'))),
      'winLength=5',
    );
    expect(settingsOf(followsSize).winLength).to.equal(5);
  });

  it('store no loaded choice that was made on another page', () => {
    const saved = saveOf(choose(open({ size: 4 }), 'size=5'));
    expect(withSave(open({}), saved).choices).to.eql([]);
  });

  it('save a choice as one only while it is in force', () => {
    const chosen = open({}, choose(open({}), 'size=5'));
    const pressed = withWrites(chosen, { size: 4 }, true);
    expect([chosen, pressed].map((layers) => saveOf(layers).replaced)).to.eql([{ size: '' }, {}]);
  });

  it('save a name that changed sides over the default of its new side', () => {
    const layers = choose(open({ oName: 'Robot' }), 'xName=Ann humanMark=O');
    expect(saveOf(layers).replaced.oName).to.equal('Robot');
  });

  it('take a second opponent as new, and keep the panel’s choices while it is hidden', () => {
    const [first, second] = [() => 0, () => 1];
    const layers = open({ opponent: first }, choose(open({}), 'size=5'));
    const next = withWrites(layers, { opponent: second, controls: 'none' }, false);
    expect(settingsOf(next)).to.include({ opponent: second, size: 5 });
  });

  it('keep a chosen win length that is the usual one, if the page has another', () => {
    const layers = choose(open({ size: 5, winLength: 3 }), 'winLength=3 size=9');
    expect(saveOf(layers).replaced).to.eql({ size: '5', winLength: '3' });
  });

  it('save a choice that a load can read, even over an endless default', () => {
    const layers = withChoice(open({ xName: 'A'.repeat(20_000) }), 'xName', ' Ann ');
    expect(readSave(saveOf(layers)).replaced.xName).to.have.length(10_000);
  });

  it('refuse an oversized name, and keep the one before', () => {
    const layers = withChoice(choose(open({}), 'xName=Ann'), 'xName', 'A'.repeat(10_001));
    expect(settingsOf(layers).xName).to.equal('Ann');
  });
});

describe('going back to a value', () => {
  const press = (layers, values) => withWrites(layers, values, true);
  const sizeOn = (page, earlier) => settingsOf(open(page, earlier)).size;

  for (const [first, back] of [
    [3, 3],
    [3, ''],
    [undefined, 3],
    [undefined, ''],
    [' 3', '03'],
  ]) {
    it(`${JSON.stringify(back)} ends a choice that replaced ${JSON.stringify(first)}`, () => {
      const page = { size: first };
      const chosen = choose(open(page), 'size=4');
      for (const later of [open(page, chosen), open({ size: 4 }, chosen)]) {
        expect(sizeOn(page, later)).to.equal(4);
        expect(sizeOn(page, press(later, { size: back }))).to.equal(3);
        expect(sizeOn(page, choose(later, 'size=3'))).to.equal(3);
      }
    });
  }

  it('ends no choice of another setting or default, and none before a person acts', () => {
    const chosen = choose(open({}, choose(open({ size: 9 }), 'size=6')), 'size=4 difficulty=hard');
    const pressed = press(chosen, { size: '' });
    expect([sizeOn({ size: 9 }, pressed), settingsOf(pressed).difficulty]).to.eql([6, 'hard']);
    expect(sizeOn({}, open({ size: 3 }, chosen))).to.equal(4);
  });

  it('ends a loaded choice too', () => {
    const loaded = withSave(open({}), saveOf(choose(open({}), 'size=5')));
    expect(sizeOn({}, press(loaded, { size: 3 }))).to.equal(3);
  });

  it('knows the usual win length of the size in force', () => {
    const chosen = open({ size: 7 }, choose(open({ size: 7 }), 'winLength=6'));
    const lengthAfter = (winLength) =>
      settingsOf(open({ size: 7 }, press(chosen, { winLength }))).winLength;
    expect([5, 3].map(lengthAfter)).to.eql([5, 6]);
  });
});

describe('names', () => {
  it('carry over from the side that the page gives the person', () => {
    const page = { humanMark: 'O' };
    const pair = open({ ...page, mode: 'two-player' }, choose(open(page), 'oName=Ann'));
    expect(settingsOf(pair)).to.include({ xName: '', oName: 'Ann' });
  });

  it('come back with the person’s side from a save alone', () => {
    const choices = choicesIn(saveOf(choose(open({}), 'xName=Ann oName=Bot')));
    const swapped = choose(open({}, { ...NO_LAYERS, choices }), 'humanMark=O');
    expect(settingsOf(swapped)).to.include({ xName: 'Bot', oName: 'Ann' });
  });

  it('stay on their marks on a page for two, whichever side the person takes later', () => {
    const pair = choose(open({}), 'xName=Ann');
    const named = choose(withWrites(pair, { mode: 'two-player' }, true), 'oName=Bo');
    const later = withWrites(named, { humanMark: 'O' }, true);
    expect(settingsOf(later)).to.include({ xName: 'Ann', oName: 'Bo' });
  });

  it('leave no older name behind when the person changes sides and renames', () => {
    const layers = choose(open({ xName: 'Guest' }), 'xName=Ann humanMark=O oName=Cy');
    expect(settingsOf(open({ xName: 'Guest', oName: 'Robot' }, layers)).oName).to.equal('Robot');
  });

  it('stay on their marks when the page changes the person’s side under two players', () => {
    const pair = choose(open({}), 'xName=Ann mode=two-player');
    expect(settingsOf(withWrites(pair, { humanMark: 'O' }, true)).xName).to.equal('Ann');
  });

  it('stay cleared on a page that remembers them, though one was carried over', () => {
    const named = choose(open({}), 'xName=Ann');
    const cleared = choose(open({ mode: 'two-player', xName: 'Ann' }, named), 'xName=');
    expect(settingsOf(open({ mode: 'two-player' }, cleared)).xName).to.equal('');
  });

  it('are kept for each field that the person typed one in', () => {
    const asX = choose(open({}), 'xName=Ann');
    const asO = choose(open({ xName: 'Robot', humanMark: 'O' }, asX), 'oName=Cy');
    expect(settingsOf(open({ oName: 'Robot' }, asO)).xName).to.equal('Ann');
  });

  it('are fixed to a match also when they carry over from a loaded save', () => {
    const loaded = withSave(open({}), saveOf(choose(open({}), 'xName=Ann')));
    const pair = choose(loaded, 'mode=two-player');
    const renamed = choose(withNamesFixed(pair, settingsOf(pair)), 'mode=one-player xName=Bo');
    expect(settingsOf(choose(renamed, 'mode=two-player')).xName).to.equal('Ann');
  });

  it('follow the person from a page for two players to one against the computer', () => {
    const pair = choose(open({ mode: 'two-player' }), 'xName=Ann oName=Bo');
    expect(settingsOf(choose(open({}, pair), 'humanMark=O'))).to.include({
      xName: '',
      oName: 'Ann',
    });
  });

  it('never carry over to both players, even across pages that give the person different sides', () => {
    const first = choose(open({}), 'xName=Ann mode=two-player xName=Ann');
    expect(settingsOf(open({ humanMark: 'O' }, first))).to.include({ xName: 'Ann', oName: '' });
  });

  const [ONE, TWO] = ['mode=one-player', 'mode=two-player'];
  for (const [picks, names] of [
    [`${TWO} xName=Ann oName=Bo ${ONE}`, 'Ann,'],
    [`${TWO} xName=Ann oName=Bo ${ONE} humanMark=O`, ',Ann'],
    [`${TWO} xName=Ann oName=Bo ${ONE} humanMark=O ${TWO}`, 'Ann,Bo'],
    [`${TWO} xName=Ann oName=Bo ${ONE} xName=Cy ${TWO}`, 'Ann,Bo'],
    [`xName=Ann ${TWO} xName=Kid ${ONE}`, 'Ann,'],
    [`xName=Ann oName=Bot ${TWO}`, 'Ann,'],
    [`xName=Ann oName=Bot ${TWO} oName=Bo ${ONE} humanMark=O`, 'Bot,Ann'],
    [`xName=Ann ${TWO} oName=Bo ${ONE} humanMark=O ${TWO}`, 'Ann,Bo'],
    [`xName=Ann humanMark=O ${TWO}`, ',Ann'],
    [`xName=Ann ${TWO} xName=`, ','],
    [`xName=Ann ${TWO} xName= ${ONE}`, 'Ann,'],
    [`${TWO} xName=Ann ${ONE} xName= ${TWO}`, 'Ann,'],
    [`xName=Ann humanMark=O ${TWO} ${ONE} humanMark=X ${TWO}`, ',Ann'],
  ]) {
    it(`are "${names}" after ${picks}, with or without reloads`, () => {
      const reloaded = picks.split(' ').reduce((at, pick) => open({}, choose(at, pick)), open({}));
      for (const { xName, oName } of [choose(open({}), picks), reloaded].map(settingsOf))
        expect(`${xName},${oName}`).to.equal(names);
    });
  }
});
