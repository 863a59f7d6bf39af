// Whole visits, in Node: real controllers, charts and reducer, with a page and a storage of our own.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { MatchController } from '../../dist/lib/element/match-controller.js';

const items = new Map();
globalThis.localStorage = {
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
  removeItem: (key) => items.delete(key),
};
const storage = () => JSON.stringify([...items]);
const stored = (key) => JSON.parse(items.get(key) ?? 'null');

/** A tab with one board. The computer takes the last free cell, at once. */
class Tab extends EventTarget {
  isConnected = true;
  ownerDocument = { defaultView: new EventTarget() };
  match = new MatchController(this);
  addController() {}
  requestUpdate() {}

  constructor({ markup, early, echoes }, key) {
    super();
    const opponent = ({ board }) => board.lastIndexOf(null);
    this.write({ controls: 'all', storageKey: key, opponent, ...markup, ...early });
    if (echoes)
      this.addEventListener('settings-change', ({ detail }) => this.write(detail.settings));
    this.match.hostConnected();
  }

  write(values) {
    for (const [name, value] of Object.entries(values)) this.match.write(name, value);
  }

  get context() {
    return this.match.actor.getSnapshot().context;
  }

  /** What the player would miss. */
  get seen() {
    const { game, score } = this.context;
    const { mode, humanMark, size, winLength, difficulty, xName, oName } =
      this.match.visit.settings;
    return {
      settings: { mode, humanMark, size, winLength, difficulty, xName, oName },
      moves: game.moves,
      score,
    };
  }
}

const settle = () => new Promise(setImmediate);
const total = ({ X, O, ties }) => X + O + ties;

async function open(page, key = 'a') {
  const tab = new Tab(page, key);
  await settle();
  for (const [name, value] of Object.entries(page.late)) {
    tab.write({ [name]: value });
    await settle();
  }
  return tab;
}

const VALUES = {
  mode: ['one-player', 'two-player'],
  humanMark: ['X', 'O'],
  size: ['3', '4', '5'],
  difficulty: ['easy', 'hard'],
  xName: ['Page'],
};
const CHOICES = { ...VALUES, winLength: ['3'], xName: ['Ann', ''], oName: ['Bo'] };
const oneOf = (table) =>
  fc.constantFrom(
    ...Object.entries(table).flatMap(([name, all]) => all.map((value) => [name, value])),
  );

/** Each setting comes from one place, as on a real page. */
const page = fc
  .tuple(
    fc.uniqueArray(fc.tuple(oneOf(VALUES), fc.constantFrom('markup', 'early', 'late')), {
      selector: ([[name]]) => name,
    }),
    fc.boolean(),
  )
  .map(([settings, echoes]) => {
    const from = (place) =>
      Object.fromEntries(settings.filter(([, at]) => at === place).map(([pair]) => pair));
    return { markup: from('markup'), early: from('early'), late: from('late'), echoes };
  });

const step = fc.tuple(
  fc.nat(1),
  fc.oneof(
    { weight: 6, arbitrary: fc.constant(['move']) },
    { weight: 3, arbitrary: fc.constant(['finish']) },
    { weight: 3, arbitrary: oneOf(CHOICES).map((choice) => ['choose', ...choice]) },
    {
      weight: 2,
      arbitrary: fc.constantFrom(
        ['browse', 'size'],
        ['browse', 'mode'],
        ['browse', 'size', true],
        ['browse', 'humanMark', true],
      ),
    },
    { weight: 2, arbitrary: page.map((other) => ['passBy', other]) },
    { weight: 5, arbitrary: fc.constantFrom(['reload'], ['show'], ['idle'], ['switchUser']) },
  ),
);

async function run(ownPage, steps, tally) {
  items.clear();
  const tabs = [];
  // The match as the player last had it, in whichever tab, and the games that it must have counted.
  let latest;
  let gamesEnded = 0;
  const openTab = async (index) => {
    tabs[index] = await open(ownPage);
    tabs[index].addEventListener('game-over', () => gamesEnded++);
    return tabs[index];
  };
  const expectLatest = (tab, rule) => latest && assert.deepEqual(tab.seen, latest, rule);
  const show = async (tab) => (
    tab.ownerDocument.defaultView.dispatchEvent(new Event('visibilitychange')),
    settle()
  );
  const move = async (tab) => {
    const { game } = tab.match.refresh().context;
    tab.match.send(
      game.turn ? { type: 'PLAY', cell: game.board.indexOf(null) } : { type: 'RESTART' },
    );
    await settle();
  };
  const choose = async (tab, name, text) => (tab.match.choose(name, text), settle());

  /** Each gives `true` if it was play. */
  const STEPS = {
    async move(tab) {
      gamesEnded = 0;
      const before = latest ? total(latest.score) : 0;
      await move(tab);
      assert.equal(
        total(tab.context.score),
        before + gamesEnded,
        'no score is lost, and no game counted twice',
      );
      return true;
    },
    async finish(tab) {
      do (await STEPS.move(tab), (latest = tab.seen));
      while (tab.context.game.turn);
      tally.games++;
      return true;
    },
    async choose(tab, name, text) {
      await choose(tab, name, text);
      assert.equal(`${tab.match.visit.settings[name]}`, text);
      return true;
    },
    async browse(tab, name, viaNewTab) {
      await STEPS.move(tab);
      const before = tab.seen;
      await choose(
        tab,
        name,
        VALUES[name].find((text) => text !== `${before.settings[name]}`),
      );
      const back = viaNewTab ? await open(ownPage) : tab;
      await choose(back, name, `${before.settings[name]}`);
      await show(tab);
      assert.deepEqual(tab.seen, before, 'a match that was set aside comes back');
      return true;
    },
    async reload(tab) {
      expectLatest(
        await openTab(tabs.indexOf(tab)),
        'a reload keeps the choices, the game and the score',
      );
    },
    async show(tab) {
      await show(tab);
      expectLatest(tab, 'a board that is shown catches up');
    },
    passBy: (_, other) => open(other).then(() => false),
    async idle(tab) {
      tab.write({ messages: {} });
      tab.match.send({ type: 'PLAY', cell: -1 });
      tab.match.load(tab.match.save());
      await settle();
    },
    async switchUser(tab) {
      for (const storageKey of ['', 'b']) (tab.write({ storageKey }), await settle());
      const { settings, score } = tab.seen;
      assert.ok(
        !total(score) && !/Ann|Bo/.test(settings.xName + settings.oName),
        'a match belongs to its key',
      );
      tab.write({ storageKey: 'a' });
      await settle();
      expectLatest(tab, 'and is there when the key returns');
    },
  };

  for (const index of [0, 1]) await openTab(index);
  assert.equal(items.size, 0);
  for (const [at, [name, ...args]] of steps) {
    const before = storage();
    if (await STEPS[name](tabs[at], ...args)) {
      latest = tabs[at].seen;
      assert.deepEqual(stored('a'), tabs[at].match.save(), 'play is stored');
    } else {
      assert.equal(storage(), before, 'only play writes');
    }
    if (name === 'reload' && latest && total(latest.score)) tally.scoresReloaded++;
  }
}

it('keeps the five rules through any mix of pages, choices, reloads and tabs', async () => {
  const tally = { games: 0, scoresReloaded: 0 };
  const steps = fc.array(step, { minLength: 10, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(page, steps, (...args) => run(...args, tally)),
    { seed: 7, numRuns: 300 },
  );
  assert.ok(tally.games > 300 && tally.scoresReloaded > 50, JSON.stringify(tally));
});
