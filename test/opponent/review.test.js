import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  analyse,
  chooseMove,
  createGame,
  play,
  readRecord,
  reviewGame,
} from '../../src/entries/core.ts';
import { openingStep } from '../../src/opponent/chances.ts';
import { findHint } from '../../src/opponent/hint.ts';
import { judgeGame, toReviews } from '../../src/opponent/review.ts';
import { reviewEveryMove, withoutLines } from '../support/every-move.js';
import { winsByFours } from '../support/fours.js';
import { errorOf, freeCells, longGame } from '../support/games.js';
import {
  carelessGame,
  drawn,
  LOST_GAMES,
  momentsOf,
  played,
  SLOW_LOSS,
  TWO_ATTACKS,
} from '../support/played.js';
import {
  bestCells,
  losesSoon,
  moveWins,
  solve,
  solveGame,
  verdictOn,
  winsWithin,
} from '../support/solver.js';

/** Replays the line of a move's review. Gives the game before each move of it. */
function replayLine(before, { cell, mark, outcome, line }) {
  const games = line.reduce((all, next) => [...all, play(all.at(-1), next)], [play(before, cell)]);
  const { winner } = games.pop();
  if (outcome === 'loss')
    expect(winner, `${before.moves} ${cell} ${line}`).to.equal(mark === 'X' ? 'O' : 'X');
  else expect(line).to.eql([]);
  return games;
}

const exactReview = (moves, options) =>
  momentsOf(moves, options).map((game, n) => ({
    cell: moves[n],
    mark: game.turn,
    ...verdictOn(moves[n], solveGame(game)),
  }));

describe('an exact review', () => {
  // Vanishing takes longer, so test/e2e/ has it.
  for (const variant of ['classic', 'misere']) {
    it(`agrees with the solver on every move of ${variant}`, async () => {
      expect(await reviewEveryMove(variant)).to.eql({ positions: 4520 });
    });
  }

  it('follows games that O opens, that start from a position, and that run to the limit', async () => {
    const options = fc.constantFrom(
      { firstPlayer: 'O' },
      { position: 'X../.../...' },
      { variant: 'misere', firstPlayer: 'O' },
      { variant: 'vanishing' },
      { variant: 'vanishing', firstPlayer: 'O' },
    );
    const picks = fc.array(fc.nat(), { minLength: 59, maxLength: 59 });
    const agrees = async (rules, numbers) => {
      const almost = longGame(rules, numbers);
      const game = play(almost, freeCells(almost)[0]);
      const findings = await judgeGame(game);
      expect(withoutLines(findings)).to.eql(exactReview(game.moves, rules));
      for (const [n, before] of momentsOf(game.moves, rules).entries()) {
        const { line, better, advised, winsIn, wasLost, isExact } = findings[n];
        const best = solveGame(before).find(
          ({ cell }) => cell === (advised ?? bestCells(before)[0]),
        );
        expect(bestCells(before)).to.include(best.cell);
        expect(better.includes(advised)).to.equal(better.length > 0);
        expect(winsIn).to.equal(
          better.length && best.outcome === 'win' ? Math.ceil(best.plies / 2) : undefined,
        );
        expect([isExact, wasLost]).to.eql([true, best.outcome === 'loss']);
        for (const [step, moment] of replayLine(before, findings[n]).entries()) {
          expect(bestCells(moment)).to.include(line[step]);
        }
      }
    };
    await fc.assert(fc.asyncProperty(options, picks, agrees), { seed: 1, numRuns: 60 });
    expect(await reviewGame(createGame())).to.eql([]);
  });

  it('begins on a larger board where analyse does', async () => {
    const game = carelessGame({ size: 4 }, 1);
    const review = await reviewGame(game);
    expect(review[3].verdict).to.equal('unknown');
    for (const [n, before] of [...momentsOf(game.moves, { size: 4 }).entries()].slice(4)) {
      const moves = n < 8 ? analyse(before) : solve([...before.board], before.turn, 4);
      expect(review[n]).to.deep.include(verdictOn(game.moves[n], moves));
    }
  });
});

