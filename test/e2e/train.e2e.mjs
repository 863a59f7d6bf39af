import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Network } from '../../dist/lib/opponent/engine/network.js';
import { unpack } from '../../dist/lib/opponent/engine/packing.js';
import { WEIGHTS } from '../../dist/lib/opponent/engine/weights.js';
import { seededRandom } from '../../dist/lib/opponent/random.js';
import { learn, startLearner } from '../../scripts/train/adam.mjs';
import { readLessons, readState, save } from '../../scripts/train/checkpoint.mjs';
import { addGradient, movesWeight, VALUE_WEIGHT } from '../../scripts/train/gradient.mjs';
import { positionOf, selfPlay } from '../../scripts/train/self-play.mjs';
import { LIMIT, pack, SOURCES } from '../../scripts/train/weights.mjs';

const MAIN = join(import.meta.dirname, '../../scripts/train/main.mjs');
const root = mkdtempSync(join(tmpdir(), 'train-'));
after(() => rmSync(root, { recursive: true }));

const command = (...words) => spawnSync(process.execPath, [MAIN, ...words], { encoding: 'utf8' });
const shipped = new Network(SOURCES.shipped());
const lessons = [1, 2].flatMap((seed) => selfPlay(shipped, seededRandom(`lessons ${seed}`)));

/** The loss by its definition, from what the product's own network says. */
function lossOf(lesson, position, network) {
  const chance = (1 + network.judge(position)) / 2;
  const target = (1 + lesson.value) / 2;
  const { appeal, outline } = network;
  const total = (position.answers() ?? outline.cells).reduce(
    (sum, cell) => sum + Math.exp(appeal[cell]),
    0,
  );
  const moves = lesson.shares.reduce(
    (sum, [cell, share]) => sum + share * (Math.log(total) - appeal[cell]),
    0,
  );
  const value = -target * Math.log(chance) - (1 - target) * Math.log(1 - chance);
  return movesWeight(lesson) * moves + VALUE_WEIGHT * value;
}

test('the gradient of every weight matches finite differences of the product’s network', () => {
  const hasAllLinks = (lesson) => {
    const { us, them } = positionOf(lesson);
    return us.pairs.length && them.pairs.length;
  };
  const [lost, open] = [({ value }) => value === -1, ({ value }) => Math.abs(value) < 1];
  for (const lesson of [lessons.find(lost), lessons.filter(open).find(hasAllLinks)]) {
    // Small weights keep the value near 0, where the product's `tanh` is closest to the true one.
    const values = SOURCES.random().map((weight) => weight / 2);
    const slopes = new Float64Array(values.length);
    const [position, network] = [positionOf(lesson), new Network(values)];
    const loss = addGradient(lesson, { values, slopes });
    assert.ok(Math.abs(loss - lossOf(lesson, position, network)) < 1e-3);
    assert.ok(slopes.filter((slope) => Math.abs(slope) > 1e-4).length > 1000);
    values.forEach((weight, index) => {
      const [above, below] = [1e-7, -1e-7].map((nudge) => {
        values[index] = weight + nudge;
        return lossOf(lesson, position, network);
      });
      values[index] = weight;
      const slope = (above - below) / 2e-7;
      const error = Math.abs(slope - slopes[index]);
      assert.ok(error < 5e-5 + 0.005 * Math.abs(slope), `${index}: ${slopes[index]}, not ${slope}`);
    });
  }
});

test('steps on the same lessons lower their loss', () => {
  const learner = startLearner(SOURCES.random());
  const losses = Array.from({ length: 60 }, () => learn(learner, lessons, 0.003));
  assert.ok(losses.at(-1) < 0.7 * losses[0], `from ${losses[0]} to ${losses.at(-1)}`);
});

test('a lesson’s value is for the side to move, and its shares add up to 1', () => {
  const agreement = lessons.map((lesson) => lesson.value * shipped.judge(positionOf(lesson)));
  assert.ok(agreement.filter((product) => product > 0).length > 0.75 * lessons.length);
  for (const { shares } of lessons) {
    assert.ok(Math.abs(shares.reduce((sum, [, share]) => sum + share, 0) - 1) < 1e-9);
  }
});

test('as many weights are shipped as the network has', () => {
  assert.equal(SOURCES.shipped().length, SOURCES.random().length);
});

test('packing keeps every step that a weight can take, and gives the shipped text again', () => {
  const all = Float64Array.from({ length: LIMIT * 256 + 1 }, (_, step) => step / 128 - LIMIT);
  assert.deepEqual(unpack(pack(all)), all);
  assert.equal(pack(SOURCES.shipped()), WEIGHTS);
});

test('a run that was killed while it saved opens as it was last saved', async () => {
  const folder = join(root, 'killed');
  const state = { positions: 4 };
  save(folder, state, lessons.slice(0, 4));
  appendFileSync(join(folder, 'lessons.jsonl'), '{"size":1');
  assert.deepEqual(
    await readLessons(folder, readState(folder)),
    JSON.parse(JSON.stringify(lessons.slice(2, 4))),
  );
});

test('a run saves on Ctrl+C, goes on from there, and can be compared', async () => {
  const folder = join(root, 'run');
  const child = spawn(process.execPath, [MAIN, '--folder', folder, '--from', 'shipped']);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [0, null]);
  let state = readState(folder);
  while (!state.learner.steps) {
    const minutes = state.minutes + 0.04;
    const { stdout } = command('--folder', folder, '--minutes', String(minutes));
    assert.match(stdout, /Going on with a run from shipped weights[^]* positions, \d+ steps/);
    state = readState(folder);
    assert.ok(state.minutes >= minutes);
  }
  const lines = readFileSync(join(folder, 'lessons.jsonl'), 'utf8').trim().split('\n');
  assert.equal(lines.length, state.positions);
  assert.notDeepEqual(state.learner.mean, [...SOURCES.shipped()]);
  assert.match(
    command('compare', '--folder', folder, '--against', 'random', '--games', '2').stdout,
    /won 2/,
  );
  assert.match(command('--folder', folder, '--from', 'random').stderr, /holds a run from shipped/);
});

test('a wrong argument to train is refused by name', () => {
  for (const [words, message] of [
    [['--minutes', 'ten'], /--minutes is a number above 0, not "ten"/],
    [['--from', 'best'], /--from is random or shipped/],
    [['--hours', '1'], /--hours/],
    [['play'], /no command "play"/],
    [['ship'], /holds no run/],
  ]) {
    const { status, stderr } = command(...words, '--folder', join(root, 'none'));
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
