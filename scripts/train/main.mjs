import { parseArgs } from 'node:util';
import { readState } from './checkpoint.mjs';
import { compare } from './compare.mjs';
import { startRun, train } from './run.mjs';
import { ship, SOURCES } from './weights.mjs';

const USAGE = `npm run train -- [--from random|shipped] [--minutes 15]
  Trains until the run has had that many minutes. Ctrl+C stops it, and the same command goes on.
npm run train -- compare [--against shipped|random] [--games 100]
  Plays the run's weights against others.
npm run train -- ship
  Writes them into the source.
Each takes --folder, where the run is kept: "training" by default.`;

function refuse(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(1);
}

function readArguments() {
  const text = (fallback) => ({ type: 'string', default: fallback });
  const options = {
    from: text(),
    against: text('shipped'),
    minutes: text('15'),
    games: text('100'),
    folder: text('training'),
    help: { type: 'boolean' },
  };
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return refuse(error.message);
  }
}

const { values, positionals } = readArguments();
const { from, against, folder } = values;
const command = positionals.join(' ');
for (const name of ['from', 'against']) {
  if (!Object.hasOwn(SOURCES, values[name] ?? 'random'))
    refuse(`--${name} is random or shipped, not "${values[name]}".`);
}
for (const name of ['minutes', 'games']) {
  if (!(values[name] > 0 && values[name] < Infinity))
    refuse(`--${name} is a number above 0, not "${values[name]}".`);
}
const state = readState(folder);
const trained = () => state?.learner.mean ?? refuse(`"${folder}" holds no run. Train first.`);

if (values.help) {
  console.log(USAGE);
} else if (command === 'compare') {
  const games = Math.ceil(values.games);
  console.log(`Playing ${games} games against the ${against} weights.`);
  console.log(await compare(trained(), SOURCES[against](), games));
} else if (command === 'ship') {
  ship(trained());
  console.log('Wrote src/opponent/engine/weights.ts. Now run `npm run format` and the benchmark.');
} else if (command) {
  refuse(`There is no command "${command}".`);
} else if (state && from && from !== state.from) {
  refuse(`"${folder}" holds a run from ${state.from} weights. Name another --folder.`);
} else if (state?.minutes >= values.minutes) {
  console.log(`The run in "${folder}" has had its ${values.minutes} minutes. Give more --minutes.`);
} else {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  const run = state ?? startRun(from ?? 'random');
  console.log(
    `${state ? 'Going on with' : 'Starting'} a run from ${run.from} weights in "${folder}".`,
  );
  await train(folder, run, Number(values.minutes), stop.signal);
}
