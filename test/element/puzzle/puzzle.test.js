import { aTimeout, expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import fc from 'fast-check';
import {
  announced,
  cells,
  cellsWith,
  click,
  collectWarnings,
  field,
  focusedCell,
  listen,
  mount,
  part,
  parts,
  statusOf,
  textOf,
  until,
} from '../../support/element.js';
import { QUIET_WIN } from '../../support/played.js';
import { solveGame } from '../../support/solver.js';

// Cells 3 and 6 fork; the others tie.
const FORK = 'goal="win" position="XO./.X./..O"';
// O holds on an edge, and loses in a corner.
const BLOCK = 'goal="hold" position="X../.O./..X"';
const QUIET = `goal="win" position="${QUIET_WIN.game.board.map((mark) => mark ?? '.').join('')}"`;

// X wins by f6, a four and a three. The four at g6 spoils it, but no loss is proven.
const FOUR_THREE =
  'goal="win" position="........./........./...O...../.OXXX..../.....X.../.....X.../........./.OOO...../........."';
const [F6, G6] = [32, 33];
// Both g10 and n7 stop O's attack, but g10 loses later, to one that the prover cannot see.
const DEEP_HOLD = `goal="hold" record="h11 i11 i5 j7 h7 j10 i8 j9 j8 h8 k9 i7 g7 g9 f10
  f9 j4 h6 h10 k7 k5 l7 m7 l6 l5 j5 m6 m8 k6 l9"`;
const [G10, N7] = [81, 133];

async function pose(attributes) {
  const element = await mount(`${attributes} reply-delay="0" seed="1"`);
  const heard = listen(element, ['puzzle-result']);
  return [
    element,
    () => heard.map(({ solved, cell, mistakes, hints }) => [solved, cell, mistakes, hints]),
  ];
}

const statesOf = (element) =>
  ['wrong', 'solved'].filter((name) => element.matches(`:state(${name})`));
const untilSaid = (element, text) => until(() => statusOf(element).startsWith(text));
const untilReply = (element) => until(() => element.game.moves.length % 2 === 0);

describe('a puzzle', () => {
  const warnings = collectWarnings();
  afterEach(() => localStorage.clear());

  it('gives the person the side to move, against full strength', async () => {
    const [element] = await pose(`${BLOCK} mode="two-player" human-mark="X" difficulty="easy"`);
    await aTimeout(20);
    expect([statusOf(element), element.game.moves]).to.eql(['O to play and not lose', []]);
    expect(element).to.include({ goal: 'hold', humanMark: 'O', mode: 'one-player', strength: 1 });
    expect([parts(element, 'score'), parts(element, 'try'), warnings]).to.eql([[], [], []]);
  });

  it('is got wrong, explained, tried again and solved', async () => {
    const [element, results] = await pose(`${FORK} controls="status hint"`);
    expect(statusOf(element)).to.equal('X to play and win');
    await click(cells(element)[2]);
    await aTimeout(30);
    expect([statusOf(element), announced(element)]).to.eql(
      Array(2).fill('That move lets the win slip'),
    );
    expect([element.game.moves, cellsWith(element, 'mistake'), statesOf(element)]).to.eql([
      [2],
      [2],
      ['wrong'],
    ]);

    await click(part(element, 'why'));
    expect([statusOf(element), cellsWith(element, 'foreseen')]).to.eql([
      'O can hold a tie from here, like this.',
      [6],
    ]);
    await until(() => cellsWith(element, 'foreseen').length === 2);
    await click(part(element, 'try'));
    expect([statusOf(element), element.game.moves, statesOf(element)]).to.eql([
      'X to play and win',
      [],
      [],
    ]);

    const { cell } = await element.hint();
    await click(cells(element)[cell]);
    await untilReply(element);
    await element.updateComplete;
    expect(announced(element)).to.match(/^Computer played .* Right! Keep going$/);
    const win = (await element.hint()).cell;
    await click(cells(element)[win]);
    expect([statusOf(element), statesOf(element)]).to.eql(['Solved!', ['solved']]);
    expect(part(element, 'board').classList.contains('win')).to.equal(true);
    expect(results()).to.eql([
      [false, 2, 1, 0],
      [true, win, 1, 2],
    ]);
  });

  it('offers Restart once solved, since no new game follows', async () => {
    const [element] = await pose('goal="win" position="XX./OO./..."');
    await click(cells(element)[2]);
    expect([statusOf(element), part(element, 'restart').innerText]).to.eql(['Solved!', 'Restart']);
  });

  it('takes a slower win, and takes back a later wrong move alone', async () => {
    const [element, results] = await pose('goal="win" position="XO./.../..."');
    element.play(4);
    await untilReply(element);
    element.play(5);
    await untilSaid(element, 'That move');
    await click(part(element, 'try'));
    expect([element.game.moves, results()]).to.eql([[4, 8], [[false, 5, 1, 0]]]);
    element.play(6);
    await untilReply(element);
    const slow = await pose('goal="win" position="XX./O../O.."');
    slow[0].play(4);
    await untilSaid(slow[0], 'Right');
  });

  it('is held by the first right move, and stops there', async () => {
    const [element, results] = await pose(BLOCK);
    await click(cells(element)[2]);
    expect(statusOf(element)).to.equal('That move loses');
    await click(part(element, 'why'));
    await until(() => part(element, 'win-line'));
    await click(part(element, 'try'));
    await click(cells(element)[1]);
    await aTimeout(30);
    expect([statusOf(element), statesOf(element)]).to.eql(['Solved!', ['solved']]);
    expect([element.play(6), element.game.moves]).to.eql([false, [1]]);
    expect(results()).to.eql([
      [false, 2, 1, 0],
      [true, 1, 1, 0],
    ]);
  });

  it('starts afresh at Restart, also on an untouched board', async () => {
    const [element, results] = await pose(BLOCK);
    for (const presses of [
      [2, 'try', 'restart', 1],
      ['restart', 2, 'restart', 3],
    ]) {
      for (const name of presses) await click(cells(element)[name] ?? part(element, name));
    }
    expect(results()).to.eql([
      [false, 2, 1, 0],
      [true, 1, 0, 0],
      [false, 2, 1, 0],
      [true, 3, 0, 0],
    ]);
  });

  it('blames no move once the win is out of reach, and can go back from the game’s end', async () => {
    const [element, results] = await pose('goal="win" size="4"');
    const moves = [0, 1, 2, 3, 4, 5, 6, 7, 9, 8, 11, 10, 13, 12];
    element.load({ moves });
    await untilSaid(element, 'No win was found');
    await click(cells(element)[14]);
    await untilSaid(element, 'It’s a tie');
    await click(part(element, 'try'));
    expect([element.game.moves, results()]).to.eql([moves.slice(0, -2), []]);
  });

  it('holds the computer back through writes and a new parent, and offers its buttons with no controls', async () => {
    const [element] = await pose(`${BLOCK} controls="none"`);
    const { offsetHeight } = element;
    let asked = 0;
    element.opponent = () => (asked++, 1);
    element.play(2);
    await until(() => part(element, 'try'));
    element.xName = 'Ann';
    element.parentNode.append(element);
    await aTimeout(30);
    expect([element.game.moves, asked, element.offsetHeight]).to.eql([[2], 0, offsetHeight]);
    expect(textOf(part(element, 'caption'))).to.equal('That move loses');
  });

  it('works by keyboard, and keeps the focus on the board', async () => {
    const [element] = await pose(BLOCK);
    expect(part(element, 'board').ariaLabel).to.match(/You play O\. O to play and not lose$/);
    element.focus();
    for (const press of ['End', 'Enter', 'Tab', 'Tab', 'Enter']) await sendKeys({ press });
    expect(announced(element)).to.match(
      /^X can force a win from here, like this. Row 3, column 1: X/,
    );
    await sendKeys({ press: 'Escape' });
    expect(cellsWith(element, 'foreseen')).to.eql([]);
    for (const press of ['Tab', 'Enter']) await sendKeys({ press });
    expect([focusedCell(element), announced(element)]).to.eql([
      2,
      'Move taken back. O to play and not lose',
    ]);
  });

  it('reports a win even if a listener moves on at once, and takes the next puzzle', async () => {
    const [element, results] = await pose('goal="win" position="XX./OO./..."');
    element.addEventListener('game-over', () => element.restart());
    element.play(2);
    Object.assign(element, { goal: 'hold', position: 'X../.../...' });
    await element.updateComplete;
    expect([results(), statusOf(element)]).to.eql([[[true, 2, 0, 0]], 'O to play and not lose']);
    element.play(1);
    await untilSaid(element, 'That move loses');
    element.goal = null;
    element.humanMark = 'O';
    await untilReply(element);
  });

  it('comes back wrong after a reload, and reports nothing again', async () => {
    const [first] = await pose(`${BLOCK} storage-key="puzzle"`);
    first.play(2);
    await untilSaid(first, 'That move loses');
    first.remove();
    const heard = listen(document, ['puzzle-result']);
    const [element] = await pose(`${BLOCK} storage-key="puzzle"`);
    await aTimeout(30);
    expect([statusOf(element), element.game.moves, heard]).to.eql(['That move loses', [2], []]);
  });

  it('confirms a quiet move, and lets an unproven one be played on or taken back', async () => {
    const [element, results] = await pose(QUIET);
    await click(cells(element)[0]);
    await untilSaid(element, 'No win was found');
    await untilReply(element);
    await element.updateComplete;
    expect([results(), statesOf(element), parts(element, 'why')]).to.eql([[], [], []]);
    await click(part(element, 'try'));
    expect(element.game.moves).to.eql([]);
    expect((await element.hint()).cell).to.equal(QUIET_WIN.cell);
    await click(cells(element)[QUIET_WIN.cell]);
    await untilSaid(element, 'Right');
  });

  it('goes back past every unproven move at Try again', async () => {
    const [element] = await pose(QUIET);
    element.opponent = (game) => game.board.lastIndexOf(null);
    for (const cell of [0, 2]) {
      element.play(cell);
      await untilReply(element);
    }
    await untilSaid(element, 'No win was found');
    await click(part(element, 'try'));
    expect([statusOf(element), element.game.moves]).to.eql(['X to play and win', []]);
  });

  it('counts a move that is not the solution as a mistake, and shows what could follow', async () => {
    const [element, results] = await pose(`${FOUR_THREE} solution="f6 g6 f7 f8 f3"`);
    await click(cells(element)[G6]);
    await untilSaid(element, 'That is not the solution');
    expect([results(), statesOf(element)]).to.eql([[[false, G6, 1, 0]], ['wrong']]);
    await click(part(element, 'why'));
    expect([statusOf(element), cellsWith(element, 'foreseen')]).to.eql([
      'This is how the game could go on.',
      [F6],
    ]);
  });

  it('takes any line of the solution on trust, and answers along it', async () => {
    const [element, results] = await pose(`${FOUR_THREE} solution="1. F6 g6 | g6, f6, f2, a2"`);
    expect(element.solution).to.equal('f6 g6|g6 f6 f2 a2');
    for (const cell of [G6, 68]) {
      element.play(cell);
      await untilReply(element);
    }
    await untilSaid(element, 'Right');
    expect([element.game.moves, results()]).to.eql([[G6, F6, 68, 63], []]);
  });

  it('hints at the solution, and says so when the win is gone', async () => {
    const [given] = await pose(`${FOUR_THREE} solution="g6"`);
    expect((await given.hint()).cell).to.equal(G6);
    const [element] = await pose(FOUR_THREE);
    element.play(G6);
    await untilReply(element);
    await element.hint();
    await untilSaid(element, 'No win was found from here.');
  });

  it('takes a proven win that the solution leaves out', async () => {
    const [element] = await pose(`${FOUR_THREE} solution="g6"`);
    element.play(F6);
    await untilSaid(element, 'Right');
  });

  it('says no more than that an attack is stopped, where no defence can be proven', async () => {
    const [element, results] = await pose(DEEP_HOLD);
    expect(statusOf(element)).to.equal('X to play and stop the attack');
    element.play(G10);
    await untilSaid(element, 'That stops this attack');
    expect([results(), warnings]).to.eql([[[true, G10, 0, 0]], []]);
  });

  it('leaves such a defence to its solution, to the end of the line', async () => {
    const [element] = await pose(`${DEEP_HOLD} solution="n7 k4 l10"`);
    element.play(G10);
    await untilSaid(element, 'That is not the solution');
    await click(part(element, 'try'));
    element.play(N7);
    await untilReply(element);
    await untilSaid(element, 'Right');
    element.play(86);
    await untilSaid(element, 'Solved!');
  });

  it('tells the page that a stored game is solved, and that Restart opens it again', async () => {
    const [first] = await pose(`${BLOCK} storage-key="puzzle"`);
    first.play(1);
    await untilSaid(first, 'Solved!');
    first.remove();
    const heard = listen(document, ['puzzle-result', 'puzzle-change']);
    const [element] = await pose(`${BLOCK} storage-key="puzzle"`);
    await untilSaid(element, 'Solved!');
    await click(part(element, 'restart'));
    expect(heard).to.eql([true, false].map((solved) => ({ type: 'puzzle-change', solved })));
  });

  for (const [attributes, warning] of [
    [`${FORK} solution="a2 c2 a1|c3"`, /After c3, move 1 of "c3", X cannot win/],
    [`${FOUR_THREE} solution="a9"`, /After a9, move 1 of "a9", X cannot win/],
    [`${FORK} solution="a2 b2"`, /solution=.* Move 2: "b2" .* taken/],
    ['goal="hold" size="9"', /needs a solution/],
    ['position="OO./.X./..." first-player="O"', /first-player="O" has no effect. X has fewer/],
  ]) {
    it(`warns its author once: ${warning.source}`, async () => {
      await pose(attributes);
      await until(() => warnings.length);
      await aTimeout(20);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.match(warning);
    });
  }

  for (const [attributes, cause] of [
    ['goal="win"', 'X cannot win'],
    ['goal="hold" position="XX./X.O/.O."', 'O cannot hold'],
    ['goal="win" position="XXX/OO./..."', 'The game is over'],
    ['goal="draw"', 'Allowed: win, hold'],
  ]) {
    it(`warns once about ${attributes}, and sets no task`, async () => {
      const [element] = await pose(attributes);
      await until(() => warnings.length);
      element.restart();
      await aTimeout(20);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain('goal=').and.contain(cause);
      expect(statusOf(element)).not.to.contain('to play and');
    });
  }

  it('waits only after a wrong move, in any run of calls and presses', async () => {
    const press = (name) => (element) => part(element, name)?.click();
    const step = fc.oneof(
      { weight: 3, arbitrary: fc.nat(8).map((cell) => (element) => element.play(cell)) },
      fc.constantFrom(...['why', 'try', 'try', 'undo', 'restart', 'hint', 'review'].map(press)),
      fc.constantFrom(
        (element) => (element.goal = element.goal === 'win' ? 'hold' : 'win'),
        (element) => element.parentNode.append(element),
        (element) => element.load({ moves: [], opener: 'O' }),
      ),
    );
    const seen = new Set();
    async function run(steps) {
      const [element] = await pose('goal="win" position="XO./.../..." controls="all"');
      for (const act of steps) {
        act(element);
        await element.updateComplete;
        await until(() => element.game.turn !== 'O' || statesOf(element)[0]);
        await element.updateComplete;
        const [state] = statesOf(element);
        seen.add(state);
        if (state !== 'wrong') continue;
        const replies = solveGame(element.game).map(({ outcome }) => outcome);
        const refutes = (outcome) =>
          outcome === 'win' || (outcome === 'tie' && element.goal === 'win');
        expect([element.game.turn, replies.some(refutes)]).to.eql(['O', true]);
      }
      element.remove();
    }
    const steps = fc.array(step, { minLength: 10, maxLength: 20 });
    await fc.assert(fc.asyncProperty(steps, run), { seed: 1, numRuns: 20 });
    expect([...seen]).to.have.members([undefined, 'wrong', 'solved']);
  });

  it('offers only the names in the panel', async () => {
    const [element] = await pose(`${FORK} controls="all"`);
    await click(part(element, 'settings'));
    const offered = ['mode', 'humanMark', 'difficulty', 'xName'].filter((name) =>
      field(element, name),
    );
    expect(offered).to.eql(['xName']);
  });
});
