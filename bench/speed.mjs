import { execFileSync } from 'node:child_process';
import { Position } from '../dist/lib/opponent/engine/position.js';
import { level, mcts, positions, timed } from './players.mjs';
import { median, ms, quantile } from './support.mjs';

const CORE = `const { chooseMove, createGame, play } = await import('../dist/lib/entries/core.js');`;

/** Runs a script in a new Node process and returns the JSON that it prints. */
const inFreshNode = (script) =>
  JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', '--input-type=module', '-e', script], {
      cwd: import.meta.dirname,
    }),
  );

/** Loading the code is left out, for both sides; compiling and running it for the first time is not. */
const coldTime = (setup, call) =>
  inFreshNode(
    `${setup} const start = performance.now(); await ${call}; console.log(performance.now() - start);`,
  );

async function timesOf(player, games) {
  const times = [];
  for (const game of games) await timed(player, times)(game, 1);
  return times;
}

/** The time of each move, and the nodes in a second. A node is a move that the search tries. */
async function paceOf(player, games) {
  const { prototype } = Position;
  const { play } = prototype;
  let nodes = 0;
  prototype.play = function (cell) {
    nodes++;
    play.call(this, cell);
  };
  const times = await timesOf(player, games);
  prototype.play = play;
  return { times, rate: Math.round((1000 * nodes) / times.reduce((sum, time) => sum + time)) };
}

/** Megabytes still alive after a collection: the most during a search, and afterwards. */
const memoryOf = ({ moves }) =>
  inFreshNode(`${CORE}
    const alive = () => (gc(), process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers);
    const game = [${moves}].reduce(play, createGame({ size: 15 }));
    await chooseMove(game, { difficulty: 'hard', seed: 0 });
    const before = alive();
    let peak = before;
    const timer = setInterval(() => (peak = Math.max(peak, alive())), 1);
    await chooseMove(game, { difficulty: 'hard', seed: 1 });
    clearInterval(timer);
    // V8's background compiler can hold on to the search for a moment.
    await new Promise((resolve) => setTimeout(resolve, 100));
    console.log(JSON.stringify([peak - before, alive() - before].map((bytes) => bytes / 1e6)));`);

export default async function speed(report) {
  const runs = Array.from({ length: 15 }, (_, seed) => [
    coldTime(CORE, `chooseMove(createGame(), { difficulty: 'hard', seed: ${seed} })`),
    coldTime(
      `const { minimax } = await import('./peers/minimax.js');`,
      `minimax(Array(9).fill(null), 'X')`,
    ),
  ]);
  const [cold, plain] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  const speedUp = plain / cold;
  report(
    '3×3, first move, cold',
    `${ms(cold)}; plain minimax ${ms(plain)}; ${speedUp.toFixed(1)}×`,
    '10× as fast',
    speedUp >= 10,
  );

  const reply = `chooseMove(play(createGame({ variant: 'vanishing' }), 0), { difficulty: 'hard' })`;
  const vanishing = median(Array.from({ length: 5 }, () => coldTime(CORE, reply)));
  report('vanishing, first reply, cold', ms(vanishing), 'within 400 ms', vanishing <= 400);

  const games = await positions(3);
  const { times, rate } = await paceOf(level('hard'), games);
  const [usual, slow, slowest] = [0.5, 0.9, 1].map((share) => quantile(times, share));
  const sample = [1, 2, 3, 4, 5].map((sixths) => games[Math.floor((games.length * sixths) / 6)]);
  const bot = median(await timesOf(mcts, sample));
  const figures = `median ${ms(usual)}, 9 in 10 within ${ms(slow)}, slowest ${ms(slowest)}`;
  report(
    `15×15, a hard move (${games.length} positions)`,
    figures,
    '9 in 10 within 400 ms',
    slow <= 400,
  );
  report(
    '15×15, an MCTSBot move',
    `median ${ms(bot)}`,
    'hard’s slowest within a tenth',
    slowest <= bot / 10,
  );
  report('15×15, nodes in a second', rate);

  const memory = games.filter((_, index) => index % 10 === 2).map(memoryOf);
  const [peak, held] = [0, 1].map((index) => Math.max(...memory.map((pair) => pair[index])));
  report(
    'search memory',
    `${peak.toFixed(1)} MB at most, ${held.toFixed(1)} MB afterwards`,
    'under 16 MB, then freed',
    peak < 16 && held < 0.5,
  );
}
