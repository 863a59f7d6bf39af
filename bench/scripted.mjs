// Scripted players: fixed yardsticks for the levels. They share no judgement with the opponent.
import { play } from '../dist/lib/entries/core.js';
import { pick, seededRandom } from '../dist/lib/opponent/random.js';
import { freeCells, otherMark, rowAndColumn } from '../dist/lib/rules/board.js';
import { DIRECTIONS, step } from '../dist/lib/rules/lines.js';

/** Whether `mark` wins within this many moves, whatever the other side does. */
function winsWithin(game, mark, moves) {
  if (!game.turn || !moves) return game.winner === mark;
  const wins = (cell) => winsWithin(play(game, cell), mark, moves - 1);
  return freeCells(game.board)[game.turn === mark ? 'some' : 'every'](wins);
}

/** On 3×3, in any variant: takes the nearest win in sight, and else shuns the losses in sight. */
function byLookingAhead(game, { sights }, random) {
  const sight = pick(sights, random);
  let cells = freeCells(game.board);
  for (let moves = 0; moves < sight; moves++) {
    const isWonBy = (mark, cell) => winsWithin(play(game, cell), mark, moves);
    const wins = cells.filter((cell) => isWonBy(game.turn, cell));
    if (wins.length) return pick(wins, random);
    const safe = cells.filter((cell) => !isWonBy(otherMark(game.turn), cell));
    if (safe.length) cells = safe;
  }
  return pick(cells, random);
}

/** The unbroken runs that `mark` would have through the cell, where there is room for a line. */
function runsThrough({ board, size, winLength }, cell, mark) {
  return DIRECTIONS.flatMap((direction) => {
    let [length, room, openEnds] = [1, 1, 0];
    for (const way of [1, -1]) {
      const at = (distance) => board[step(cell, direction, way * distance, size)];
      let distance = 1;
      for (; at(distance) === mark; distance++) length++;
      if (at(distance) === null) openEnds++;
      while (distance < winLength && [mark, null].includes(at(distance))) distance++;
      room += distance - 1;
    }
    return room < winLength ? [] : { length, openEnds, lacks: winLength - length };
  });
}

const isLine = (runs) => runs.some(({ lacks }) => lacks <= 0);
const isOpenFour = (runs) => runs.some(({ lacks, openEnds }) => lacks === 1 && openEnds === 2);
const isFork = (runs) => runs.filter(({ lacks, openEnds }) => lacks <= openEnds).length > 1;
const promise = (runs) => runs.reduce((sum, run) => sum + run.length ** 3 * run.openEnds, 0);

/** What a player looks for, the most pressing first. */
const SHAPES = {
  win: ({ own }) => isLine(own),
  block: ({ rival }) => isLine(rival),
  openFour: ({ own }) => isOpenFour(own),
  stopOpenFour: ({ rival }) => isOpenFour(rival),
  fork: ({ own }) => isFork(own),
  stopFork: ({ rival }) => isFork(rival),
};

/** On larger boards: of the cells with the first shape that it notices, takes a promising one. */
function byShapes(game, { notices, caution, whim }, random) {
  const { board, size, turn, moves } = game;
  const middle = Math.floor(size / 2);
  if (!moves.length) return middle * size + middle;
  const marks = moves.map((cell) => rowAndColumn(cell, size));
  const isNear = ([row, column]) => marks.some(([y, x]) => Math.hypot(y - row, x - column) < 3);
  const options = freeCells(board)
    .filter((cell) => isNear(rowAndColumn(cell, size)))
    .map((cell) => {
      const [own, rival] = [turn, otherMark(turn)].map((mark) => runsThrough(game, cell, mark));
      const appeal = (promise(own) + caution * promise(rival)) * (1 - whim * random());
      return { cell, own, rival, appeal };
    })
    .sort((first, second) => second.appeal - first.appeal);
  for (const [shape, chance] of Object.entries(notices)) {
    const found = random() < chance && options.find(SHAPES[shape]);
    if (found) return found.cell;
  }
  return options[0].cell;
}

/**
 * `sights` are the numbers of moves that it may look ahead, each as likely as the next. `notices`
 * is how often it sees each shape, `caution` what the rival's runs count beside its own, and `whim`
 * how much of a cell's appeal is left to chance.
 */
const scripted = (habits) => (game, seed) => {
  const random = seededRandom(`scripted ${seed} ${game.moves}`);
  return (game.size > 3 ? byShapes : byLookingAhead)(game, habits, random);
};

export const careless = scripted({
  sights: [0, 1, 1, 2, 2, 2],
  notices: { win: 0.9, block: 0.65, openFour: 0.8, stopOpenFour: 0.25 },
  caution: 0,
  whim: 0.8,
});

export const careful = scripted({
  sights: [2, 4],
  notices: { win: 1, block: 0.98, openFour: 1, stopOpenFour: 0.9, fork: 0.5, stopFork: 0.3 },
  caution: 0.6,
  whim: 0.4,
});

export const keen = scripted({
  sights: [4],
  notices: { win: 1, block: 1, openFour: 1, stopOpenFour: 1, fork: 1, stopFork: 1 },
  caution: 0.8,
  whim: 0.2,
});
