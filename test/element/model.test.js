import { expect, fixture } from '@open-wc/testing';
import fc from 'fast-check';
import '../support/element.js';

const ZERO = { X: 0, O: 0, ties: 0 };

const isEqual = (first, second) => JSON.stringify(first) === JSON.stringify(second);

const write = (name, ...values) =>
  fc.tuple(fc.constant('write'), fc.constant(name), fc.constantFrom(...values));
const command = fc.oneof(
  { weight: 24, arbitrary: fc.tuple(fc.constant('play'), fc.nat(8)) },
  {
    weight: 5,
    arbitrary: fc.tuple(
      fc.constantFrom('undo', 'restart', 'resetScore', 'toggleAttached', 'roundTrip'),
    ),
  },
  {
    weight: 1,
    arbitrary: fc.oneof(
      write('mode', 'one-player', 'two-player'),
      write('firstPlayer', 'X', 'O', 'alternate'),
      write('humanMark', 'X', 'O'),
      write('position', '', 'XO./.X./..O'),
      write('disabled', true, false),
      write('xName', 'Ann', ''),
    ),
  },
);

function perform(element, parent, [name, first, second]) {
  if (name === 'write') element[first] = second;
  else if (name === 'toggleAttached')
    (element.isConnected ? document.createElement('p') : parent).append(element);
  else if (name === 'roundTrip') element.load(JSON.parse(JSON.stringify(element.save())));
  else element[name](first);
}

/** Follows the match by its events alone, and notes whatever does not add up. */
function follow(element, react) {
  const model = { score: ZERO, moves: [], gamesEnded: 0, faults: [] };
  const setAside = [];
  let due = [];
  let isInside = false;
  const check = (what, actual, expected) => {
    if (!isEqual(actual, expected)) model.faults.push({ what, actual, expected });
  };
  const steps = {
    'game-move'({ cell, game }) {
      model.moves = [...model.moves, cell];
      due = game.turn ? ['game-change'] : ['game-over', 'game-change'];
    },
    'game-over'({ winner, score }) {
      const column = winner ?? 'ties';
      model.score = { ...model.score, [column]: model.score[column] + 1 };
      model.gamesEnded++;
      check('score at the end', score, model.score);
    },
    'game-change'({ reason, game, score }) {
      if (reason === 'settings' || reason === 'load') {
        // A change of rules opens a new match, or takes back one that was set aside.
        const index = setAside.findIndex((match) => isEqual(match, { moves: game.moves, score }));
        const isBack = reason === 'load' && index >= 0;
        const [opened] = isBack ? setAside.splice(index, 1) : [{ moves: [], score: ZERO }];
        setAside.push({ moves: model.moves, score: model.score });
        Object.assign(model, opened);
      }
      if (reason === 'score') model.score = ZERO;
      if (reason === 'restart') model.moves = [];
      if (reason === 'undo')
        model.moves = model.moves.slice(0, Math.min(game.moves.length, model.moves.length - 1));
      check(reason, [game.moves, score], [model.moves, model.score]);
    },
  };
  for (const [type, step] of Object.entries(steps)) {
    element.addEventListener(type, ({ detail }) => {
      check('nesting', isInside, false);
      check('order', type, due.shift() ?? (type === 'game-over' ? 'a move first' : type));
      isInside = true;
      step(detail);
      react();
      isInside = false;
    });
  }
  return model;
}

describe('any run of calls, also from inside listeners', () => {
  it('keeps events in order, the score in step with them, and saves equal', async () => {
    const parent = await fixture('<div></div>');
    let gamesEnded = 0;

    async function run(mode, commands, reactions) {
      const element = Object.assign(document.createElement('tic-tac-toe'), { mode });
      element.opponent = ({ board }) => board.lastIndexOf(null);
      parent.replaceChildren(element);
      await element.updateComplete;
      const pending = [...reactions];
      const model = follow(element, () => {
        const reaction = pending.pop();
        if (reaction) perform(element, parent, reaction);
      });
      for (const [next, microtasks] of commands) {
        perform(element, parent, next);
        for (let tick = 0; tick < microtasks; tick++) await Promise.resolve();
      }
      pending.length = 0;
      const saved = element.save();
      expect(model.faults).to.eql([]);
      expect([element.score, element.game.moves]).to.eql([model.score, model.moves]);

      const copy = document.createElement('tic-tac-toe');
      copy.load(saved);
      expect([copy.save(), copy.game, copy.score]).to.eql([saved, element.game, element.score]);
      gamesEnded += model.gamesEnded;
    }

    const runs = fc.asyncProperty(
      fc.constantFrom('one-player', 'two-player'),
      fc.array(fc.tuple(command, fc.nat(12)), { maxLength: 120, size: 'max' }),
      fc.array(fc.option(command, { freq: 2 }), { maxLength: 60, size: 'max' }),
      run,
    );
    await fc.assert(runs, { seed: 5, numRuns: 150 });
    expect(gamesEnded).to.be.above(50);
  });
});
