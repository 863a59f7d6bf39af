import { readFileSync } from 'node:fs';
import { createGame, play, readRecord } from '../dist/lib/entries/core.js';
import { openingStep } from '../dist/lib/opponent/chances.js';
import { Position } from '../dist/lib/opponent/engine/position.js';
import { findHint } from '../dist/lib/opponent/hint.js';
import { seededRandom } from '../dist/lib/opponent/random.js';
import { judgeGame } from '../dist/lib/opponent/review.js';
import { legalMoves, rewind } from '../dist/lib/rules/game.js';
import { winsByFours } from '../test/support/fours.js';
import { decidedGames, measure, most } from './coaching.mjs';
import { median, ms } from './support.mjs';

/** Between the computer's own levels. */
const GAMES = 20;
const STRONG_GAMES = readFileSync(new URL('strong-games.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => readRecord(line));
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

/** The review, its cost, how soon it has a first verdict, and the move that it opens on. */
async function review(game) {
  const start = performance.now();
  let first = Infinity;
  function onProgress(findings) {
    const hasVerdict = findings.some(({ mark, chance }) => mark !== game.winner && chance >= 0);
    if (hasVerdict) first = Math.min(first, performance.now() - start);
  }
  const run = await measure(() => judgeGame(game, { onProgress }));
  const step = openingStep(run.answer, null);
  return { ...run, game, step, move: run.answer[step - 1], first: Math.min(first, run.time) };
}

async function reviewAll(games) {
  const reviews = [];
  for (const game of games) reviews.push(await review(game));
  return reviews;
}

function reportFindings(report, name, reviews, least) {
  const named = reviews.filter(({ game, move }) => move.mark !== game.winner && move.better.length);
  const proven = named.filter(({ move }) => move.verdict === 'losing').length;
  report(
    `${name}: opens on a move of the loser, and names a better one`,
    `in ${named.length} of ${reviews.length}; the move is proven to lose in ${proven}`,
    `${least} or more`,
    named.length >= least,
  );
}

function reportTimes(report, reviews, crowded) {
  const [usual, slowest] = [median(reviews.map(({ time }) => time)), most(reviews, 'time')];
  const first = most(reviews, 'first');
  report('the first verdict', `${ms(first)} at most`, 'within 500 ms', first <= 500);
  report(
    `a review of up to ${Math.max(...reviews.map(({ game }) => game.moves.length))} moves`,
    `median ${ms(usual)}, slowest ${ms(slowest)}`,
    '3 s at most',
    slowest <= 3000,
  );
  report('a review on a board crowded with threats', `slowest ${ms(most(crowded, 'time'))}`);
}

export default async function coach(report) {
  const strong = await reviewAll(STRONG_GAMES);
  reportFindings(report, 'losses to a strong engine', strong, 11);
  const own = await reviewAll((await decidedGames(GAMES)).map(({ game }) => game));
  reportFindings(report, 'games between levels', own, GAMES - 2);
  const reviews = [...strong, ...own];
  const crowded = await reviewAll(CROWDED.map((shape) => crowdedGame(...shape, 0)));
  reportTimes(report, reviews, crowded);

  const offered = reviews.flatMap(({ game, answer }) =>
    answer.flatMap(({ better }, step) => better.map((cell) => play(rewind(game, step), cell))),
  );
  const broken = offered.filter((game) => game.turn && winsByFours(game)).length;
  report('better moves that lose to fours', `${broken} of ${offered.length}`, 'none', !broken);

  // Hints work hardest where the game turned. These are not told what the review advised.
  const hints = [];
  let clashes = 0;
  for (const { game, step, move } of reviews.filter(({ move }) => move.better.length)) {
    const hint = await measure(() => findHint(rewind(game, step - 1)));
    const isOtherWin = move.missedWin && hint.answer.finding === 'forced-win';
    if (!move.better.includes(hint.answer.cell) && !isOtherWin) clashes++;
    hints.push(hint);
  }
  report('hints that differ from the review', `${clashes} of ${hints.length}`, 'none', !clashes);
  const usual = median(hints.map(({ time }) => time));
  report('a hint there', `median ${ms(usual)}, slowest ${ms(most(hints, 'time'))}`);
  const task = most([...reviews, ...crowded, ...hints], 'task');
  report('the longest task of a review or a hint', ms(task), 'within 50 ms', task <= 50);
}
