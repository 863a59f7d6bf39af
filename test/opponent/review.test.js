import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { analyse, chooseMove, createGame, play, reviewGame } from '../../src/core.ts';
import { findHint } from '../../src/opponent/hint.ts';
import {
  allPositions,
  errorOf,
  freeCells,
  longGame,
  playOut,
  positionName,
} from '../support/games.js';
import { losesSoon, solve, solveGame, verdictOn, winningCells } from '../support/solver.js';

/** The game before each of its moves. */
const momentsOf = (moves, options) =>
  moves
    .slice(0, -1)
    .reduce((games, cell) => [...games, play(games.at(-1), cell)], [createGame(options)]);

const exactReview = (moves, options) =>
  momentsOf(moves, options).map((game, n) => ({
    cell: moves[n],
    mark: game.turn,
    ...verdictOn(moves[n], solveGame(game)),
  }));

const withoutLines = (review) =>
  review.map(({ cell, mark, verdict, better, outcome }) => ({
    cell,
    mark,
    verdict,
    better,
    outcome,
  }));

describe('an exact review', () => {
  for (const variant of ['classic', 'vanishing', 'misere']) {
    // The order of its marks gives vanishing too many positions to start from each.
    const stride = variant === 'vanishing' ? 25 : 1;
    it(`agrees with the solver on the moves of ${variant}`, async () => {
      const positions = allPositions(variant).filter((game) => game.turn);
      const untried = new Map(positions.map((game) => [positionName(game), freeCells(game)]));
      const hasUntried = (game) => game.turn && untried.get(positionName(game)).length > 0;
      for (const start of positions.filter((_, index) => index % stride === 0)) {
        while (hasUntried(start)) {
          // Each game goes on through new moves for as long as it can, so that fewer are needed.
          const expected = [];
          let game = start;
          while (hasUntried(game)) {
            const cell = untried.get(positionName(game)).pop();
            expected.push({ cell, mark: game.turn, ...verdictOn(cell, solveGame(game)) });
            game = play(game, cell);
          }
          const review = withoutLines(await reviewGame(game)).slice(start.moves.length);
          if (JSON.stringify(review) !== JSON.stringify(expected)) expect(review).to.eql(expected);
        }
      }
      expect(positions.length).to.be.at.least(4520);
    });
  }

  it('follows games that O opens, that start from a position, and that run to the limit', async () => {
    const options = fc.constantFrom(
      { firstPlayer: 'O' },
      { position: 'X../.../...' },
      { variant: 'misere', firstPlayer: 'O' },
      { variant: 'vanishing', firstPlayer: 'O' },
    );
    const picks = fc.array(fc.nat(), { minLength: 59, maxLength: 59 });
    const agrees = async (rules, numbers) => {
      const almost = longGame(rules, numbers);
      const game = play(almost, freeCells(almost)[0]);
      expect(withoutLines(await reviewGame(game))).to.eql(exactReview(game.moves, rules));
    };
    await fc.assert(fc.asyncProperty(options, picks, agrees), { seed: 1, numRuns: 60 });
    expect(await reviewGame(createGame())).to.eql([]);
  });

  it('begins on a larger board where analyse does', async () => {
    const game = await playOut({ X: 'easy', O: 'easy' }, 1, { size: 4 });
    const review = await reviewGame(game);
    expect(review[3].verdict).to.equal('unknown');
    for (const [n, before] of [...momentsOf(game.moves, { size: 4 }).entries()].slice(4)) {
      const moves = n < 8 ? analyse(before) : solve([...before.board], before.turn, 4);
      expect(review[n]).to.deep.include(verdictOn(game.moves[n], moves));
    }
  });
});

