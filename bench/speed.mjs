import { execFileSync } from 'node:child_process';
import { BEFORE, BEFORE_URL, hardBefore } from './before.mjs';
import { evenOpening, shortOrFull } from './match.mjs';
import { mcts } from './mcts.mjs';
import { level, playGame, timed } from './players.mjs';
import { median, ms, quantile } from './support.mjs';

const CORE = `const { chooseMove, createGame, play } = await import('../dist/lib/entries/core.js');
  await import('../dist/lib/opponent/levels.js');`;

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

/** The positions of seeded 15×15 games of `hard` against itself, and the time of each move. */
async function selfPlay(count) {
  const [games, times] = [[], []];
  const hard = timed(level('hard'), times);
  const noting = (game, seed) => (games.push(game), hard(game, seed));
  for (let seed = 0; seed < count; seed++)
    await playGame({ X: noting, O: noting }, seed, { size: 15 }, evenOpening(seed));
  return { games, times };
}

const spread = (times) =>
  `median ${ms(median(times))}, 9 in 10 within ${ms(quantile(times, 0.9))}, slowest ${ms(Math.max(...times))}`;

/** The longest wait of a timer during a first move, which also loads the network and compiles the engine. */
const longestTask = ({ moves }) =>
  inFreshNode(`${CORE}
    const game = [${moves}].reduce(play, createGame({ size: 15 }));
    let [last, longest] = [performance.now(), 0];
    const tick = () => ((longest = Math.max(longest, performance.now() - last)), (last = performance.now()));
    // As in jsdom, the slices then wait on timers. Node would run messages on end, with no timer between.
    delete globalThis.MessageChannel;
    const timer = setInterval(tick, 1);
    await chooseMove(game, { difficulty: 'hard', seed: 1 });
    tick();
    clearInterval(timer);
    console.log(longest);`);

/** Megabytes still alive after a collection: the most during a search, and afterwards. */
const memoryOf = (module, { moves }) =>
  inFreshNode(`const { createGame, play } = await import('../dist/lib/rules/game.js');
    const { chooseMove } = await import('${module}');
    delete globalThis.MessageChannel;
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

  const { games, times } = await selfPlay(shortOrFull(2, 8));
  const name = `15×15, a hard move (${games.length} positions)`;
  report(name, spread(times), '9 in 10 within 400 ms', quantile(times, 0.9) <= 400);
  report(`  at ${BEFORE}`, spread(await timesOf(hardBefore, games)));

  // Of the slower half, since the others are forced or won, and take no search.
  const searched = games.filter((_, index) => times[index] >= median(times));
  const count = shortOrFull(4, 10);
  const sample = Array.from(
    { length: count },
    (_, n) => searched[Math.floor((n * searched.length) / count)],
  );
  const bot = median(await timesOf(mcts, sample.slice(0, shortOrFull(1, 5))));
  report(
    '15×15, an MCTSBot move',
    ms(bot),
    'hard’s slowest within a tenth',
    Math.max(...times) <= bot / 10,
  );

  const task = Math.max(...sample.map(longestTask));
  report('15×15, the longest task of a cold move', ms(task), 'within 50 ms', task <= 50);

  const memoryWith = (module) => {
    const pairs = sample.map((game) => memoryOf(module, game));
    const [peak, held] = [0, 1].map((index) => Math.max(...pairs.map((pair) => pair[index])));
    return {
      peak,
      held,
      figure: `${peak.toFixed(1)} MB at most, ${held.toFixed(1)} MB afterwards`,
    };
  };
  const { peak, held, figure } = memoryWith('../dist/lib/opponent/choose-move.js');
  report('search memory', figure, 'under 30 MB, then freed', peak < 30 && held < 0.5);
  report(`  at ${BEFORE}`, memoryWith(BEFORE_URL).figure);
}
