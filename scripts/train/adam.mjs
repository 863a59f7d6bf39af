import { addGradient } from './gradient.mjs';
import { LIMIT } from './weights.mjs';

/** How slowly each running mean forgets: of the slopes, of their squares, and of the weights. */
const KEEP = { slope: 0.9, square: 0.999, weight: 0.98 };

/** All that a step changes. `mean` is steadier than `weights`, so it is what plays and is shipped. */
export const startLearner = (weights) => ({
  steps: 0,
  weights: [...weights],
  mean: [...weights],
  slopes: Array(weights.length).fill(0),
  squares: Array(weights.length).fill(0),
});

/** One step of Adam (Kingma and Ba, 2015) on a batch of lessons. Gives their mean loss. */
export function learn(learner, batch, rate) {
  const { weights, mean, slopes, squares } = learner;
  const gradient = { values: Float64Array.from(weights), slopes: new Float64Array(weights.length) };
  const loss = batch.reduce((sum, lesson) => sum + addGradient(lesson, gradient), 0);
  const steps = ++learner.steps;
  // The means start at zero, and this makes up for it.
  const size = (rate * Math.sqrt(1 - KEEP.square ** steps)) / (1 - KEEP.slope ** steps);
  gradient.slopes.forEach((sum, i) => {
    const slope = sum / batch.length;
    slopes[i] += (1 - KEEP.slope) * (slope - slopes[i]);
    squares[i] += (1 - KEEP.square) * (slope ** 2 - squares[i]);
    const next = weights[i] - (size * slopes[i]) / (Math.sqrt(squares[i]) + 1e-8);
    weights[i] = Math.max(-LIMIT, Math.min(LIMIT, next));
    mean[i] += (1 - KEEP.weight) * (weights[i] - mean[i]);
  });
  return loss / batch.length;
}