describe('a review of five in a row', () => {
  /** X is to move on 9×9, with these rows at the top. */
  const drawn = (...rows) => {
    const position = Array.from({ length: 9 }, (_, row) => (rows[row] ?? '').padEnd(9, '.'));
    const game = createGame({ position });
    expect(game.turn).to.equal('X');
    return game;
  };
  const reviewOf = async (game, cell) => {
    const [{ verdict, better }] = await reviewGame(play(game, cell));
    return [verdict, ...better];
  };

  it('sees a win passed up', async () => {
    const game = drawn('XXXX.', '', 'O.O.O', '', 'O');
    expect(await reviewOf(game, 80)).to.eql(['missed-win', 4]);
    expect(await reviewOf(game, 4)).to.eql(['good']);
    expect(await reviewOf(drawn('XXXX.', '', 'OOOO.'), 80)).to.eql(['losing', 4]);
  });

  it('sees a win or a fork allowed, and what would have held', async () => {
    const four = drawn('OOOO.', '', 'X.X.X', '', 'X');
    expect(await reviewOf(four, 80)).to.eql(['losing', 4]);
    expect(await reviewOf(four, 4)).to.eql(['good']);
    const three = drawn('..OOO', '', 'X...X', '', 'X');
    expect(await reviewOf(three, 80)).to.eql(['losing', 1, 5]);
    expect(await reviewOf(three, 1)).to.eql(['unknown']);
  });

  it('blames no move in a lost position, though a threat would put the end off', async () => {
    const game = drawn('..OOO', '', '..OOO', '', '', 'XXX', '', 'X...X...X');
    expect(await reviewOf(game, 80)).to.eql(['good']);
    expect(await findHint(game)).to.include({ reason: 'best', finding: 'lost' });
    expect(await findHint(drawn('.OOOO', '', 'X.X.X', '', 'X'))).to.include({
      reason: 'block',
      finding: 'lost',
    });
  });

  it('blames a threat whose block makes the fork', async () => {
    const game = drawn('', '....O', '....O', '....O', 'XXX');
    expect((await reviewOf(game, 39))[0]).to.equal('losing');
    expect((await reviewOf(game, 40))[0]).to.equal('unknown');
    expect(await findHint(game)).not.to.include({ finding: 'lost' });
  });

  it('stops on abort, and lets timers run', async () => {
    const game = await playOut({ X: 'medium', O: 'medium' }, 1, { size: 15, winLength: 7 });
    for (const abortWhen of [(abort) => abort(), setTimeout]) {
      const controller = new AbortController();
      const review = reviewGame(game, { signal: controller.signal });
      abortWhen(() => controller.abort('enough'));
      expect(await errorOf(() => review)).to.equal('enough');
    }
  });
});

describe('a review of a larger board', () => {
  for (const [size, winLength] of [
    [5, 3],
    [6, 4],
    [7, 4],
    [8, 5],
  ]) {
    it(`claims what a plain prover finds on ${size}×${size} with ${winLength}`, async () => {
      const verdicts = new Set();
      for (let seed = 0; seed < 8; seed++) {
        const { moves } = await playOut({ X: 'easy', O: seed % 2 ? 'easy' : 'medium' }, seed, {
          size,
          winLength,
        });
        const moments = momentsOf(moves, { size, winLength }).filter(
          (game) => freeCells(game).length > 12,
        );
        const review = await reviewGame(play(moments.at(-1), moves[moments.length - 1]));
        for (const [n, game] of moments.entries()) {
          const { cell, verdict, better, outcome } = review[n];
          const loses = (move) => losesSoon([...game.board], game.turn, move, winLength);
          const wins = winningCells([...game.board], game.turn, winLength);
          const place = `move ${n} of ${moves}`;
          const isMistake = verdict === 'losing' || verdict === 'missed-win';
          if (loses(cell)) expect(outcome, place).to.equal('loss');
          if (wins.length) expect(better, place).to.eql(wins.includes(cell) ? [] : wins);
          expect(better.length > 0, place).to.equal(isMistake);
          expect(verdict === 'losing', place).to.equal(isMistake && outcome === 'loss');
          expect(better.filter(loses), place).to.eql([]);
          verdicts.add(verdict);
        }
      }
      expect([...verdicts]).to.include.members(['good', 'losing']);
    });
  }
});

describe('what is plainly not a game', () => {
  const game = play(createGame(), 4);
  const impostors = [
    ...['{"size":3}', 'X../.../...', JSON.stringify(game), null, undefined, 3, {}, [...game.board]],
    ...[
      { board: 'X........' },
      { board: [] },
      { board: Array(9).fill('Q') },
      { moves: null },
      { turn: 'Z' },
      { turn: undefined },
      { size: 4 },
      { winLength: 9 },
      { variant: 'wild' },
    ].map((fault) => ({ ...game, ...fault })),
    { ...createGame({ position: 'X../.../...' }), variant: 'misere' },
  ];
  for (const action of [play, analyse, chooseMove, reviewGame]) {
    it(`is refused by ${action.name}`, async () => {
      for (const impostor of impostors) {
        const error = await errorOf(() => action(impostor));
        expect(error.code).to.equal('invalid-game');
        expect(error.message).to.have.length.below(120);
      }
    });
  }

  it('does not include a game that went through JSON', async () => {
    const copy = JSON.parse(JSON.stringify(game));
    expect(play(copy, 0)).to.eql(play(game, 0));
    expect(await reviewGame(copy)).to.eql(await reviewGame(game));
  });
});
