// Backpropagation through src/opponent/engine/network.ts. Each layer here works as it does there,
// but keeps its numbers, and gives a `back` that passes the loss's slopes from outputs to inputs.
import {
  LINK_SIZE,
  LINKS_AT,
  POOL_SCALE,
  ROUNDS,
  SUMMARY,
  SUMMARY_AT,
  VERDICT_AT,
  WIDTH,
} from '../../dist/lib/opponent/engine/network.js';
import {
  LINES,
  LINK_KINDS,
  NO_CELL,
  Outline,
  SHAPES,
} from '../../dist/lib/opponent/engine/outline.js';
import { positionOf } from './self-play.mjs';

/** What the value's cross-entropy counts beside the moves'. */
export const VALUE_WEIGHT = 4;
/** What the moves count. In a lost position they hardly matter. */
export const movesWeight = ({ value }) => (value === -1 ? 0.2 : 1);

const outline = new Outline();

/** Working space, used again for each lesson: allocating typed arrays would take most of the time. */
const space = new Float64Array(2 ** 18);
let used = 0;
const zeros = (length) => space.subarray(used, (used += length)).fill(0);

/** Numbers, and how the loss changes with each. */
const tensor = (length) => ({ values: zeros(length), slopes: zeros(length) });

/** Calls `visit` with where a cell's numbers start, for each row of weights that adds to them. */
function forEachRow(visit) {
  for (const cell of outline.cells) {
    visit(cell * WIDTH, 0);
    for (let line = 0; line < LINES; line++) {
      const shape = outline.shapes[cell * LINES + line];
      if (shape) visit(cell * WIDTH, (shape + (line >> 2) * SHAPES) * WIDTH);
    }
  }
}

function addRow(to, toAt, from, fromAt, factor = 1) {
  for (let i = 0; i < WIDTH; i++) to[toAt + i] += from[fromAt + i] * factor;
}

function dot(first, firstAt, second, secondAt) {
  let sum = 0;
  for (let i = 0; i < WIDTH; i++) sum += first[firstAt + i] * second[secondAt + i];
  return sum;
}

/** Zeroes `numbers` at each cell, wherever `values` are not above zero. */
function cutOff(numbers, values) {
  for (const cell of outline.cells) {
    for (let i = cell * WIDTH; i < (cell + 1) * WIDTH; i++) numbers[i] *= +(values[i] > 0);
  }
}

function describeCells(weights) {
  const { values, slopes } = tensor((NO_CELL + 1) * WIDTH);
  forEachRow((cell, row) => addRow(values, cell, weights.values, row));
  cutOff(values, values);
  function back() {
    cutOff(slopes, values);
    forEachRow((cell, row) => addRow(weights.slopes, row, slopes, cell));
  }
  return { values, slopes, back };
}

function followLinks(cells, weights, at) {
  const { links } = outline;
  const { values, slopes } = tensor(cells.values.length);
  const inputs = zeros((links.length / 4) * WIDTH);
  const [message, inputSlopes] = [zeros(WIDTH), zeros(WIDTH)];
  values.set(cells.values);
  for (let link = 0, input = 0; link < links.length; link += 4, input += WIDTH) {
    const biases = at + links[link] * LINK_SIZE;
    addRow(inputs, input, weights.values, biases);
    for (let end = 1; end < 4; end++)
      addRow(inputs, input, cells.values, links[link + end] * WIDTH);
    message.fill(0);
    for (let i = 0; i < WIDTH; i++) {
      const row = biases + (i + 1) * WIDTH;
      if (inputs[input + i] > 0) addRow(message, 0, weights.values, row, inputs[input + i]);
    }
    for (let end = 1; end < 4; end++) addRow(values, links[link + end] * WIDTH, message, 0);
  }
  values.fill(0, NO_CELL * WIDTH);
  cutOff(values, values);

  function back() {
    slopes.fill(0, NO_CELL * WIDTH);
    cutOff(slopes, values);
    cells.slopes.set(slopes);
    for (let link = 0, input = 0; link < links.length; link += 4, input += WIDTH) {
      const biases = at + links[link] * LINK_SIZE;
      message.fill(0);
      inputSlopes.fill(0);
      for (let end = 1; end < 4; end++) addRow(message, 0, slopes, links[link + end] * WIDTH);
      for (let i = 0; i < WIDTH; i++) {
        if (inputs[input + i] <= 0) continue;
        const row = biases + (i + 1) * WIDTH;
        addRow(weights.slopes, row, message, 0, inputs[input + i]);
        inputSlopes[i] = dot(weights.values, row, message, 0);
      }
      addRow(weights.slopes, biases, inputSlopes, 0);
      for (let end = 1; end < 4; end++)
        addRow(cells.slopes, links[link + end] * WIDTH, inputSlopes, 0);
    }
    cells.back();
  }
  return { values, slopes, back };
}

