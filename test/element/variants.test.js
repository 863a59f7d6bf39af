import { expect } from '@open-wc/testing';
import {
  announced,
  cells,
  cellsWith,
  choose,
  click,
  collectWarnings,
  field,
  listen,
  mount,
  mountPair,
  part,
  parts,
  playAll,
  statusOf,
  textOf,
  until,
  X_WINS,
} from '../support/element.js';
import { longGame } from '../support/games.js';

const SIX_MARKS = [0, 4, 1, 2, 6, 3];
const boardOf = ({ game }) => game.board.map((mark) => mark ?? '.').join('');

describe('a variant', () => {
  const warnings = collectWarnings();
  beforeEach(() => localStorage.clear());

  it('overrides the board, and states its rule', async () => {
    const element = await mount(
      'variant="misere" size="9" win-length="5" position="X.../..../..../...."',
    );
    expect(element).to.include({ size: 3, winLength: 3, position: '' });
    expect([element.game.variant, warnings]).to.eql(['misere', []]);
    expect(element.shadowRoot.querySelector('.caption').innerText).to.equal('Three in a row loses');
    expect(part(element, 'board').ariaLabel).to.equal(
      'Tic-tac-toe, 3 by 3. Three in a row loses. You play X.',
    );
  });

  it('is chosen in the panel, reported and kept', async () => {
    const attributes = 'controls="all" size="5" storage-key="game"';
    const element = await mountPair(attributes);
    const heard = listen(element, ['settings-change']);
    await choose(element, 'variant', 'vanishing');
    await playAll(element, SIX_MARKS);
    expect([heard[0].settings.variant, field(element, 'size')]).to.eql(['vanishing', null]);
    const next = await mountPair(attributes);
    expect(next.game).to.eql(element.game);
    await choose(next, 'variant', 'classic');
    expect(next.size).to.equal(5);
  });

  it('is not for the player to choose on a page with its own position or opponent', async () => {
    for (const settings of [{ position: 'X../.../...' }, { opponent: () => 0 }]) {
      const element = await mount('controls="all"');
      await choose(element, 'variant', 'misere');
      await Object.assign(element, settings).updateComplete;
      expect([element.variant, field(element, 'variant')]).to.eql(['classic', null]);
    }
  });

  for (const [name, board, state] of [
    ['vanishing', 'O..OXX.XO', 'oTurn'],
    ['misere-finished', 'XXXOO....', 'won'],
    ['classic-chosen', '....O....', 'xTurn'],
  ]) {
    it(`opens whole from a save of version 2: ${name}`, async () => {
      const saved = await (await fetch(`/test/fixtures/v2/${name}.json`)).json();
      const element = await mount('size="9"');
      element.load(saved);
      expect([boardOf(element), element.state, element.save()]).to.eql([
        board,
        state,
        { ...saved, version: 3, settings: { ...saved.settings, adaptive: false } },
      ]);
    });
  }

  it('gives way to a save of version 1', async () => {
    const saved = await (await fetch('/test/fixtures/v1/panel-choices.json')).json();
    const element = await mount('variant="vanishing"');
    element.load(saved);
    expect([element.variant, element.game.moves]).to.eql(['classic', saved.moves]);
  });
});

describe('vanishing', () => {
  it('shows and tells which mark goes next, and undo brings it back', async () => {
    const element = await mountPair('variant="vanishing"');
    await playAll(element, SIX_MARKS);
    expect([cellsWith(element, 'fading'), cells(element)[0].ariaLabel]).to.eql([
      [0],
      'Row 1, column 1: X, fading, vanishes next',
    ]);
    await click(cells(element)[0]);
    await click(cells(element)[5]);
    expect([boardOf(element), cellsWith(element, 'fading'), parts(element, 'mark').length]).to.eql([
      '.XOOOXX..',
      [4],
      6,
    ]);
    expect(announced(element)).to.equal(
      'X played row 2, column 3. X vanished from row 1, column 1. O in row 2, column 2 vanishes next. O to play',
    );
    element.undo();
    expect(boardOf(element)).to.equal('XXOOO.X..');
  });

  it('says why the fading mark cannot be played', async () => {
    const element = await mountPair('variant="vanishing"');
    await playAll(element, SIX_MARKS);
    await click(cells(element)[0]);
    expect([statusOf(element), announced(element)]).to.eql(
      Array(2).fill('That mark vanishes with this move. Pick an empty cell.'),
    );
  });

  it('counts down to the tie', async () => {
    const element = await mountPair('variant="vanishing"');
    const { moves } = longGame({ variant: 'vanishing' }, Array(59).fill(0));
    const captions = [];
    for (const count of [49, 50, 59]) {
      element.load({ moves: moves.slice(0, count) });
      await element.updateComplete;
      captions.push(textOf(part(element, 'caption')));
    }
    expect(captions).to.eql([
      'Your fourth mark removes your oldest',
      'Moves left before a tie: 10',
      'Moves left before a tie: 1',
    ]);
    expect(announced(element)).to.contain(captions[2]);
  });

  it('plays, saves and reviews a whole game against hard', async () => {
    const element = await mount(
      'variant="vanishing" controls="all" difficulty="hard" reply-delay="0" seed="1"',
    );
    while (element.game.turn) {
      await click(cells(element)[element.game.board.indexOf(null)]);
      await until(() => element.state !== 'oTurn');
    }
    const copy = await mount();
    copy.load(element.save());
    expect([copy.game, copy.score.O]).to.eql([element.game, 1]);
    await click(part(element, 'review'));
    await until(() => part(element, 'better'));
    expect(statusOf(element)).to.match(/^X in row .* (missed a win|would have held)/);
  });
});

describe('misère', () => {
  it('gives the win to the other side', async () => {
    const element = await mountPair('variant="misere" seat="X"');
    const ends = listen(element, ['game-over']);
    await playAll(element, X_WINS);
    expect(ends[0]).to.deep.include({ winner: 'O', outcome: 'loss', lines: [[0, 1, 2]] });
    expect([statusOf(element), cells(element)[0].ariaLabel]).to.eql([
      'O wins!',
      'Row 1, column 1: X, in the losing line',
    ]);
    for (const text of [textOf(part(element, 'caption')), announced(element)])
      expect(text).to.contain('X made three in a row, which loses');
  });
});