describe('a review of five in a row', () => {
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
    expect(await judgeGame(play(game, 80))).to.have.nested.property('[0].wasLost', true);
  });

  it('blames a threat whose block makes the fork', async () => {
    const game = drawn('', '....O', '....O', '....O', 'XXX');
    expect((await reviewOf(game, 39))[0]).to.equal('losing');
    expect((await reviewOf(game, 40))[0]).to.equal('unknown');
  });

  it('offers no threat that only puts the loss off', async () => {
    const [finding] = await judgeGame(play(TWO_ATTACKS, 66));
    expect(finding).to.deep.include({ outcome: 'loss', better: [], wasLost: false });
    expect(finding.verdict).to.equal('unknown');
  });

  it('shows the defender block an open three', async () => {
    const game = drawn('', '....O', '....O', '..OO', '', '', '', 'X.......X', 'X.......X');
    const [{ line }] = await reviewGame(play(game, 8));
    expect(line).to.have.length(5);
    expect(line[0]).to.equal(31);
    expect(line[1]).to.be.oneOf([4, 40, 49, 27, 28, 32, 33]);
  });

  it('names the win that a losing move passed up, and its depth', async () => {
    const [finding] = await judgeGame(play(drawn('', '..XXX', '', '', '..OOO'), 80));
    expect(finding).to.include({ verdict: 'losing', winsIn: 2, isExact: false, wasLost: false });
    expect(finding.advised).to.be.oneOf([10, 14]);
    expect(finding.better).to.include(finding.advised);
  });

  for (const { moves, lostBy } of LOST_GAMES) {
    it(`finds where ${moves.slice(0, 4)}… was lost, and a defence`, async () => {
      const findings = await judgeGame(played(moves, { size: 15 }));
      const step = openingStep(findings, null);
      expect(step).to.be.at.most(lostBy);
      expect(findings[step - 1].mark).to.equal('O');
      expect(findings[step - 1].better).not.to.be.empty;
      expect(findings.slice(step - 1, lostBy).map(({ verdict }) => verdict)).to.include('losing');
      for (const [n, before] of momentsOf(moves, { size: 15 }).entries()) {
        replayLine(before, findings[n]);
        expect(findings[n].better.filter((cell) => winsByFours(play(before, cell)))).to.eql([]);
      }
    });
  }

  it('stops on abort, and lets timers run', async () => {
    const game = played(LOST_GAMES[0].moves, { size: 15 });
    for (const abortWhen of [(abort) => abort(), setTimeout]) {
      const controller = new AbortController();
      const review = reviewGame(game, { signal: controller.signal });
      abortWhen(() => controller.abort('enough'));
      expect(await errorOf(() => review)).to.equal('enough');
    }
  });
});

describe('the estimates of a review', () => {
  const game = readRecord(SLOW_LOSS);
  const moments = momentsOf(game.moves, { size: 15 });
  const reports = [];
  let findings;
  before(async () => {
    findings = await judgeGame(game, { onProgress: (...report) => reports.push(report) });
  });

  it('give a chance of 0 or 1 only where that is proven', () => {
    for (const { chance, outcome } of toReviews(findings)) {
      if (outcome === 'unknown') expect(chance).to.be.within(0.01, 0.99);
      else expect(chance).to.equal({ win: 1, loss: 0 }[outcome]);
    }
    expect(findings.at(-1).chance).to.equal(1);
  });

  it('doubt a few moves, where the chance fell clearly and no loss is proven', () => {
    const doubts = findings.filter(({ verdict }) => verdict === 'doubtful');
    expect(doubts.length).to.be.within(1, 3);
    for (const { outcome, chance, bestChance, better, cell } of doubts) {
      expect([outcome, better.length, better.includes(cell)]).to.eql(['unknown', 1, false]);
      expect(bestChance - chance).to.be.above(0.1);
    }
    expect(findings[openingStep(findings, 'X') - 1].verdict).to.be.oneOf(['doubtful', 'losing']);
  });

  it('advise the move that a hint gives there, whatever its seed', async () => {
    for (const [seed, { advised }] of findings.entries()) {
      if (advised !== undefined)
        expect((await findHint(moments[seed], { seed })).cell).to.equal(advised);
    }
  });

  it('never blame the move of a hint', async () => {
    const before = moments[openingStep(findings, 'X') - 1];
    const review = await reviewGame(play(before, (await findHint(before)).cell));
    expect(review.at(-1).better).to.eql([]);
  });

  it('are reported as they come, with a finding for every move', () => {
    const shares = reports.map(([, share]) => share);
    expect(shares).to.eql([...shares].sort()).and.not.be.empty;
    expect(shares.at(-1)).to.be.below(1);
    for (const [known] of reports) expect(known.map(({ cell }) => cell)).to.eql(game.moves);
  });
});

