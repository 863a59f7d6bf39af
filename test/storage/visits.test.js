// Whole visits with no element: the real controller, chart and storage, under pages of our own.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { MatchController } from '../../src/element/match.controller.ts';

const total = ({ X, O, ties }) => X + O + ties;
const storage = () => JSON.stringify(Object.entries(localStorage).sort());

/** Every step of a board is a microtask, since its opponent answers at once. */
async function settle() {
  for (let tick = 0; tick < 20; tick++) await null;
}

/** A tab with one board. The computer takes the last free cell. */
class Tab extends EventTarget {
  isConnected = true;
  controllers = [];
  listeners = new Map();
  ownerDocument = {
    // No event reaches a tab unless a step says so: that is what makes it stale.
    defaultView: {
      addEventListener: (type, listener) => this.listeners.set(type, listener),
      dispatchEvent() {},
    },
  };
  match = new MatchController(this);
  addController(controller) {
    this.controllers.push(controller);
  }
  requestUpdate() {}

  static async open(page) {
    const tab = Object.assign(new Tab(), { page });
    const opponent = ({ board }) => board.lastIndexOf(null);
    tab.write({ controls: 'all', storageKey: 'a', opponent, ...page.markup });
    if (page.echoes)
      tab.addEventListener('settings-change', ({ detail }) => tab.write(detail.settings));
    for (const controller of tab.controllers) controller.hostConnected?.();
    await settle();
    for (const [name, value] of Object.entries(page.late)) await tab.write({ [name]: value });
    return tab;
  }

  write(values) {
    for (const [name, value] of Object.entries(values)) this.match.write(name, value);
    return settle();
  }

  hear(type) {
    this.listeners.get(type)({ type, isTrusted: true });
    return settle();
  }

  get context() {
    return this.match.actor.getSnapshot().context;
  }

  get settings() {
    return this.match.visit.settings;
  }

  get rules() {
    return JSON.stringify(this.context.rules);
  }

  /** What the player would miss. */
  get seen() {
    const { settings, moves, score } = this.match.save();
    return { settings, moves, score };
  }
}

const VALUES = {
  mode: ['one-player', 'two-player'],
  humanMark: ['X', 'O'],
  size: ['3', '4', '5'],
  difficulty: ['easy', 'hard'],
};
const oneOf = (table) =>
  fc.constantFrom(
    ...Object.entries(table).flatMap(([name, all]) => all.map((value) => [name, value])),
  );

/** Each setting comes from one place, as on a real page. */
const page = fc
  .tuple(
    fc.uniqueArray(
      fc.tuple(oneOf({ ...VALUES, xName: ['Page'], position: ['X../.O./...'] }), fc.boolean()),
      { selector: ([[name]]) => name, maxLength: 3 },
    ),
    fc.boolean(),
  )
  .map(([settings, echoes]) => {
    const from = (late) =>
      Object.fromEntries(settings.filter(([, isLate]) => isLate === late).map(([pair]) => pair));
    return { markup: from(false), late: from(true), echoes };
  });

const sideOf = ({ markup, late }) => markup.humanMark ?? late.humanMark;

const named = (name, arbitrary) => arbitrary.map((args) => [name, ...args]);
const step = fc.tuple(
  fc.nat(2),
  fc.constantFrom('visibilitychange', 'pageshow', 'storage', null),
  fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(['move'], ['finish'], ['finish']) },
    { weight: 6, arbitrary: named('choose', oneOf({ ...VALUES, winLength: ['3'] })) },
    { weight: 3, arbitrary: fc.constantFrom(['type', 'xName'], ['type', 'oName']) },
    { weight: 3, arbitrary: named('press', oneOf(VALUES)) },
    { weight: 1, arbitrary: named('passBy', fc.tuple(page)) },
    { weight: 3, arbitrary: fc.constantFrom(['reset'], ['wipe'], ['wipe'], ['load']) },
    {
      weight: 1,
      arbitrary: fc.constantFrom(['removeKey'], ['clear'], ['followLink'], ['followLink']),
    },
    { weight: 6, arbitrary: fc.constantFrom(['reload'], ['reload'], ['idle'], ['switchUser']) },
  ),
);

