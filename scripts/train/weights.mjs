import { writeFileSync } from 'node:fs';
import { SUMMARY, VERDICT_AT, WIDTH } from '../../dist/lib/opponent/engine/network.js';
import {
  CARRY_DOWN,
  CARRY_UP,
  DIGITS,
  REACH,
  STEPS,
  unpack,
} from '../../dist/lib/opponent/engine/packing.js';
import { WEIGHTS } from '../../dist/lib/opponent/engine/weights.js';
import { seededRandom } from '../../dist/lib/opponent/random.js';

const WEIGHT_COUNT = VERDICT_AT + (WIDTH + 1) * (1 + SUMMARY);

/** No weight may be larger, which keeps them short when packed. */
export const LIMIT = 4;

/** The weights that a run can start from, or be compared with. */
export const SOURCES = {
  shipped: () => unpack(WEIGHTS),
  random() {
    const random = seededRandom('weights');
    return Float64Array.from({ length: WEIGHT_COUNT }, () => (random() - 0.5) * 0.4);
  },
};

function packOne(weight) {
  const steps = Math.round(weight * STEPS);
  const carries = Math.round(steps / DIGITS.length);
  const digit = DIGITS[REACH + steps - carries * DIGITS.length];
  return (carries > 0 ? CARRY_UP : CARRY_DOWN).repeat(Math.abs(carries)) + digit;
}

export const pack = (weights) => Array.from(weights, packOne).join('');

export function ship(weights) {
  const source = `// Written by \`npm run train -- ship\`. docs/training.md says how.
export const WEIGHTS: string =
  ${JSON.stringify(pack(weights))};
`;
  writeFileSync(new URL('../../src/opponent/engine/weights.ts', import.meta.url), source);
}