describe('a review of a larger board', () => {
  for (const [size, winLength] of [
    [5, 3],
    [6, 4],
    [7, 4],
    [8, 5],
  ]) {
    it(`misses nothing that a plain prover finds on ${size}×${size} with ${winLength}`, async () => {
      const verdicts = new Set();
      for (let seed = 0; seed < 4; seed++) {
        const game = carelessGame({ size, winLength }, seed);
        const review = await reviewGame(game);
        for (const [n, before] of momentsOf(game.moves, { size, winLength }).entries()) {
          const { cell, verdict, better, outcome } = review[n];
          const loses = (move) => losesSoon([...before.board], before.turn, move, winLength);
          const losesToFours = (move) => play(before, move).turn && winsByFours(play(before, move));
          const place = `move ${n} of ${game.moves}`;
          const isMistake = verdict === 'losing' || verdict === 'missed-win';
          if (loses(cell) || losesToFours(cell)) expect(outcome, place).to.equal('loss');
          expect(better.length > 0, place).to.equal(isMistake || verdict === 'doubtful');
          expect(verdict === 'losing', place).to.equal(isMistake && outcome === 'loss');
          expect(
            better.filter((move) => loses(move) || losesToFours(move)),
            place,
          ).to.eql([]);
          replayLine(before, review[n]);
          verdicts.add(verdict);
        }
      }
      expect([...verdicts]).to.include.members(['good', 'losing']);
    });
  }

  for (const [size, winLength, games] of [
    [4, 3, 12],
    [5, 4, 20],
    [6, 4, 40],
  ]) {
    it(`claims only what brute force bears out on ${size}×${size} with ${winLength}`, async () => {
      const claims = new Set();
      for (let seed = 0; seed < games; seed++) {
        const { moves } = carelessGame({ size, winLength }, seed);
        const moments = momentsOf(moves, { size, winLength });
        const first = moments.findIndex((game) => freeCells(game).length <= 14);
        if (first < 0) continue;
        const start = createGame({ position: [...moments[first].board], winLength });
        const rest = moves.slice(first, size ** 2 - 12);
        for (const [n, finding] of (await judgeGame(rest.reduce(play, start))).entries()) {
          const { cell, verdict, outcome, wasLost, advised, winsIn } = finding;
          const game = moments[first + n];
          const wins = (move, depth = Infinity) =>
            moveWins(depth, game.board, game.turn, move, winLength);
          const loses = (move) => {
            const { board, turn } = play(game, move);
            return !!turn && winsWithin(Infinity, board, turn, winLength);
          };
          const checks = {
            win: outcome === 'win' && (() => wins(cell)),
            loss: outcome === 'loss' && (() => loses(cell)),
            wasLost: wasLost && (() => freeCells(game).every(loses)),
            winsIn: winsIn && (() => wins(advised, winsIn)),
            forced:
              verdict === 'good' &&
              outcome === 'unknown' &&
              (() => freeCells(game).every((move) => move === cell || loses(move))),
          };
          for (const [claim, check] of Object.entries(checks).filter(([, made]) => made)) {
            expect(check(), `${claim} at move ${first + n} of ${moves}`).to.be.true;
            claims.add(claim);
          }
          replayLine(game, finding);
        }
      }
      expect([...claims]).to.include.members(['win', 'loss', 'wasLost']);
    });
  }
});

describe('the step that a review opens on', () => {
  const stepIn = async (moves, side, options) =>
    openingStep(await judgeGame(played(moves, options)), side);

  it('is the move that lost, not an earlier mistake', async () => {
    expect(await stepIn([0, 5, 8, 4, 1, 3], 'X')).to.equal(5);
    expect(await stepIn([0, 5, 8, 4, 1, 3], null)).to.equal(5);
    expect(await stepIn([0, 3, 1, 4, 8, 5], 'X', { variant: 'vanishing' })).to.equal(5);
  });

  it('is the first mistake of a person who did not lose, or else the last move', async () => {
    expect(await stepIn([0, 5, 8, 4, 1, 3], 'O')).to.equal(2);
    expect(await stepIn([0, 3, 1, 4, 2], 'X')).to.equal(5);
    expect(await stepIn([4, 0, 8, 2, 1, 7, 3, 5, 6], null)).to.equal(9);
  });

  it('is the first move of a side that never had a chance', async () => {
    const findings = await judgeGame(played([8, 10, 4, 0, 12], { size: 4, winLength: 3 }));
    expect(openingStep(findings, 'O')).to.equal(2);
    expect(findings[1]).to.deep.include({ outcome: 'loss', wasLost: true, better: [] });
  });

  it('is long before the line that ends misere', async () => {
    const findings = await judgeGame(played([0, 3, 1, 5, 2], { variant: 'misere' }));
    expect(openingStep(findings, null)).to.equal(1);
    expect(findings[4]).to.deep.include({ outcome: 'loss', wasLost: true, line: [] });
  });
});

describe('the public review', () => {
  it('has six fields, in lists of its own', async () => {
    const game = played([0, 1]);
    const review = { cell: 1, mark: 'O', verdict: 'losing', better: [4], outcome: 'loss' };
    expect((await reviewGame(game))[1])
      .to.deep.include(review)
      .and.have.keys(...Object.keys(review), 'line');
    const [, finding] = await judgeGame(game);
    expect(toReviews([finding])[0].line)
      .to.eql(finding.line)
      .and.not.equal(finding.line);
    expect(toReviews([finding])[0].better).not.to.equal(finding.better);
  });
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