/** Two tabs of one page, and a third of another, all on one key. */
async function run(pages, steps, tally) {
  localStorage.clear();
  const tabs = [];
  for (const page of [pages[0], ...pages]) tabs.push(await Tab.open(page));
  expect(localStorage).to.have.length(0);
  /** By rules: how many games the score counts. */

  const ledger = new Map();
  /** The rules whose score was wiped out, and must not come back. */
  const wiped = new Set();
  /** Whom each typed name was typed for. */
  const bearers = new Map();
  const bearerOf = ({ mode, humanMark }, name) =>
    mode === 'two-player' ? name : name[0].toUpperCase() === humanMark ? 'person' : 'computer';

  async function move(tab) {
    const { game } = tab.context;
    tab.match.send(
      game.turn ? { type: 'PLAY', cell: game.board.indexOf(null) } : { type: 'RESTART' },
    );
    await settle();
  }

  async function choose(tab, name, text) {
    await tab.hear('pointerdown');
    tab.match.choose(name, text);
    await settle();
  }

  function forget(remove) {
    remove();
    for (const [rules, games] of ledger) if (games) wiped.add(rules);
    ledger.clear();
    bearers.forEach((_, name) => bearers.set(name, 'nobody'));
  }

  const says = (tab, name, text) =>
    (name === 'size' && tab.settings.position) || expect(`${tab.settings[name]}`).to.equal(text);

  /** Each gives `true` if it was play, `false` if it was not, and nothing if it may be either. */
  const STEPS = {
    move: (tab) => move(tab).then(() => true),
    async finish(tab) {
      const before = total(tab.context.score);
      do await move(tab);
      while (tab.context.game.turn);
      expect(total(tab.context.score), 'a game counts once').to.equal(before + 1);
      tally.games++;
      return true;
    },
    async choose(tab, name, text) {
      await choose(tab, name, text);
      says(tab, name, text);
      return true;
    },
    async type(tab, name) {
      tab.match.refresh();
      const text = `Name ${bearers.size}`;
      bearers.set(text, bearerOf(tab.settings, name));
      return STEPS.choose(tab, name, text);
    },
    async press(tab, name, text) {
      await tab.hear('pointerdown');
      await tab.write({ [name]: text });
      says(tab, name, text);
      tab.wasOverruled = true;
    },
    async reset(tab) {
      const hadScore = tab.match.send({ type: 'RESET_SCORE' });
      if (hadScore) wiped.add(tab.rules);
      ledger.set(tab.rules, 0);
      return hadScore || undefined;
    },
    /** An empty match is not kept, so once it is left, nothing in the storage tells of the reset. */
    async wipe(tab) {
      tab.match.send({ type: 'RESTART' });
      await STEPS.reset(tab);
      return STEPS.choose(tab, 'size', tab.settings.size === 3 ? '4' : '3');
    },
    removeKey: () => forget(() => localStorage.removeItem('a')),
    clear: () => forget(() => localStorage.clear()),
    async load(tab) {
      await tab.hear('pointerdown');
      tab.match.load({ moves: [], score: { X: 0, O: 0, ties: 1 } });
      await settle();
      ledger.set(tab.rules, 1);
    },
    /** A link's game, which the visitor leaves without playing. The computer replies in it. */
    async followLink(tab) {
      const linked = await Tab.open(tab.page);
      linked.match.load({ ...tab.match.save(), moves: [1], score: { X: 9, O: 9, ties: 9 } });
      await settle();
      return false;
    },
    async reload(tab) {
      const next = (tabs[tabs.indexOf(tab)] = await Tab.open(tab.page));
      if (!tab.wasOverruled) expect(next.seen, 'a reload keeps it all').to.eql(tab.seen);
      if (total(next.context.score)) tally.scoresReloaded++;
      return false;
    },
    passBy: (_, other) => Tab.open(other).then(() => false),
    async idle(tab) {
      tab.match.send({ type: 'PLAY', cell: -1 });
      tab.match.load(tab.match.save());
      await tab.write({ messages: {} });
      return false;
    },
    async switchUser(tab) {
      for (const storageKey of ['', 'b']) await tab.write({ storageKey });
      const { settings, score } = tab.seen;
      expect([total(score), /Name/.test(settings.xName + settings.oName)]).to.eql([0, false]);
      await tab.write({ storageKey: 'a' });
      return false;
    },
  };

  /** Checks the score against the ledger. A move may have ended one more game. */
  function checkScore(tab, mayGrow) {
    const [games, due] = [total(tab.context.score), ledger.get(tab.rules) ?? 0];
    expect(games, 'a score falls only by a reset or a load').to.be.at.least(due);
    expect(games, 'no score comes back').to.be.at.most(due + (mayGrow ? 1 : 0));
    ledger.set(tab.rules, games);
    if (ledger.size > 2 && games) tally.amongOthers++;
  }

  for (const [at, sign, [name, ...args]] of steps) {
    const before = storage();
    const stale = tabs[at];
    if (wiped.has(stale.rules) && total(stale.context.score) > (ledger.get(stale.rules) ?? 0))
      tally.staleAfterReset++;
    // A tab may also act before any sign of the others' play has reached it.
    if (sign || !['choose', 'type', 'press', 'reset', 'wipe'].includes(name)) {
      await stale.hear(sign ?? 'focus');
      checkScore(stale);
      expect(storage(), 'following writes nothing').to.equal(before);
    }
    const wasPlay = await STEPS[name](stale, ...args);
    if (['removeKey', 'clear'].includes(name)) continue;
    const tab = tabs[at];
    if (wasPlay) expect(JSON.parse(localStorage.a), 'play is stored').to.eql(tab.match.save());
    if (wasPlay === false) expect(storage(), 'only play writes').to.equal(before);

    checkScore(tab, ['move', 'finish'].includes(name));

    for (const name of ['xName', 'oName']) {
      const [typedFor, shownFor] = [bearers.get(tab.settings[name]), bearerOf(tab.settings, name)];
      expect(typedFor, 'a removed name stays removed').not.to.equal('nobody');
      const carriesOver = [typedFor, shownFor].includes('person');
      if (typedFor && typedFor !== shownFor)
        expect(carriesOver && ![typedFor, shownFor].includes('computer'), name).to.equal(true);
      // Pages that give the person different sides disagree on which of two players that is.
      if (typedFor && shownFor === 'person' && sideOf(pages[0]) !== sideOf(pages[1]))
        bearers.set(tab.settings[name], 'person');
    }
  }
}

describe('any mix of pages, buttons, choices, names, resets, reloads and stale tabs', () => {
  after(() => localStorage.clear());

  it('loses no score, brings none back, and gives nobody another’s name', async () => {
    const tally = { games: 0, scoresReloaded: 0, amongOthers: 0, staleAfterReset: 0 };
    const steps = fc.array(step, { minLength: 15, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(fc.tuple(page, page), steps, (...args) => run(...args, tally)),
      { seed: 7, numRuns: 120, includeErrorInReport: true },
    );
    expect(Math.min(...Object.values(tally)), JSON.stringify(tally)).to.be.above(80);
  });
});
