// One game of the engine against itself, as lessons: what the network should have said of each position.
import { assess } from '../../dist/lib/opponent/engine/assess.js';
import { Position } from '../../dist/lib/opponent/engine/position.js';
import { happens, pick } from '../../dist/lib/opponent/random.js';
import { runAtOnce } from '../../dist/lib/opponent/slices.js';
import { range } from '../../dist/lib/rules/board.js';
import { createGame, play } from '../../dist/lib/rules/game.js';

/** For one game in three. The others are on 15×15 with five. */
const OTHER_BOARDS = [
  ...range(7, 13).map((size) => ({ size, winLength: 5 })),
  ...range(5, 9).map((size) => ({ size, winLength: 4 })),
  ...[11, 15].map((size) => ({ size, winLength: 6 })),
];
/** How often a move is drawn from the first eight, so that the network also meets mistakes. */
const SLIPS = 0.06;
/** A game is left after this many decided positions, since the rest would teach little. */
const DECIDED_KEPT = 7;
/** How much of a position's target value is the next position's target. */
const HINDSIGHT = 0.75;

/** Whether the tree would ask the network about it. */
const needsJudging = (position) =>
  position.obviousEnd() === undefined && !position.them.wins.length;

/** Two to eight marks near a spot. */
function randomOpening(rules, random) {
  const { size } = rules;
  const spot = [0, 1].map(() => pick(range(2, size - 3), random));
  const count = pick(range(2, 8), random);
  let game = createGame(rules);
  while (game.turn && game.moves.length < count) {
    const [row, column] = spot.map((line) => line + pick(range(-2, 2), random));
    if (!game.board[row * size + column]) game = play(game, row * size + column);
  }
  return game.turn && needsJudging(new Position(game)) ? game : randomOpening(rules, random);
}

/** Mostly the most even of many. */
function opening(network, random) {
  const rules = happens(1 / 3, random) ? pick(OTHER_BOARDS, random) : { size: 15, winLength: 5 };
  const games = range(1, happens(0.8, random) ? 24 : 1).map(() => randomOpening(rules, random));
  const leads = games.map((game) => Math.abs(network.judge(new Position(game))));
  return games[leads.indexOf(Math.min(...leads))];
}

/** Pairs of a cell and its share of the visits. A first visit is no merit, since any move gets one. */
function sharesOf({ moves, value }) {
  if (value === 1) return [[moves[0].cell, 1]];
  const sound = moves.filter((move) => move.visits > 1 && (move.value > -1 || value === -1));
  const total = sound.reduce((sum, { visits }) => sum + visits - 1, 0);
  if (!total) return [[moves[0].cell, 1]];
  return sound.map(({ cell, visits }) => [cell, (visits - 1) / total]);
}

function playOut(network, random) {
  // Flatter priors, and a push for one move in ten, let the search find what the network overlooks.
  const whim = (appeal) => appeal * 0.8 + (happens(0.1, random) ? 3 * random() : 0);
  const turns = [];
  let decided = 0;
  for (let game = opening(network, random); game.turn && decided < DECIDED_KEPT;) {
    const visits = 100 + Math.floor(400 * random() ** 2);
    const assessment = runAtOnce(assess(game, visits, { network, whim }));
    const { moves, value } = assessment;
    const move = happens(SLIPS, random) ? pick(moves.slice(0, 8), random) : moves[0];
    const isDecided = Math.abs(value) === 1;
    turns.push({ game, assessment, trustsNext: move === moves[0] && !isDecided });
    if (isDecided) decided++;
    game = play(game, move.cell);
  }
  return turns;
}

export function selfPlay(network, random) {
  const lessons = [];
  let next;
  for (const { game, assessment, trustsNext } of playOut(network, random).reverse()) {
    const hindsight = trustsNext && next !== undefined ? HINDSIGHT : 0;
    const value = (1 - hindsight) * assessment.value - hindsight * (next ?? 0);
    next = value;
    if (!needsJudging(new Position(game))) continue;
    const { size, winLength, turn } = game;
    const board = game.board.map((mark) => mark ?? '.').join('');
    lessons.push({ size, winLength, turn, board, value, shares: sharesOf(assessment) });
  }
  return lessons;
}

export function positionOf(lesson) {
  const board = Array.from(lesson.board, (sign) => (sign === '.' ? null : sign));
  return new Position({ ...lesson, board });
}
