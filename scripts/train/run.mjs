// A worker on each core plays games, while this thread learns from them.
import { availableParallelism } from 'node:os';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { pick } from '../../dist/lib/opponent/random.js';
import { learn, startLearner } from './adam.mjs';
import { readLessons, save } from './checkpoint.mjs';
import { SOURCES } from './weights.mjs';

const BATCH = 256;
/** How often each lesson is learnt from, on average. */
const VIEWS = 30;
/** The rate of learning falls over a run. Weights that are good already start with a lower one. */
const FIRST_RATE = { random: 0.003, shipped: 0.0003 };
const LAST_RATE = 0.0001;
const SAVE_MS = 20_000;

export const startRun = (from) => ({
  from,
  minutes: 0,
  cpuMinutes: 0,
  positions: 0,
  learner: startLearner(SOURCES[from]()),
});

/** Trains until the run has had `minutes` in all, or `signal` aborts. Either way it is saved. */
export async function train(folder, state, minutes, signal) {
  const { learner } = state;
  const lessons = await readLessons(folder, state);
  const unsaved = [];
  const before = { ...state, time: performance.now() };
  let loss;

  const workers = Array.from({ length: availableParallelism() }, () => {
    const worker = new Worker(new URL('worker.mjs', import.meta.url));
    const playGame = () => worker.postMessage(Float64Array.from(learner.mean));
    playGame();
    return worker.on('message', (game) => {
      playGame();
      state.positions += game.length;
      unsaved.push(...game);
      lessons.push(...game);
      lessons.splice(0, lessons.length - Math.ceil(state.positions / 2));
    });
  });

  function step() {
    const rate =
      FIRST_RATE[state.from] + (LAST_RATE - FIRST_RATE[state.from]) * (state.minutes / minutes);
    const batch = Array.from({ length: BATCH }, () => pick(lessons, Math.random));
    const latest = learn(learner, batch, rate);
    loss = 0.95 * (loss ?? latest) + 0.05 * latest;
  }

  function saveAndReport() {
    const { user, system } = process.cpuUsage();
    state.cpuMinutes = before.cpuMinutes + (user + system) / 60e6;
    save(folder, state, unsaved.splice(0));
    console.log(
      `${state.minutes.toFixed(1)} of ${minutes} minutes (${state.cpuMinutes.toFixed(1)} of CPU): ` +
        `${state.positions} positions, ${learner.steps} steps, loss ${loss?.toFixed(2) ?? 'unknown'}`,
    );
  }

  const saving = setInterval(saveAndReport, SAVE_MS);
  while (state.minutes < minutes && !signal.aborted) {
    const isDue = (learner.steps + 1) * BATCH <= state.positions * VIEWS;
    if (isDue) step();
    await (isDue ? setImmediate() : setTimeout(50));
    state.minutes = before.minutes + (performance.now() - before.time) / 60_000;
  }
  clearInterval(saving);
  await Promise.all(workers.map((worker) => worker.terminate()));
  saveAndReport();
}
