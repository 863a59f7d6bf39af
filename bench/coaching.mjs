// The games and the stopwatch for the benchmarks of reviews, hints and puzzles.
import { chooseMove } from '../dist/lib/entries/core.js';
import { Position } from '../dist/lib/opponent/engine/position.js';
import { playGame } from './players.mjs';

/** From just above `easy` to just below `hard`. Each meets the others, with both colours. */
const STRENGTHS = [0.25, 0.55, 0.7, 0.8, 0.9];
const PAIRS = STRENGTHS.flatMap((x) => STRENGTHS.filter((o) => o !== x).map((o) => [x, o]));

const player = (strength) => (game, seed) => chooseMove(game, { strength, seed });

export async function decidedGames(count) {
  const games = [];
  for (let seed = 0; games.length < count; seed++) {
    const [x, o] = PAIRS[seed % PAIRS.length];
    const game = await playGame({ X: player(x), O: player(o) }, seed, { size: 15 });
    if (game.winner) games.push({ game, loser: game.winner === 'X' ? o : x });
  }
  return games;
}

function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Gives the time since its call. Load inflates the clock and V8's threads the CPU time, so the lesser. */
function stopwatch() {
  const [clock, cpu] = [performance.now(), cpuTime()];
  return () => Math.min(performance.now() - clock, cpuTime() - cpu);
}

/** The work's answer, its time, its longest task and its nodes. */
export async function measure(work) {
  const { prototype } = Position;
  const { play } = prototype;
  const cost = { task: 0, nodes: 0 };
  prototype.play = function (cell) {
    cost.nodes++;
    play.call(this, cell);
  };
  const whole = stopwatch();
  let answer;
  let lap = whole;
  work().then((value) => (answer = value));
  while (!answer) {
    await new Promise(setImmediate);
    cost.task = Math.max(cost.task, lap());
    lap = stopwatch();
  }
  prototype.play = play;
  return { ...cost, time: whole(), answer };
}

export const most = (runs, figure) => Math.max(...runs.map((run) => run[figure]));
