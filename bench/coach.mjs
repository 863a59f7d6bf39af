import { createGame, play } from '../dist/lib/entries/core.js';
import { Position } from '../dist/lib/opponent/engine/position.js';
import { findHint } from '../dist/lib/opponent/hint.js';
import { seededRandom } from '../dist/lib/opponent/random.js';
import { openingStep } from '../dist/lib/opponent/chances.js';
import { judgeGame } from '../dist/lib/opponent/review.js';
import { legalMoves, rewind } from '../dist/lib/rules/game.js';
import { winsByFours } from '../test/support/fours.js';
import { decidedGames, measure, most, STRENGTHS } from './coaching.mjs';
import { median, ms } from './support.mjs';

const GAMES = 100;
/** Sizes and win lengths. On the last, `analyse` answers. */
const CROWDED = [
  [15, 5],
  [15, 6],
  [15, 4],
  [9, 5],
  [7, 4],
  [5, 4],
  [4, 4],
];
/** About as many nodes as the prover tries in the time of a `hard` move. */
const HARD_BUDGET = 100_000;

/** Each move leaves as many ways to make a four as it can, short of a four or a fork. */
function crowdedGame(size, winLength, seed) {
  const random = seededRandom(`crowded ${seed}`);
  let game = createGame({ size, winLength });
  while (legalMoves(game).length > Math.max(12, size ** 2 * 0.4)) {
    const position = new Position(game);
    const scores = legalMoves(game).map((cell) => {
      position.play(cell);
      const { wins, pairs } = position.them;
      const isQuiet = !wins.length && position.them.findFork() === undefined;
      const score = isQuiet ? pairs.length + position.us.pairs.length + random() : -1;
      position.takeBack();
      return score;
    });
    const most = Math.max(...scores);
    if (most < 0) break;
    game = play(game, legalMoves(game)[scores.indexOf(most)]);
  }
  return game;
}

function reportFindings(report, reviews) {
  const named = reviews.filter(({ move }) => move.outcome === 'loss');
  report(
    'a lost move is named',
    `in ${named.length} games of ${GAMES}`,
    '98 of 100',
    named.length >= 0.98 * GAMES,
  );
  const lead = (some) => median(some.map(({ game, step }) => game.moves.length - step));
  report('moves from there to the end', `median ${lead(named)}`, '10 or more', lead(named) >= 10);
  for (const strength of STRENGTHS) {
    const lost = named.filter(({ loser }) => loser === strength);
    if (lost.length)
      report(`  in the ${lost.length} lost at strength ${strength}`, `median ${lead(lost)}`);
  }
  const defended = named.filter(({ move }) => move.better.length).length;
  report('a defence is named', `in ${defended} games`, 'two of three', defended >= (GAMES * 2) / 3);

  const offered = reviews.flatMap(({ game, answer }) =>
    answer.flatMap(({ better }, step) => better.map((cell) => play(rewind(game, step), cell))),
  );
  const broken = offered.filter((game) => game.turn && winsByFours(game)).length;
  report('better moves that lose to fours', `${broken} of ${offered.length}`, 'none', !broken);
}

export default async function coach(report) {
  const reviews = [];
  for (const { game, loser } of await decidedGames(GAMES)) {
    const run = await measure(() => judgeGame(game));
    const step = openingStep(run.answer, null);
    reviews.push({ ...run, game, loser, step, move: run.answer[step - 1] });
  }
  reportFindings(report, reviews);

  const crowded = CROWDED.flatMap((shape) => [0, 1, 2].map((seed) => crowdedGame(...shape, seed)));
  const crowdedReviews = [];
  for (const game of crowded) crowdedReviews.push(await measure(() => judgeGame(game)));
  const [usual, slowest] = [median(reviews.map(({ time }) => time)), most(reviews, 'time')];
  report(
    'a review',
    `median ${ms(usual)}, slowest ${ms(slowest)}`,
    'median 400 ms, 2 s at most',
    usual <= 400 && slowest <= 2000,
  );
  const slowestCrowded = most(crowdedReviews, 'time');
  report(
    'a review on a board crowded with threats',
    `slowest ${ms(slowestCrowded)}`,
    '2 s at most',
    slowestCrowded <= 2000,
  );

  // Hints work hardest where the game was decided.
  const turningPoints = reviews
    .filter((_, n) => n % 2)
    .map(({ game, step }) => rewind(game, step - 1));
  const hints = [];
  let blamed = 0;
  for (const game of [...turningPoints, ...crowded]) {
    const hint = await measure(() => findHint(game, { seed: 1 }));
    const position = game.board.map((mark) => mark ?? '.');
    const start = createGame({ position, winLength: game.winLength });
    const [{ verdict }] = await judgeGame(play(start, hint.answer.cell));
    if (verdict === 'losing') blamed++;
    hints.push(hint);
  }
  report('hints that a review calls losing', `${blamed} of ${hints.length}`, 'none', !blamed);
  const budgets = most(hints, 'nodes') / HARD_BUDGET;
  report(
    'a hint',
    `${budgets.toFixed(1)}× a hard move’s budget and ${ms(most(hints, 'time'))} at most`,
    '3× at most',
    budgets <= 3,
  );
  const task = most([...reviews, ...crowdedReviews, ...hints], 'task');
  report('the longest task of a review or a hint', ms(task), 'within 50 ms', task <= 50);
}
