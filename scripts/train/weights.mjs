import { writeFileSync } from 'node:fs';
import { WEIGHT_COUNT } from '../../dist/lib/opponent/engine/network.js';
import {
  BASE,
  HIGH_ZERO,
  LOW_ZERO,
  STEPS,
  unpack,
} from '../../dist/lib/opponent/engine/packing.js';
import { WEIGHTS } from '../../dist/lib/opponent/engine/weights.js';
import { seededRandom } from '../../dist/lib/opponent/random.js';

/** No weight may be larger, so that two digits hold it. */
export const LIMIT = 4;

/** The weights that a run can start from, or be compared with. */
export const SOURCES = {
  shipped: () => unpack(WEIGHTS),
  random() {
    const random = seededRandom('weights');
    return Float64Array.from({ length: WEIGHT_COUNT }, () => (random() - 0.5) * 0.4);
  },
};

export function pack(weights) {
  const digits = [...weights].flatMap((weight) => {
    const steps = Math.round(weight * STEPS);
    const high = Math.round(steps / BASE);
    const low = LOW_ZERO + steps - high * BASE;
    return high ? [HIGH_ZERO + high, low] : [low];
  });
  return String.fromCharCode(...digits);
}

export function ship(weights) {
  const source = `// Written by \`npm run train -- ship\`. docs/training.md says how.
export const WEIGHTS: string =
  ${JSON.stringify(pack(weights))};
`;
  writeFileSync(new URL('../../src/opponent/engine/weights.ts', import.meta.url), source);
}