function poolCells(cells) {
  const { values, slopes } = tensor(2 * WIDTH);
  const greatest = Array(WIDTH).fill(NO_CELL);
  for (const cell of outline.cells) {
    addRow(values, 0, cells.values, cell * WIDTH, POOL_SCALE);
    for (let i = 0; i < WIDTH; i++) {
      if (cells.values[cell * WIDTH + i] <= values[WIDTH + i]) continue;
      values[WIDTH + i] = cells.values[cell * WIDTH + i];
      greatest[i] = cell;
    }
  }
  function back() {
    for (const cell of outline.cells) addRow(cells.slopes, cell * WIDTH, slopes, 0, POOL_SCALE);
    greatest.forEach((cell, i) => (cells.slopes[cell * WIDTH + i] += slopes[WIDTH + i]));
    cells.back();
  }
  return { values, slopes, back };
}

function layer(from, length, weights, start) {
  const { values, slopes } = tensor(length);
  const inputs = from.values;
  for (let output = 0, at = start; output < length; output++) {
    values[output] = weights.values[at++];
    for (let i = 0; i < inputs.length; i++, at++) {
      if (inputs[i] > 0) values[output] += inputs[i] * weights.values[at];
    }
  }
  function back() {
    for (let output = 0, at = start; output < length; output++) {
      weights.slopes[at++] += slopes[output];
      for (let i = 0; i < inputs.length; i++, at++) {
        if (inputs[i] <= 0) continue;
        weights.slopes[at] += inputs[i] * slopes[output];
        from.slopes[i] += weights.values[at] * slopes[output];
      }
    }
    from.back();
  }
  return { values, slopes, back };
}

/** The cross-entropy between the appeal of the candidates and their shares of the visits. */
function movesLoss(lesson, candidates, cells, verdict) {
  const shares = new Map(lesson.shares);
  const appeals = candidates.map((cell) => dot(cells.values, cell * WIDTH, verdict.values, 0));
  const top = Math.max(...appeals);
  const logTotal = top + Math.log(appeals.reduce((sum, appeal) => sum + Math.exp(appeal - top), 0));
  let loss = 0;
  candidates.forEach((cell, index) => {
    const share = shares.get(cell) ?? 0;
    const slope = movesWeight(lesson) * (Math.exp(appeals[index] - logTotal) - share);
    addRow(cells.slopes, cell * WIDTH, verdict.values, 0, slope);
    addRow(verdict.slopes, 0, cells.values, cell * WIDTH, slope);
    loss += share * (logTotal - appeals[index]);
  });
  return movesWeight(lesson) * loss;
}

/** The cross-entropy between the two values, each taken as a chance to win. */
function valueLoss({ value }, verdict) {
  const lead = verdict.values[WIDTH];
  verdict.slopes[WIDTH] = VALUE_WEIGHT * (Math.tanh(lead) - value);
  return VALUE_WEIGHT * (Math.log(2 * Math.cosh(lead)) - value * lead);
}

/** Gives the lesson's loss with `weights.values`, and adds its gradient to `weights.slopes`. */
export function addGradient(lesson, weights) {
  const position = positionOf(lesson);
  outline.read(position);
  if (!outline.cells.length) return 0;
  used = 0;
  let cells = describeCells(weights);
  for (let round = 0; round < ROUNDS; round++) {
    cells = followLinks(cells, weights, LINKS_AT + round * LINK_KINDS * LINK_SIZE);
  }
  const summary = layer(poolCells(cells), SUMMARY, weights, SUMMARY_AT);
  const verdict = layer(summary, WIDTH + 1, weights, VERDICT_AT);
  const candidates = position.answers() ?? outline.cells;
  const loss = movesLoss(lesson, candidates, cells, verdict) + valueLoss(lesson, verdict);
  verdict.back();
  return loss;
}
