import { expect } from '@open-wc/testing';
import { createGame, play, reviewGame } from '../../src/entries/core.ts';
import { findHint } from '../../src/opponent/hint.ts';
import { isImpossible, judgeMove } from '../../src/opponent/puzzle.ts';
import { runAtOnce } from '../../src/opponent/slices.ts';
import { allPositions, freeCells } from '../support/games.js';
import { carelessGame, drawn, momentsOf, QUIET_WIN, TWO_ATTACKS } from '../support/played.js';
import { moveWins, solveGame, winsWithin } from '../support/solver.js';

const judge = (...question) => runAtOnce(judgeMove(...question));

describe('a puzzle on 3×3', () => {
  for (const variant of ['classic', 'misere']) {
    it(`judges every move of every ${variant} position as the solver does`, () => {
      const wrong = [];
      const positions = allPositions(variant).filter(({ turn }) => turn);
      for (const game of positions) {
        const moves = solveGame(game);
        for (const [goal, enough] of Object.entries({ win: ['win'], hold: ['win', 'tie'] })) {
          const isPossible = moves.some(({ outcome }) => enough.includes(outcome));
          if (runAtOnce(isImpossible(game, goal)) === isPossible) wrong.push([goal, game.moves]);
          for (const { cell, outcome } of moves) {
            const { verdict, line } = judge(game, cell, goal);
            const fault = !isPossible ? 'unproven' : outcome === 'tie' ? 'ties' : 'loses';
            const end = line.reduce(play, play(game, cell));
            const isShown =
              { ties: end.result === 'Tie', loses: !!end.winner && end.winner !== game.turn }[
                verdict
              ] ?? !line.length;
            if (verdict !== (enough.includes(outcome) ? 'right' : fault) || !isShown)
              wrong.push([goal, game.moves, cell]);
          }
        }
      }
      expect([positions.length, wrong]).to.eql([4520, []]);
    });
  }

  it('shows only the start of a tie in vanishing', () => {
    const start = createGame({ variant: 'vanishing' });
    expect(judge(start, 1, 'win').verdict).to.equal('right');
    expect(judge(start, 4, 'win'))
      .to.include({ verdict: 'ties' })
      .and.property('line')
      .length(8);
  });
});

describe('a puzzle of five in a row', () => {
  it('confirms a quiet move, and so do the review and the hint', async () => {
    const { game, cell } = QUIET_WIN;
    expect(judge(game, cell, 'win').verdict).to.equal('right');
    const [review] = await reviewGame(play(game, cell));
    expect(review).to.include({ verdict: 'good', outcome: 'win' });
    const hint = await findHint(game, { seed: 1, goal: 'win' });
    expect([hint.finding, judge(game, hint.cell, 'win').verdict]).to.eql(['forced-win', 'right']);
  });

  it('credits a quiet move in a review that goes on past it', async () => {
    const { game, cell } = QUIET_WIN;
    const [move, reply] = await reviewGame([cell, 0].reduce(play, game));
    expect([move.outcome, reply.outcome, reply.verdict]).to.eql(['win', 'loss', 'good']);
  });

  it('blames no move that it has not proven wrong', () => {
    expect(judge(QUIET_WIN.game, 0, 'win')).to.eql({ verdict: 'unproven', line: [] });
  });

  it('takes either end of an open three as a defence, and shows how another move loses', () => {
    const game = drawn('..OOO', '', 'X...X', '', 'X');
    expect([1, 5].map((cell) => judge(game, cell, 'hold').verdict)).to.eql(['right', 'right']);
    const { verdict, line } = judge(game, 80, 'hold');
    expect([verdict, line.reduce(play, play(game, 80)).winner]).to.eql(['loses', 'O']);
  });

  it('refuses a threat that only puts the loss off', () => {
    const { verdict, line } = judge(TWO_ATTACKS, 8, 'hold');
    expect([verdict, line.reduce(play, play(TWO_ATTACKS, 8)).winner]).to.eql(['delays', 'O']);
  });

  it('knows a start that is lost, where no move is to blame', () => {
    const lost = drawn('.OOOO', '', 'X.X.X', '', 'X');
    expect(runAtOnce(isImpossible(lost, 'hold'))).to.equal(true);
    expect(judge(lost, 80, 'win').verdict).to.equal('unproven');
    expect(runAtOnce(isImpossible(createGame({ size: 15 }), 'win'))).to.equal(false);
  });
});

describe('a puzzle that is too large to solve', () => {
  it('claims only what brute force bears out', () => {
    const claims = new Set();
    for (const options of [
      { size: 4, winLength: 3 },
      { size: 5, winLength: 4 },
    ]) {
      for (let seed = 0; seed < 6; seed++) {
        const moments = momentsOf(carelessGame(options, seed).moves, options);
        const game = moments.find((moment) => freeCells(moment).length === 13);
        for (const cell of game ? freeCells(game) : []) {
          const { verdict } = judge(game, cell, 'win');
          const { board, turn } = play(game, cell);
          claims.add(verdict);
          if (verdict === 'right')
            expect(moveWins(Infinity, game.board, game.turn, cell, options.winLength)).to.be.true;
          if (verdict === 'loses')
            expect(winsWithin(Infinity, board, turn, options.winLength)).to.be.true;
        }
      }
    }
    expect([...claims]).to.have.members(['right', 'loses', 'unproven']);
  });
});
